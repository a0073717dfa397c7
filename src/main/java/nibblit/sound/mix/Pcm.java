package nibblit.sound.mix;

/**
 * A recording as a {@link Playhead} reads it: the samples from {@link #first} to before {@link #end} are at hand in two
 * arrays, which are the same one if it is mono.
 */
public abstract class Pcm {
    /** Twice the highest rate that studios use. */
    public static final int MAX_RATE = 768_000;

    public final int rate;
    public final int length;
    public final Loop loop;

    protected short[] left;
    protected short[] right;
    protected int first;
    protected int end;

    /** The part that repeats, up to before {@code end}. */
    public record Loop(int start, int end) {
        public static final Loop NONE = new Loop(0, 0);

        /** Returns as much of a loop as lies within a recording. */
        public static Loop within(int length, long start, long end) {
            long last = Math.min(end, length);
            return start >= 0 && start < last ? new Loop((int) start, (int) last) : NONE;
        }

        /** Returns this loop, or the whole recording if there is none. */
        public Loop orAll(int length) {
            return length() > 0 ? this : new Loop(0, length);
        }

        public int length() {
            return end - start;
        }
    }

    protected Pcm(int rate, int length, Loop loop, short[] left, short[] right) {
        this.rate = rate;
        this.length = length;
        this.loop = loop;
        this.left = left;
        this.right = right;
    }

    /** Brings a sample to hand. */
    protected abstract void fetch(int index);
}
