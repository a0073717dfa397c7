package nibblit.sound.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Writes WAV files for tests, a chunk at a time. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer is allocated whole.
public final class Wav {
    private final ByteBuffer out = buffer(1 << 16).put("RIFF....WAVE".getBytes(ISO_8859_1));

    static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the samples 100 to 900, with a loop from 300 to 500. */
    public static byte[] looping() {
        return new Wav()
                .format(1, 1, 44_100, 16)
                .samples(IntStream.rangeClosed(1, 9).map(step -> 100 * step).toArray())
                .chunk(
                        "smpl",
                        buffer(60).putInt(28, 1).putInt(44, 2).putInt(48, 4).array())
                .bytes();
    }

    public static byte[] of(short[] mono) {
        return new Wav()
                .format(1, 1, 44_100, 16)
                .samples(IntStream.range(0, mono.length).map(at -> mono[at]).toArray())
                .bytes();
    }

    static ByteBuffer formatChunk(int size, int encoding, int channels, int rate, int bits) {
        return buffer(size)
                .putShort((short) encoding)
                .putShort((short) channels)
                .putInt(rate)
                .putInt(rate * channels * bits / 8)
                .putShort((short) (channels * bits / 8))
                .putShort((short) bits);
    }

    Wav format(int encoding, int channels, int rate, int bits) {
        return chunk("fmt ", formatChunk(16, encoding, channels, rate, bits).array());
    }

    Wav samples(int... samples) {
        ByteBuffer data = buffer(2 * samples.length);
        IntStream.of(samples).forEach(sample -> data.putShort((short) sample));
        return chunk("data", data.array());
    }

    Wav chunk(String name, byte[] content) {
        unpadded(name, content).out.put(new byte[content.length % 2]);
        return this;
    }

    Wav unpadded(String name, byte[] content) {
        out.put(name.getBytes(ISO_8859_1)).putInt(content.length).put(content);
        return this;
    }

    byte[] bytes() {
        return Arrays.copyOf(out.putInt(4, out.position() - 8).array(), out.position());
    }
}
