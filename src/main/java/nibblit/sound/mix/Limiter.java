package nibblit.sound.mix;

/** Turns a mix down just enough to fit 16 bits, at once, and slowly up again. A mix that fits is left as it is. */
public final class Limiter {
    private static final int GAIN_BITS = 24;
    private static final int UNITY = 1 << GAIN_BITS;

    /** Longer than a bass note's wave, whose shape the gain would otherwise follow. */
    private static final int HOLD_SAMPLES = Desk.RATE / 30;

    /** The gain then grows by this part of itself with each sample, and so doubles in an eighth of a second. */
    private static final int RISE_ONE_IN = 8192;

    private int gain = UNITY;
    private int holdLeft;

    boolean isResting() {
        return gain == UNITY;
    }

    public void limit(int[] left, int[] right, int from, int to) {
        if (gain == UNITY && fits(left, right, from, to)) {
            return;
        }
        for (int at = from; at < to; at++) {
            if (holdLeft > 0) {
                holdLeft--;
            } else {
                gain = Math.min(UNITY, gain + gain / RISE_ONE_IN + 1);
            }
            if (!fitsShort(scaled(left[at])) || !fitsShort(scaled(right[at]))) {
                long peak = Math.max(Math.abs(left[at]), Math.abs(right[at]));
                gain = (int) (((long) Short.MAX_VALUE << GAIN_BITS) / peak);
                holdLeft = HOLD_SAMPLES;
            }
            left[at] = scaled(left[at]);
            right[at] = scaled(right[at]);
        }
    }

    private int scaled(int sample) {
        return (int) (((long) sample * gain) >> GAIN_BITS);
    }

    private static boolean fitsShort(int sample) {
        return sample == (short) sample;
    }

    private static boolean fits(int[] left, int[] right, int from, int to) {
        int bits = 0;
        for (int at = from; at < to; at++) {
            bits |= (left[at] - Short.MIN_VALUE) | (right[at] - Short.MIN_VALUE);
        }
        return bits >>> Short.SIZE == 0;
    }
}
