package nibblit.window.device;

import java.util.Arrays;
import nibblit.machine.Speaker;

/**
 * Sound on its way from the frame clock to the card's. While the two agree, samples pass unchanged. When they do not,
 * it stretches, skips or waits as {@link LagControl} says, and blends over every such seam so that none clicks. Lengths
 * count pairs of samples.
 */
final class SoundQueue {
    static final int PAIR_BYTES = 4;

    private static final int SEAM = Speaker.SAMPLE_RATE / 200;

    /** With less than this left to play, the next frame is late, and the sound is faded out while it still can be. */
    private static final int NEARLY_DRY = Speaker.SAMPLE_RATE / 100;

    /** A frame that would wait longer is dropped. */
    private static final int MOST_WAITING = Speaker.SAMPLE_RATE / 4;

    private final LagControl lag = new LagControl();

    /** Each pair is one {@code int}, with the left sample in its low half. */
    private int[] waiting = new int[2 * MOST_WAITING];

    private int first;
    private int end;

    /** The length of the frames added since the last {@link #take}, which has yet to measure their lag. */
    private int unmeasured;

    private boolean flowing;
    private int lastIn;
    private int lastOut;
    private int seamFrom;
    private int seamLeft;
    private int slowness = 1;
    private boolean muted;

    synchronized void clear() {
        first = end;
        unmeasured = 0;
        flowing = false;
        lastOut = 0;
    }

    synchronized void setSlowness(int times) {
        slowness = times;
    }

    synchronized boolean isMuted() {
        return muted;
    }

    synchronized void setMuted(boolean mute) {
        if (mute != muted) {
            muted = mute;
            beginSeam();
        }
    }

    synchronized void add(short[] samples, int count) {
        int whole = count * slowness;
        int skipped = end - first > MOST_WAITING ? whole : lag.toSkip(whole);
        int length = whole + (skipped == 0 ? lag.toStretch(whole) : 0);
        if (skipped > 0) {
            beginSeam();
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
        waiting[end++] = lastOut;
    }

    private void makeRoom(int length) {
        int[] roomy = end - first + length > waiting.length ? new int[MOST_WAITING + 2 * length] : waiting;
        System.arraycopy(waiting, first, roomy, 0, end - first);
        waiting = roomy;
        end -= first;
        first = 0;
    }

    /** Hands over up to {@code room} pairs, for a line that has {@code inLine} still to play. Returns how many. */
    synchronized int take(int inLine, byte[] bytes, int room) {
        int ahead = inLine + Math.max(0, end - first - unmeasured);
        if (unmeasured > 0 && flowing) {
            lag.measure(ahead, unmeasured);
        } else if (unmeasured > 0) {
            leadIn(Math.max(0, lag.restart() - ahead));
        } else if (flowing && ahead < NEARLY_DRY) {
            fadeOut();
        }
        unmeasured = 0;
        int count = Math.min(room, end - first);
        for (int i = 0; i < count * PAIR_BYTES; i++) {
            bytes[i] = (byte) (waiting[first + i / PAIR_BYTES] >> (i % PAIR_BYTES * Byte.SIZE));
        }
        first += count;
        return count;
    }

    /** Puts silence before the new frames, so that the next ones may come a little late. */
    private void leadIn(int silence) {
        makeRoom(silence);
        int start = Math.max(0, end - unmeasured);
        System.arraycopy(waiting, start, waiting, start + silence, end - start);
        Arrays.fill(waiting, start, start + silence, 0);
        end += silence;
        flowing = true;
    }

    private void fadeOut() {
        makeRoom(SEAM);
        beginSeam();
        while (seamLeft > 0) {
            put(0);
        }
        beginSeam();
        flowing = false;
    }
}
