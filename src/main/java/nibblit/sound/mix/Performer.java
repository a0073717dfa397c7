package nibblit.sound.mix;

/** One playing of something, which gives 16-bit samples at the mixer's rate. */
public interface Performer {
    /** The pitch at which everything sounds as it was made. Twice this is an octave up, and twice as fast. */
    int NORMAL_PITCH = 1 << 16;

    /** Fills both arrays from {@code from}, and returns how far it came: to {@code to}, unless it ended. */
    int read(int[] left, int[] right, int from, int to);

    /** Marks where a frame's samples begin. */
    default void beginFrame() {}

    default boolean isOver() {
        return false;
    }

    /** Tells whether its end is no part of the sound, as when a module ends with notes held, and so would click. */
    default boolean endsInMidSound() {
        return false;
    }

    /** Tells whether it has only silence to give until it is told otherwise, and so need not be read. */
    default boolean isResting() {
        return false;
    }

    default void setLooping(boolean looping) {}

    default void setPitch(int pitch) {}

    /** Returns the place of the next sample. */
    default double seconds() {
        return 0;
    }

    /** Moves to where it would be after playing for so long. */
    default void seek(double seconds) {}
}
