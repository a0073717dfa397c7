package nibblit.sound.mix;

/** Plays a recording at its own rate, times the pitch. */
public final class PcmPerformer implements Performer {
    private final Playhead playhead = new Playhead();
    private Pcm pcm = Sample.EMPTY;
    private boolean looping;

    /** Returns this performer, at the start of a recording. */
    public PcmPerformer begin(Pcm recording) {
        pcm = recording;
        playhead.start(pcm, 0);
        setPitch(NORMAL_PITCH);
        setLooping(false);
        return this;
    }

    @Override
    public int read(int[] left, int[] right, int from, int to) {
        return playhead.read(left, right, from, to);
    }

    @Override
    public boolean isOver() {
        return playhead.isOver();
    }

    @Override
    public void setLooping(boolean repeat) {
        looping = repeat;
        playhead.setLooping(repeat);
    }

    @Override
    public void setPitch(int pitch) {
        playhead.setStep((1L << Playhead.FRACTION) / NORMAL_PITCH * pitch * pcm.rate / Desk.RATE);
    }

    @Override
    public double seconds() {
        return (double) playhead.position() / (1L << Playhead.FRACTION) / pcm.rate;
    }

    @Override
    public void seek(double seconds) {
        long samples = (long) (seconds * pcm.rate + 0.5);
        if (looping && pcm.loop.length() > 0 && samples >= pcm.loop.end()) {
            samples = pcm.loop.start() + (samples - pcm.loop.end()) % pcm.loop.length();
        }
        playhead.start(pcm, Math.min(samples, pcm.length) << Playhead.FRACTION);
    }
}
