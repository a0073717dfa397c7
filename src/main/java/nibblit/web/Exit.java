package nibblit.web;

/** What {@link System#exit} throws in a page, to end the ROM. */
public final class Exit extends Error {
    private static final long serialVersionUID = 1;

    final int status;

    public Exit(int status) {
        super("it called System.exit(" + status + ")");
        this.status = status;
    }
}
