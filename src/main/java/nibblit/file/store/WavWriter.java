package nibblit.file.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** Writes 16-bit stereo samples to a WAV file as a stream. The file appears at {@link #finish}. */
public final class WavWriter implements AutoCloseable {
    private static final int HEADER_BYTES = 44;
    private static final int PAIR_BYTES = 4;

    /** It follows the samples, since simple readers take those to start at byte 44. */
    private static final byte[] MARK = RecordingMark.wavChunk();

    private static final long MAX_BYTES = (long) Integer.MAX_VALUE - HEADER_BYTES - MARK.length;

    private final AtomicFile file;
    private final int sampleRate;
    private long written;

    /** Starts a file that will replace {@code target}. */
    public WavWriter(Path target, int sampleRate) {
        this.sampleRate = sampleRate;
        file = AtomicFile.replacing(target);
        write(header());
    }

    /** Adds the first {@code count} pairs of samples. */
    public void add(short[] samples, int count) {
        ByteBuffer bytes = ByteBuffer.allocate(PAIR_BYTES * count).order(ByteOrder.LITTLE_ENDIAN);
        if (written + bytes.capacity() > MAX_BYTES) {
            throw file.failed(new IOException("a WAV file holds at most 2 GB, which is three hours"));
        }
        bytes.asShortBuffer().put(samples, 0, 2 * count);
        write(bytes.array());
        written += bytes.capacity();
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
                .putInt((int) (HEADER_BYTES - 8 + written + MARK.length))
                .put("WAVEfmt \20\0\0\0\1\0\2\0".getBytes(UTF_8))
                .putInt(sampleRate)
                .putInt(sampleRate * PAIR_BYTES)
                .put("\4\0\20\0data".getBytes(UTF_8))
                .putInt((int) written)
                .array();
    }

    /** Puts the file in place. */
    public void finish() {
        write(MARK);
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
