package nibblit.window.device;

import java.util.concurrent.Callable;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.SourceDataLine;
import nibblit.machine.Speaker;
import org.jspecify.annotations.Nullable;

/** Plays through the system's sound device, which it opens at the first sound. Without one it stays silent. */
public final class SoundDevice implements Speaker, AutoCloseable {
    private static final AudioFormat FORMAT = new AudioFormat(SAMPLE_RATE, 16, 1, true, false);
    private static final int BYTES_PER_SECOND = 2 * SAMPLE_RATE;

    /** The silence put ahead of a sound, so that a frame that comes a little late leaves no gap. */
    private static final int LEAD_BYTES = BYTES_PER_SECOND / 25;

    /** Sound that would wait longer behind the present frame's is dropped, so that it never lags the picture. */
    private static final int MAX_LAG_BYTES = BYTES_PER_SECOND / 5;

    private final Callable<SourceDataLine> device;
    private final byte[] bytes = new byte[LEAD_BYTES + BYTES_PER_SECOND + 2];
    private @Nullable SourceDataLine line;
    private boolean tried;

    /** Makes a speaker for the default device. */
    public SoundDevice() {
        this(() -> AudioSystem.getSourceDataLine(FORMAT));
    }

    SoundDevice(Callable<SourceDataLine> device) {
        this.device = device;
    }

    @Override
    public synchronized void play(byte[] samples, int count) {
        for (int i = 0; i < count && !tried; i++) {
            if (samples[i] != 0) {
                open();
            }
        }
        if (line == null) {
            return;
        }
        int room = line.available();
        int waiting = line.getBufferSize() - room;
        if (waiting <= MAX_LAG_BYTES) {
            for (int i = 0; i < count; i++) {
                bytes[LEAD_BYTES + 2 * i + 1] = samples[i];
            }
            int lead = waiting == 0 ? LEAD_BYTES : 0;
            line.write(bytes, LEAD_BYTES - lead, Math.min(room & -2, lead + 2 * count));
        }
    }

    private void open() {
        tried = true;
        try {
            SourceDataLine found = device.call();
            found.open(FORMAT, bytes.length + MAX_LAG_BYTES);
            found.start();
            line = found;
        } catch (Exception | LinkageError noDevice) {
            // The ROM runs the same without sound.
        }
    }

    @Override
    public synchronized void close() {
        tried = true;
        if (line != null) {
            line.close();
            line = null;
        }
    }
}
