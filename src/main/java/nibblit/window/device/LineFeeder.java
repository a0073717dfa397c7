package nibblit.window.device;

import java.util.concurrent.TimeUnit;
import javax.sound.sampled.SourceDataLine;
import nibblit.host.SoundQueue;
import nibblit.machine.Speaker;

/** Moves sound from the queue to an open line, and never more than the line has room for. */
final class LineFeeder {
    /** An unplugged device throws nothing. It only stops playing what it is given. */
    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** A card takes its samples in bursts, so the longer since the last, the more it is about to take. */
    private static final long LONGEST_BURST_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    private final SourceDataLine line;
    private final SoundQueue queue;
    private final byte[] bytes;
    private int heldAfterWriting;
    private long lastMovedNanos;

    LineFeeder(SourceDataLine line, SoundQueue queue, long nowNanos) {
        lastMovedNanos = nowNanos;
        this.line = line;
        this.queue = queue;
        bytes = new byte[line.getBufferSize()];
    }

    /** Call it for each new frame, and every few milliseconds. Tells whether the line still works. */
    boolean feed(long nowNanos) {
        int room = Math.max(0, Math.min(bytes.length, line.available()));
        int held = bytes.length - room;
        if (held < heldAfterWriting) {
            lastMovedNanos = nowNanos;
        }
        long owed = Math.min(LONGEST_BURST_NANOS, nowNanos - lastMovedNanos) * Speaker.SAMPLE_RATE / 1_000_000_000;
        int taken = queue.take(held / SoundQueue.PAIR_BYTES, (int) owed, bytes, room / SoundQueue.PAIR_BYTES);
        int size = taken * SoundQueue.PAIR_BYTES;
        if (size > 0 && line.write(bytes, 0, size) < size) {
            return false;
        }
        heldAfterWriting = held + size;
        return nowNanos - lastMovedNanos < STUCK_NANOS;
    }
}
