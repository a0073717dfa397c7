package nibblit.sound.mix;

/** A gain, as a {@link Fader} counts it, that may be on its way to another. */
public final class Volume {
    private int from;
    private int to = Fader.UNITY;
    private int samples;
    private int samplesLeft;

    /** Starts a fade from the present gain. No samples at all set it at once. */
    public void fadeTo(int gain, int fadeSamples) {
        from = gain();
        to = gain;
        samples = fadeSamples;
        samplesLeft = fadeSamples;
    }

    public int gain() {
        return samplesLeft == 0 ? to : to + (int) ((long) (from - to) * samplesLeft / samples);
    }

    int target() {
        return to;
    }

    int samplesLeft() {
        return samplesLeft;
    }

    void pass(int count) {
        samplesLeft = Math.max(0, samplesLeft - count);
    }
}
