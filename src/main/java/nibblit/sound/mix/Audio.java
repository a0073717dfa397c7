package nibblit.sound.mix;

/** What a file or a synthesiser has made. It never changes, so any number of voices can play it at once. */
public interface Audio {
    /** Returns its length, played once. */
    double seconds();

    /** Returns the title in its file, or nothing. */
    default String title() {
        return "";
    }

    /** Returns a performer at its start. Audio that lies in memory uses {@code spare}, and so allocates nothing. */
    Performer perform(PcmPerformer spare);
}
