package nibblit.machine;

/** The PC speaker: one square wave, played from a queue as frames pass. */
public final class Beeper {
    private final Speaker speaker;
    private final byte[] samples = new byte[Speaker.SAMPLE_RATE + 1];
    private double samplesOwed;

    Beeper(Speaker speaker) {
        this.speaker = speaker;
    }

    /** Sends the speaker what sounds during one frame. */
    void advance(int frameRate) {
        samplesOwed += (double) Speaker.SAMPLE_RATE / frameRate;
        int count = (int) samplesOwed;
        samplesOwed -= count;
        speaker.play(samples, count);
    }
}
