package nibblit.player.live;

import java.util.concurrent.TimeUnit;

/**
 * How long a ROM that was asked to end is waited for. One that hangs looks like one in a slow frame, until the slow one
 * comes back to the machine and learns of the quit.
 */
enum Ending {
    /** The author waits for the new version, so a frame far longer than any before counts as a hang. */
    RELOAD(250),
    /** The window is gone, and nobody waits. */
    QUIT(3000);

    /** For a ROM that has learnt of the quit. */
    static final long NANOS_TO_FINISH = TimeUnit.SECONDS.toNanos(5);

    private static final long MOST_NANOS_TO_NOTICE = TimeUnit.SECONDS.toNanos(10);

    private final long leastMillisToNotice;

    Ending(long leastMillisToNotice) {
        this.leastMillisToNotice = leastMillisToNotice;
    }

    long nanosToNotice(long longestFrameNanos, long nanosInThisFrame) {
        return Math.max(
                TimeUnit.MILLISECONDS.toNanos(leastMillisToNotice),
                Math.min(2 * longestFrameNanos, MOST_NANOS_TO_NOTICE) - nanosInThisFrame);
    }
}
