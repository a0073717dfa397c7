package nibblit.sound.tracker;

import java.util.stream.IntStream;
import nibblit.sound.mix.Fader;
import nibblit.sound.mix.Meter;
import nibblit.sound.mix.Performer;
import nibblit.sound.mix.Playhead;
import nibblit.sound.mix.Sample;

/** A track's sound between two ticks: one sample, at one pitch, into both sides of the mix. */
final class TrackOutput {
    /** Short enough to leave a drum its edge. */
    private static final int ATTACK_SAMPLES = 16;

    /** A side's gain in an XM, by the pan towards it. Square roots keep the power the same all the way across. */
    private static final int[] PAN_GAINS = IntStream.rangeClosed(0, 256)
            .map(pan -> (int) (Fader.UNITY * Math.sqrt(pan / 256.0)))
            .toArray();

    /** The size of the largest sample since this was last cleared, at the track's volume. */
    int peak;

    private final Playhead playhead = new Playhead();
    private final Fader leftFader = new Fader();
    private final Fader rightFader = new Fader();

    /** The share of the range that one track may fill, which leaves room for the others. */
    private final int headroom;

    private final boolean isXm;

    private long step;
    private int loudness;
    private int glide = ATTACK_SAMPLES;

    TrackOutput(Score score) {
        int channels = Math.max(4, Math.min(8, score.channels()));
        isXm = score.dialect().isXm();
        headroom = isXm ? Fader.UNITY * 3 / 8 : Fader.UNITY * 2 / channels;
    }

    void start(Sample sample, int offset) {
        playhead.start(sample, (long) offset << Playhead.FRACTION);
        leftFader.cut();
        rightFader.cut();
        glide = ATTACK_SAMPLES;
    }

    boolean isOver() {
        return playhead.isOver();
    }

    void followWith(Sample sample) {
        playhead.followWith(sample);
    }

    void set(long newStep, int newLoudness, int pan) {
        step = newStep;
        loudness = newLoudness;
        leftFader.glideTo(gain(256 - pan), glide);
        rightFader.glideTo(gain(pan), glide);
        glide = Fader.GLIDE_SAMPLES;
    }

    private int gain(int pan) {
        long panGain = isXm ? PAN_GAINS[pan] : Fader.UNITY / 256L * pan;
        return (int) (panGain * loudness * headroom / Fader.UNITY / Fader.UNITY);
    }

    /** Lets time pass unheard. */
    void skip(int samples) {
        setPitch(Performer.NORMAL_PITCH);
        playhead.skip(samples);
    }

    /** Divides in two steps, so that the product fits. */
    private void setPitch(int pitch) {
        playhead.setStep(step / 256 * pitch / (Performer.NORMAL_PITCH / 256));
    }

    void mix(int pitch, int[] scratch, int[] left, int[] right, int from, int to) {
        setPitch(pitch);
        int end = from;
        if (leftFader.isClosed() && rightFader.isClosed()) {
            playhead.skip(to - from);
        } else {
            end = playhead.read(scratch, scratch, from, to);
            peak = Math.max(peak, Meter.peak(scratch, from, end) * loudness / Fader.UNITY);
            leftFader.add(scratch, left, from, end);
            rightFader.add(scratch, right, from, end);
        }
        if (end < to) {
            leftFader.cut();
            rightFader.cut();
            leftFader.addTail(left, end, to);
            rightFader.addTail(right, end, to);
        }
    }
}
