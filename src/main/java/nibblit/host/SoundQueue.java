package nibblit.host;

import nibblit.machine.Speaker;

/**
 * Sound on its way from the frame clock to the card's. While the two agree, samples pass unchanged. When they do not,
 * it stretches, skips or waits as {@link LagControl} says, and blends over every such seam so that none clicks. Lengths
 * count pairs of samples.
 */
public final class SoundQueue {
    public static final int PAIR_BYTES = 4;

    private static final int SEAM = Speaker.SAMPLE_RATE / 200;

    /** With less than this left to play, the next frame is late, and the sound is faded out while it still can be. */
    private static final int NEARLY_DRY = Speaker.SAMPLE_RATE / 80;

    /** A frame that would wait longer is dropped. */
    private static final int MOST_WAITING = Speaker.SAMPLE_RATE / 4;

    private final LagControl lag;

    /** Each pair is one {@code int}, with the left sample in its low half. */
    private int[] pairs = new int[2 * MOST_WAITING];

    private int first;
    private int end;

    /** The length of the frames added since the last {@link #take}, which has yet to measure their lag. */
    private int unmeasured;

    private boolean flowing;

    /** Whether the next frame follows a gap, and so must be faded in. */
    private boolean brokenOff;

    private int lastIn;
    private int lastOut;
    private int seamFrom;
    private int seamLeft;
    private int slowness = 1;
    private boolean muted;

    /** Makes a queue in which a frame's sound waits for about {@code lagMillis}. */
    public SoundQueue(int lagMillis) {
        lag = new LagControl(lagMillis);
    }

    /** Drops what waits, for a line that has just been opened. */
    public synchronized void clear() {
        first = end;
        unmeasured = 0;
        brokenOff |= flowing;
        flowing = false;
        lastOut = 0;
    }

    /** Tells whether frames are coming, or some of their sound is still to be faded out. */
    public synchronized boolean isFlowing() {
        return flowing || unmeasured > 0;
    }

    public synchronized int waiting() {
        return end - first;
    }

    public synchronized void setSlowness(int times) {
        slowness = times;
    }

    public synchronized boolean isMuted() {
        return muted;
    }

    public synchronized void setMuted(boolean mute) {
        if (mute != muted) {
            muted = mute;
            beginSeam();
        }
    }

    public synchronized void add(short[] samples, int count) {
        int whole = count * slowness;
        int skipped = waiting() > MOST_WAITING ? whole : lag.toSkip(whole);
        int length = whole + (skipped == 0 ? lag.toStretch(whole) : 0);
        if (skipped > 0 || brokenOff) {
            beginSeam();
            brokenOff = false;
        }
        makeRoom(length);
        for (int i = skipped; i < length; i++) {
            put(muted ? 0 : resampled(samples, (i + 1L) * count, length));
        }
        unmeasured += length - skipped;
        lastIn = pair(samples, count - 1);
    }

    /** Returns what lies {@code place / parts} samples on from the last frame's last. */
    private int resampled(short[] samples, long place, int parts) {
        int index = (int) (place / parts);
        int before = index == 0 ? lastIn : pair(samples, index - 1);
        int between = (int) (place % parts);
        return between == 0 ? before : blend(before, pair(samples, index), between, parts);
    }

    private static int pair(short[] samples, int index) {
        return (samples[2 * index] & 0xffff) | samples[2 * index + 1] << 16;
    }

    private static int blend(int from, int to, long part, int parts) {
        int left = (short) from + (int) (((short) to - (short) from) * part / parts);
        int right = (from >> 16) + (int) (((to >> 16) - (from >> 16)) * part / parts);
        return (left & 0xffff) | right << 16;
    }

    private void beginSeam() {
        seamFrom = lastOut;
        seamLeft = SEAM;
    }

    private void put(int pair) {
        lastOut = seamLeft > 0 ? blend(pair, seamFrom, --seamLeft, SEAM) : pair;
        pairs[end++] = lastOut;
    }

    private void makeRoom(int length) {
        int[] roomy = waiting() + length > pairs.length ? new int[2 * (waiting() + length)] : pairs;
        System.arraycopy(pairs, first, roomy, 0, end - first);
        pairs = roomy;
        end -= first;
        first = 0;
    }

    /**
     * Hands over up to {@code room} pairs, and returns how many.
     *
     * @param inLine what the line has still to play
     * @param owed how much of that the card may take at any moment
     */
    public synchronized int take(int inLine, int owed, byte[] bytes, int room) {
        int ahead = inLine + Math.max(0, waiting() - unmeasured);
        if (unmeasured > 0) {
            flowing = true;
            lag.measure(ahead, unmeasured);
        } else if (!flowing || ahead - owed < NEARLY_DRY) {
            fillWithSilence(Math.max(flowing ? SEAM : 0, lag.restart() - ahead));
        }
        unmeasured = 0;
        int count = Math.min(room, waiting());
        for (int i = 0; i < count * PAIR_BYTES; i++) {
            bytes[i] = (byte) (pairs[first + i / PAIR_BYTES] >> (i % PAIR_BYTES * Byte.SIZE));
        }
        first += count;
        return count;
    }

    /** A line that runs dry can take long to start again, so between sounds it is kept as full as during them. */
    private void fillWithSilence(int length) {
        if (flowing) {
            flowing = false;
            brokenOff = true;
            beginSeam();
        }
        makeRoom(length);
        for (int i = 0; i < length; i++) {
            put(0);
        }
    }
}
