package nibblit.sound.mix;

/** A recording that lies whole in memory. */
public final class Sample extends Pcm implements Audio {
    public static final Sample EMPTY = mono(new short[0], Desk.RATE, Loop.NONE);

    /** Keeps the arrays, which are the same one for mono. */
    public Sample(short[] left, short[] right, int rate, Loop loop) {
        super(rate, left.length, loop, left, right);
        end = length;
    }

    public static Sample mono(short[] samples, int rate, Loop loop) {
        return new Sample(samples, samples, rate, loop);
    }

    /** Returns the left side itself, not a copy. */
    public short[] samples() {
        return left;
    }

    @Override
    protected void fetch(int index) {}

    @Override
    public double seconds() {
        return (double) length / rate;
    }

    @Override
    public Performer perform(PcmPerformer spare) {
        return spare.begin(this);
    }
}
