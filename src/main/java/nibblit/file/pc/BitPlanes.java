package nibblit.file.pc;

import java.util.stream.LongStream;
import nibblit.raster.Surface;
import nibblit.raster.kernel.Lanes;

/**
 * A way to pack pixels into bytes, as GET arrays, video memory, PCX and IFF do. Each plane holds some bits of every
 * pixel, plane 0 the lowest, and the leftmost pixel is in a byte's highest bits.
 *
 * @param bits bits of a pixel in one plane: 1, 2, 4 or 8, and at most 8 in all planes together
 * @param planeStep bytes from a row's start in one plane to its start in the next
 * @param rowStep bytes from the start of one row to the start of the next
 */
public record BitPlanes(int planes, int bits, int planeStep, int rowStep) {
    private static final long LOWEST_BITS = 0x0101010101010101L;

    /**
     * A bit in every ninth place. Multiplying by it spreads a byte's bits over eight lanes, the highest bit first, and
     * also gathers the lanes' lowest bits back in the top byte.
     */
    private static final long DIAGONAL = 0x8040201008040201L;

    /** Each byte, with its bits spread to the lowest bits of eight lanes. */
    private static final long[] SPREAD = LongStream.range(0, 256)
            .map(bits -> (bits * DIAGONAL) >>> 7 & LOWEST_BITS)
            .toArray();

    public BitPlanes {
        if (!holds(planes, bits)) {
            throw new IllegalArgumentException("Cannot hold a pixel in " + planes + " planes of " + bits + " bits");
        }
    }

    public static boolean holds(int planes, int bits) {
        return planes >= 1 && bits >= 1 && 8 % bits == 0 && planes <= 8 / bits;
    }

    /** Returns the layout in which each row is a run of {@code runLength} bytes for each plane in turn. */
    public static BitPlanes interleaved(int planes, int bits, int runLength) {
        return new BitPlanes(planes, bits, runLength, planes * runLength);
    }

    /** Returns the bytes that one plane of a row needs, before any padding. */
    public static int runLength(int width, int bits) {
        return (width * bits + 7) / 8;
    }

    /** Returns the picture that starts at {@code offset}, on the shallowest surface that holds it. */
    public Surface unpack(byte[] packed, int offset, int width, int height) {
        Surface picture = new Surface(width, height, Integer.highestOneBit(2 * planes * bits - 1));
        byte[] row = new byte[width];
        for (int y = 0; y < height; y++) {
            unpack(packed, offset + y * rowStep, width, 1, row);
            picture.setRow(y, row);
        }
        return picture;
    }

    /** Unpacks into the start of {@code pixels}, a byte a pixel, row after row. */
    public void unpack(byte[] packed, int offset, int width, int height, byte[] pixels) {
        for (int y = 0, to = 0; y < height; y++, offset += rowStep, to += width) {
            if (bits == 8) {
                System.arraycopy(packed, offset, pixels, to, width);
                continue;
            }
            int x = 0;
            for (; bits == 1 && x < width; x += 8) {
                long eight = 0;
                for (int plane = 0; plane < planes; plane++) {
                    eight |= SPREAD[packed[offset + plane * planeStep + (x >> 3)] & 255] << plane;
                }
                setEight(pixels, to + x, width - x, eight);
            }
            for (; x < width; x++) {
                int colour = 0;
                for (int plane = 0; plane < planes; plane++) {
                    int field = packed[offset + plane * planeStep + ((x * bits) >> 3)] >> shiftOf(x);
                    colour |= (field & ((1 << bits) - 1)) << (plane * bits);
                }
                pixels[to + x] = (byte) colour;
            }
        }
    }

    /** Packs a picture from {@code offset} on. A run's last byte ends in zero bits; other padding is left alone. */
    public void pack(Surface picture, byte[] packed, int offset) {
        pack(picture.getPixels(), picture.width(), picture.height(), packed, offset);
    }

    /** Packs the start of {@code pixels}, a byte a pixel, row after row. */
    public void pack(byte[] pixels, int width, int height, byte[] packed, int offset) {
        for (int y = 0, from = 0; y < height; y++, offset += rowStep, from += width) {
            if (bits == 8) {
                System.arraycopy(pixels, from, packed, offset, width);
                continue;
            }
            int x = 0;
            for (; bits == 1 && x < width; x += 8) {
                long eight = getEight(pixels, from + x, width - x);
                for (int plane = 0; plane < planes; plane++) {
                    packed[offset + plane * planeStep + (x >> 3)] =
                            (byte) (((eight >>> plane & LOWEST_BITS) * DIAGONAL) >>> 56);
                }
            }
            for (int perByte = 8 / bits; x < width; x += perByte) {
                for (int plane = 0; plane < planes; plane++) {
                    int fields = 0;
                    for (int i = x; i < Math.min(width, x + perByte); i++) {
                        fields |= (pixels[from + i] >> (plane * bits) & ((1 << bits) - 1)) << shiftOf(i);
                    }
                    packed[offset + plane * planeStep + ((x * bits) >> 3)] = (byte) fields;
                }
            }
        }
    }

    /** Returns eight pixels, the first in the low byte; those past the {@code left} in the row are 0. */
    private static long getEight(byte[] pixels, int at, int left) {
        if (left >= 8) {
            return Lanes.load(pixels, at);
        }
        long eight = 0;
        for (int i = 0; i < left; i++) {
            eight |= (pixels[at + i] & 255L) << (8 * i);
        }
        return eight;
    }

    private static void setEight(byte[] pixels, int at, int left, long eight) {
        if (left >= 8) {
            Lanes.store(pixels, at, eight);
            return;
        }
        for (int i = 0; i < left; i++) {
            pixels[at + i] = (byte) (eight >>> (8 * i));
        }
    }

    private int shiftOf(int x) {
        return 8 - bits - (x * bits & 7);
    }
}
