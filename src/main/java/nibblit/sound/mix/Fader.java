package nibblit.sound.mix;

/** Adds a signal to one side of a mix. A jump in a wave is a click, so its gain glides and a cut dies away. */
public final class Fader {
    /** The gain that changes nothing. Four times this is the most that a 16-bit sample can take in an {@code int}. */
    public static final int UNITY = 1 << 14;

    /** Three milliseconds: too long to click, too short to hear as a fade. */
    public static final int GLIDE_SAMPLES = 128;

    private static final int GAIN_BITS = 14;
    private static final int FINE_BITS = 14;

    private int target;
    private int fineGain;
    private int fineSlope;
    private int glideLeft;

    private int lastOutput;
    private int tail;
    private int tailLeft;

    public void jumpTo(int gain) {
        target = gain;
        fineGain = gain << FINE_BITS;
        glideLeft = 0;
    }

    public void glideTo(int gain, int samples) {
        if (gain != target) {
            target = gain;
            fineSlope = ((gain << FINE_BITS) - fineGain) / samples;
            glideLeft = samples;
        }
    }

    /** Tells whether {@link #add} would add nothing of its signal. */
    public boolean isClosed() {
        return target == 0 && glideLeft == 0;
    }

    /** Closes at once, for a signal that breaks off. Its last sample is drawn down to zero. */
    public void cut() {
        if (lastOutput != 0) {
            tail = tail * tailLeft / GLIDE_SAMPLES + lastOutput;
            tailLeft = GLIDE_SAMPLES;
        }
        close();
    }

    /** Closes at once, for a signal that has come to its own end. */
    public void close() {
        lastOutput = 0;
        jumpTo(0);
    }

    public void add(int[] signal, int[] mix, int from, int to) {
        if (from == to) {
            return;
        }
        int glideEnd = Math.min(to, from + glideLeft);
        int fine = fineGain;
        for (int at = from; at < glideEnd; at++) {
            fine += fineSlope;
            mix[at] += scaled(signal[at], fine >> FINE_BITS);
        }
        glideLeft -= glideEnd - from;
        fineGain = glideLeft > 0 ? fine : target << FINE_BITS;
        if (target != 0) {
            addSteadily(signal, target, mix, glideEnd, to);
        }
        lastOutput = scaled(signal[to - 1], fineGain >> FINE_BITS);
        addTail(mix, from, to);
    }

    private static void addSteadily(int[] signal, int gain, int[] mix, int from, int to) {
        for (int at = from; at < to; at++) {
            mix[at] += scaled(signal[at], gain);
        }
    }

    private static int scaled(int sample, int gain) {
        return (sample * gain + UNITY / 2) >> GAIN_BITS;
    }

    /** Adds only what is left of the last cut. */
    public void addTail(int[] mix, int from, int to) {
        for (int at = from; at < to && tailLeft > 0; at++) {
            mix[at] += tail * --tailLeft / GLIDE_SAMPLES;
        }
    }

    boolean hasTail() {
        return tailLeft > 0;
    }
}
