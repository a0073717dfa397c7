package nibblit.sound.mix;

/** Tells how loud some samples are, well enough to show. */
public final class Meter {
    /** The level of a sample that is as large as can be. */
    public static final double FULL = 32_768;

    private Meter() {}

    /** Returns about the size of the largest. Looking at all would take a tenth of a module's time. */
    public static int peak(int[] samples, int from, int to) {
        int peak = 0;
        // Even strides could land on the zeros of one tone every time.
        for (int at = from, turn = 0; at < to; at += 4 + (turn++ & 7)) {
            peak = Math.max(peak, Math.abs(samples[at]));
        }
        return peak;
    }
}
