package nibblit.sound.format;

import java.util.Arrays;
import java.util.List;

/** A WAV file's "fmt " chunk, and the samples that it describes as 16 bits. */
final class WavFormat {
    private static final int INTEGERS = 1;
    private static final int FLOATS = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;
    private static final int EXTENSIBLE = 0xfffe;

    /** Where each channel belongs, by how many there are: Left, Right, Centre, the surround's l and r, or no side. */
    private static final List<String> SPEAKERS =
            List.of("C", "LR", "LRC", "LRlr", "LRClr", "LRC.lr", "LRC.Clr", "LRC.lrlr");

    final int channels;
    final int rate;

    private final Fields in;
    private final int encoding;
    private final int width;

    WavFormat(Fields in, long at, long size) {
        this.in = in;
        if (size < 16) {
            throw in.file().problem("its format takes " + size + " bytes, and should take 16 or more");
        }
        encoding = in.u16(at) == EXTENSIBLE && size >= 26 ? in.u16(at + 24) : in.u16(at);
        channels = in.u16(at + 2);
        int bits = in.u16(at + 14);
        checkEncoding(bits);
        Recordings.check(in.file(), channels, SPEAKERS.size(), in.u32(at + 4));
        rate = (int) in.u32(at + 4);
        // 24 bits may lie in four bytes. A frame's size tells, where a writer has got it right.
        int stated = in.u16(at + 12) / channels;
        width = encoding == INTEGERS && stated == 4 && bits > 16 ? stated : (bits + 7) / 8;
    }

    private void checkEncoding(int bits) {
        boolean fits =
                switch (encoding) {
                    case INTEGERS -> bits >= 1 && bits <= 64;
                    case FLOATS -> bits == 32 || bits == 64;
                    case A_LAW, MU_LAW -> bits == 8;
                    case 0x02, 0x11 -> throw compressed("ADPCM");
                    case 0x50, 0x55 -> throw compressed("MP3");
                    default -> throw compressed("format " + encoding);
                };
        if (!fits) {
            throw in.file().problem("it claims samples of " + bits + " bits, which its encoding cannot have");
        }
    }

    private RuntimeException compressed(String name) {
        return in.file().problem("its samples are compressed (" + name + "); save it as a PCM WAV or as Ogg Vorbis");
    }

    int frameBytes() {
        return channels * width;
    }

    /** Returns the left side for 'L' and the right for 'R', with any further channels mixed in. */
    short[] side(long dataAt, int length, char side) {
        int[] weights = SPEAKERS.get(channels - 1)
                .chars()
                .map(speaker -> speaker == side ? 10 : speaker == 'C' || speaker == Character.toLowerCase(side) ? 7 : 0)
                .toArray();
        int total = Arrays.stream(weights).sum();
        short[] samples = new short[length];
        long at = dataAt;
        for (int i = 0; i < length; i++) {
            int sum = 0;
            for (int weight : weights) {
                sum += weight == 0 ? 0 : weight * sample(in.number(at, width));
                at += width;
            }
            samples[i] = (short) (sum / total);
        }
        return samples;
    }

    private short sample(long bits) {
        return switch (encoding) {
            case INTEGERS -> (short) (width == 1 ? (bits - 128) << 8 : bits >> (8 * width - 16));
            case FLOATS ->
                Recordings.toShort(
                        width == 4 ? Float.intBitsToFloat((int) bits) : (float) Double.longBitsToDouble(bits));
            case A_LAW -> fromALaw((int) bits ^ 0x55);
            default -> fromMuLaw(~(int) bits);
        };
    }

    // The telephone's two encodings are tiny floating-point numbers: a sign, three bits of exponent and four more.
    private static short fromALaw(int code) {
        int exponent = code >> 4 & 7;
        int fraction = 16 * (code & 15) + 8;
        int size = exponent == 0 ? fraction : (256 + fraction) << (exponent - 1);
        return (short) ((code & 0x80) != 0 ? size : -size);
    }

    private static short fromMuLaw(int code) {
        int size = ((8 * (code & 15) + 132) << (code >> 4 & 7)) - 132;
        return (short) ((code & 0x80) != 0 ? -size : size);
    }
}
