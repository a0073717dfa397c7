package nibblit.sound.mix;

/** Tells how loud some samples are, well enough to show. */
public final class Meter {
    /** The level of a sample that is as large as can be. */
    public static final double FULL = 32_768;

    /** Looking at every sample would take a tenth of a module's time. */
    private static final int STRIDE = 7;

    private Meter() {}

    /** Returns about the size of the largest. */
    public static int peak(int[] samples, int from, int to) {
        int peak = 0;
        for (int at = from; at < to; at += STRIDE) {
            peak = Math.max(peak, Math.abs(samples[at]));
        }
        return peak;
    }
}
