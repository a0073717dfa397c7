package nibblit.sound.tracker;

/** What a performer has come to in the samples that it gave for this frame. The defaults are a recording's. */
public interface Progress {
    Progress NONE = new Progress() {};

    default int order() {
        return 0;
    }

    default int row() {
        return 0;
    }

    default boolean rowBegan() {
        return false;
    }

    default boolean struck(int channel) {
        return false;
    }

    default int note(int channel) {
        return -1;
    }

    default int instrument(int channel) {
        return 0;
    }

    default int peak(int channel) {
        return 0;
    }

    default Score score() {
        return Score.NONE;
    }

    /** Moves to a row that the score has. */
    default void seek(int order, int row) {}
}
