package nibblit.window.device;

import java.util.concurrent.TimeUnit;
import javax.sound.sampled.SourceDataLine;

/** Moves sound from the queue to an open line, and never more than the line has room for. */
final class LineFeeder {
    /** An unplugged device throws nothing. It only stops playing what it is given. */
    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final SourceDataLine line;
    private final SoundQueue queue;
    private final byte[] bytes;
    private boolean idle = true;
    private int heldAfterWriting;
    private long lastMovedNanos;

    LineFeeder(SourceDataLine line, SoundQueue queue) {
        this.line = line;
        this.queue = queue;
        bytes = new byte[line.getBufferSize()];
    }

    /** Call it for each new frame, and every few milliseconds unless it is idle. Tells whether the line still works. */
    boolean feed(long nowNanos) {
        int room = Math.max(0, Math.min(bytes.length, line.available()));
        int held = bytes.length - room;
        int taken = queue.take(held / SoundQueue.PAIR_BYTES, bytes, room / SoundQueue.PAIR_BYTES);
        int size = taken * SoundQueue.PAIR_BYTES;
        if (size > 0 && line.write(bytes, 0, size) < size) {
            return false;
        }
        if (idle || held < heldAfterWriting) {
            lastMovedNanos = nowNanos;
        }
        heldAfterWriting = held + size;
        idle = heldAfterWriting == 0;
        return nowNanos - lastMovedNanos < STUCK_NANOS;
    }

    /** Tells whether all that there was has been played. */
    boolean isIdle() {
        return idle;
    }
}
