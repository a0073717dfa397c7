package nibblit.window.device;

import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.SourceDataLine;
import nibblit.host.SoundQueue;
import nibblit.machine.Speaker;
import org.jspecify.annotations.Nullable;

/**
 * Plays through the system's sound device, which it opens at the first sound. Only a thread of its own touches the
 * device, so one that is missing, unplugged or stuck means silence and nothing worse. It is looked for again now and
 * then.
 */
public final class SoundDevice implements Speaker, AutoCloseable {
    static final int LAG_MILLIS = 32;

    private static final AudioFormat FORMAT = new AudioFormat(SAMPLE_RATE, 16, 2, true, false);

    /**
     * 40 milliseconds. ALSA empties it a third at a time, so a larger one would tell too late that it is running dry.
     */
    private static final int LINE_BYTES = SoundQueue.PAIR_BYTES * (SAMPLE_RATE / 25);

    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(3);
    private static final long LAST_SOUND_MILLIS = 40;
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final long MOST_MILLIS_TO_WAIT = 500;

    private final Callable<SourceDataLine> device;
    private final SoundQueue queue = new SoundQueue(LAG_MILLIS);
    private final CountDownLatch firstTry = new CountDownLatch(1);
    private volatile @Nullable Thread feeder;
    private volatile boolean open;
    private volatile boolean closed;

    /** Makes a speaker for the default device. */
    public SoundDevice() {
        this(() -> AudioSystem.getSourceDataLine(FORMAT));
    }

    SoundDevice(Callable<SourceDataLine> device) {
        this.device = device;
    }

    @Override
    public void play(short[] samples, int count) {
        if (feeder == null && !closed && !queue.isMuted() && !isSilent(samples, count)) {
            start();
        }
        if (open && !closed) {
            queue.add(samples, count);
            LockSupport.unpark(feeder);
        }
    }

    private static boolean isSilent(short[] samples, int count) {
        int bits = 0;
        for (int i = 0; i < 2 * count; i++) {
            bits |= samples[i];
        }
        return bits == 0;
    }

    /** This is the one wait, without which the first sound would be lost. */
    private void start() {
        Thread thread = new Thread(this::feed, "nibblit-sound");
        thread.setDaemon(true);
        feeder = thread;
        thread.start();
        try {
            var unused = firstTry.await(MOST_MILLIS_TO_WAIT, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void feed() {
        while (!closed) {
            try (SourceDataLine line = device.call()) {
                line.open(FORMAT, LINE_BYTES);
                line.start();
                feed(line);
            } catch (Exception | LinkageError | OutOfMemoryError noDevice) {
                // The ROM runs the same without sound.
            }
            open = false;
            firstTry.countDown();
            for (long end = System.nanoTime() + RETRY_NANOS; !closed && end - System.nanoTime() > 0; ) {
                LockSupport.parkNanos(end - System.nanoTime());
            }
        }
    }

    /** Returns when the line has played the last of the sound, or has stopped taking it. */
    private void feed(SourceDataLine line) throws InterruptedException {
        LineFeeder lineFeeder = new LineFeeder(line, queue, System.nanoTime());
        queue.clear();
        while (lineFeeder.feed(System.nanoTime())) {
            if (closed && !queue.isFlowing()) {
                Thread.sleep(LAST_SOUND_MILLIS);
                return;
            }
            open = true;
            firstTry.countDown();
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    /** Draws each frame's sound out to so many times its length, for slow motion. */
    public void setSlowness(int times) {
        queue.setSlowness(times);
    }

    public void setMuted(boolean muted) {
        queue.setMuted(muted);
    }

    @Override
    public void close() {
        closed = true;
        Thread thread = feeder;
        if (thread != null) {
            LockSupport.unpark(thread);
            try {
                thread.join(MOST_MILLIS_TO_WAIT);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
