package nibblit.file.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** Writes signed 8-bit mono samples to a WAV file as a stream. The file appears at {@link #finish}. */
public final class WavWriter implements AutoCloseable {
    private static final int HEADER_BYTES = 44;
    private static final long MAX_SAMPLES = Integer.MAX_VALUE - HEADER_BYTES;

    private final AtomicFile file;
    private final int sampleRate;
    private long written;

    /** Starts a file that will replace {@code target}. */
    public WavWriter(Path target, int sampleRate) {
        this.sampleRate = sampleRate;
        file = AtomicFile.replacing(target);
        write(header());
    }

    /** Adds the first {@code count} samples. */
    public void add(byte[] samples, int count) {
        if (written + count > MAX_SAMPLES) {
            throw file.failed(new IOException("a WAV file holds at most 2 GB"));
        }
        byte[] unsigned = new byte[count];
        for (int i = 0; i < count; i++) {
            unsigned[i] = (byte) (samples[i] ^ 0x80);
        }
        write(unsigned);
        written += count;
    }

    private void write(byte[] bytes) {
        try {
            file.stream().write(bytes);
        } catch (IOException failure) {
            throw file.failed(failure);
        }
    }

    private byte[] header() {
        return ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(UTF_8))
                .putInt((int) (HEADER_BYTES - 8 + written + written % 2))
                .put("WAVEfmt \20\0\0\0\1\0\1\0".getBytes(UTF_8))
                .putInt(sampleRate)
                .putInt(sampleRate)
                .put("\1\0\10\0data".getBytes(UTF_8))
                .putInt((int) written)
                .array();
    }

    /** Puts the file in place. */
    public void finish() {
        write(new byte[(int) (written % 2)]);
        try {
            file.patch(0, header());
        } catch (IOException failure) {
            throw file.failed(failure);
        }
        file.commit();
    }

    @Override
    public void close() {
        file.close();
    }
}
