package nibblit.host;

import nibblit.machine.Speaker;

/**
 * Keeps the time that a frame's sound waits near a target. Less would leave a gap whenever a frame is late, and
 * more is heard as lag. A card tells its position in coarse steps, so this goes by the mean over a fifth of a second.
 * Lengths count pairs of samples.
 */
final class LagControl {
    private static final int MILLISECOND = Speaker.SAMPLE_RATE / 1000;
    private static final int WINDOW = 200 * MILLISECOND;

    /** Within this of the target, the samples are left alone. */
    private static final int CLOSE_ENOUGH = 4 * MILLISECOND;

    /** Further behind, as after a stall, stretching would take seconds to catch up. */
    private static final int SKIP_BEYOND = 10 * MILLISECOND;

    /** One sample in this many is a twelfth of a semitone, and far more than any two clocks differ by. */
    private static final int STRETCH_ONE_IN = 200;

    private final int target;
    private long errorSum;
    private int measured;
    private int skipLeft;
    private int stretchLeft;
    private int sinceStretch;

    LagControl(int targetMillis) {
        target = targetMillis * MILLISECOND;
    }

    /** Forgets what it measured, and returns how long a frame should wait. */
    int restart() {
        errorSum = 0;
        measured = 0;
        skipLeft = 0;
        stretchLeft = 0;
        return target;
    }

    /** Notes how long some new sound has to wait. */
    void measure(int wait, int length) {
        errorSum += (long) (wait - skipLeft - target) * length;
        measured += length;
        if (measured >= WINDOW) {
            int error = (int) (errorSum / measured);
            skipLeft += error > SKIP_BEYOND ? error : 0;
            stretchLeft = Math.abs(error) > CLOSE_ENOUGH && error <= SKIP_BEYOND ? -error : 0;
            errorSum = 0;
            measured = 0;
        }
    }

    /** Returns how much to drop from the start of a frame. */
    int toSkip(int length) {
        int skipped = Math.min(length, skipLeft);
        skipLeft -= skipped;
        return skipped;
    }

    /** Returns how much longer to make a frame, which may be less than nothing. */
    int toStretch(int length) {
        sinceStretch += length;
        int most = sinceStretch / STRETCH_ONE_IN;
        sinceStretch %= STRETCH_ONE_IN;
        int extra = Math.max(-most, Math.min(most, stretchLeft));
        stretchLeft -= extra;
        return extra;
    }
}
