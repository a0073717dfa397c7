package nibblit.sound.mix;

import org.jspecify.annotations.Nullable;

/** Moves through a recording at any speed, round its loop, and draws straight lines between its samples. */
public final class Playhead {
    /** Positions and steps count samples, with this many bits of fraction. */
    public static final int FRACTION = 32;

    private Pcm pcm = Sample.EMPTY;
    private @Nullable Pcm successor;
    private long position;
    private long step = 1L << FRACTION;
    private boolean looping = true;

    // A sample whose neighbour is not next to it in the array, as at a loop's end, is copied here with that neighbour.
    private final short[] edgeLeft = new short[2];
    private final short[] edgeRight = new short[2];
    private int edge = -1;

    public void start(Pcm recording, long startPosition) {
        pcm = recording;
        successor = null;
        position = startPosition;
        edge = -1;
    }

    /** Goes on into another recording's loop when this one ends or comes round, as the Amiga's sound chip does. */
    public void followWith(Pcm next) {
        successor = next;
    }

    /** Sets how far it moves for each sample that it gives. */
    public void setStep(long newStep) {
        step = Math.max(1, newStep);
    }

    public void setLooping(boolean repeat) {
        edge = repeat == looping ? edge : -1;
        looping = repeat;
    }

    public long position() {
        return position;
    }

    public boolean isOver() {
        return index() >= pcm.length && successor == null;
    }

    /** Moves on as if it had given so many samples. */
    public void skip(int count) {
        int end = end();
        position += step * count;
        long beyond = position - ((long) end << FRACTION);
        if (beyond < 0) {
            return;
        }
        if (successor != null) {
            start(successor, 0);
        }
        long span = (long) pcm.loop.length() << FRACTION;
        position = comesRound()
                ? ((long) pcm.loop.start() << FRACTION) + (beyond < span ? beyond : beyond % span)
                : (long) pcm.length << FRACTION;
    }

    /** Fills the arrays, which may be the same one, and returns how far it came before the recording ended. */
    @SuppressWarnings("ReferenceEquality") // One array for both sides means mono.
    public int read(int[] left, int[] right, int from, int to) {
        int at = from;
        skip(0);
        while (at < to && !isOver()) {
            int index = index();
            int runEnd = index == edge ? index : fetchRun(index);
            boolean onEdge = runEnd == index;
            long distance = ((long) (onEdge ? index + 1 : runEnd) << FRACTION) - position;
            int until = at + (int) Math.min(to - at, (distance + step - 1) / step);
            long start = position - ((long) (onEdge ? index : pcm.first) << FRACTION);
            interpolate(onEdge ? edgeLeft : pcm.left, start, step, left, at, until);
            if (pcm.right != pcm.left) {
                interpolate(onEdge ? edgeRight : pcm.right, start, step, right, at, until);
            } else if (right != left) {
                System.arraycopy(left, at, right, at, until - at);
            }
            skip(until - at);
            at = until;
        }
        return at;
    }

    /** Returns the first sample from {@code index} on that is an edge, and copies it if it is that one. */
    private int fetchRun(int index) {
        pcm.fetch(index);
        int last = Math.min(pcm.end, end()) - 1;
        if (index == last) {
            copyToEdge(0, index);
            boolean wraps = comesRound() && index + 1 == end();
            copyToEdge(1, wraps ? pcm.loop.start() : Math.min(index + 1, pcm.length - 1));
            edge = index;
        }
        return last;
    }

    private void copyToEdge(int place, int index) {
        pcm.fetch(index);
        edgeLeft[place] = pcm.left[index - pcm.first];
        edgeRight[place] = pcm.right[index - pcm.first];
    }

    private static void interpolate(short[] samples, long start, long step, int[] out, int from, int to) {
        long position = start;
        for (int at = from; at < to; at++) {
            int index = (int) (position >>> FRACTION);
            int after = samples[index + 1];
            int before = samples[index];
            // 15 bits of the fraction, so that the product fits.
            int fraction = (int) position >>> 17;
            out[at] = before + (((after - before) * fraction) >> 15);
            position += step;
        }
    }

    private boolean comesRound() {
        return looping && pcm.loop.length() > 0;
    }

    /** Once past its loop, it goes on to the recording's end before it comes round. */
    private int end() {
        return looping && index() < pcm.loop.end() ? pcm.loop.end() : pcm.length;
    }

    private int index() {
        return (int) (position >>> FRACTION);
    }
}
