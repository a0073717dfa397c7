package nibblit.pack;

/** Why a file in a ROM's folder is not in its release. */
public enum LeftOut {
    UNNAMED("not named by the ROM", ""),
    RECORDING("recorded by Nibblit", ""),
    SAVED_OVER("taken for a save, as the ROM saves under that name", ""),
    SAVE("saved by a ROM", "Move it beside the source if it is art."),
    BACKUP("a backup", "Give it another name if it is art."),
    OUTSIDE("outside the ROM's folder", "Copy it into the folder.");

    public final String why;
    private final String remedy;

    LeftOut(String why, String remedy) {
        this.why = why;
        this.remedy = remedy;
    }

    /** Tells whether {@code --with} can overrule it. */
    public boolean yields() {
        return remedy.isEmpty();
    }

    String explain(String file) {
        return explain(file, file);
    }

    String explain(String subject, String file) {
        return subject + " is " + why + ". " + (yields() ? "Add it with --with " + file : remedy);
    }
}
