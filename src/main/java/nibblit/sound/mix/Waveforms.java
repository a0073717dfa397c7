package nibblit.sound.mix;

/**
 * Simple waves, from {@code -PEAK} to {@code PEAK}. A phase goes once through all the {@code int}s in a cycle, by a
 * step for each sample.
 */
public final class Waveforms {
    public static final int PEAK = 1 << 15;

    private static final int HALF_CYCLE = Integer.MIN_VALUE;

    private Waveforms() {}

    /** Returns the step for a tone below half the sample rate. */
    public static int step(double hertz) {
        return (int) (hertz * (0x1p32 / Desk.RATE));
    }

    public static int square(int phase, int step) {
        return (phase >= 0 ? PEAK : -PEAK) + rounding(phase, step) - rounding(phase + HALF_CYCLE, step);
    }

    public static int saw(int phase, int step) {
        return (phase >> 16) - rounding(phase + HALF_CYCLE, step);
    }

    public static int triangle(int phase) {
        return Math.abs((phase + (1 << 30)) >> 15) - PEAK;
    }

    /** Spreads a rising edge at phase 0 over the two samples round it (polyBLEP); hard edges make high notes rasp. */
    private static int rounding(int phase, int step) {
        long distance = Math.abs((long) phase);
        if (distance >= step) {
            return 0;
        }
        int nearness = (int) (PEAK - distance * PEAK / step);
        int depth = nearness * nearness / PEAK;
        return phase < 0 ? depth : -depth;
    }
}
