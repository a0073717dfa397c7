package nibblit.file.pc;

import java.util.Arrays;
import nibblit.raster.Mode;
import nibblit.raster.Surface;

/**
 * The layout of the arrays that QBasic's GET fills. Two little-endian words come first: the width times the bits of a
 * pixel in one plane, and the height. Each row follows as a run of whole bytes for each plane. Nothing in an array says
 * which mode it is for.
 */
public enum GetArray {
    /** SCREEN 2 and 11: one plane of 1 bit. */
    MONOCHROME(1, 1),
    /** SCREEN 1: one plane of 2 bits. */
    CGA(1, 2),
    /** SCREEN 7, 8, 9 and 12: four planes of 1 bit. */
    EGA(4, 1),
    /** SCREEN 13: a byte a pixel. */
    VGA(1, 8);

    /** The bytes before the pixels. */
    public static final int HEADER_BYTES = 4;

    public final int planes;
    final int bits;

    GetArray(int planes, int bits) {
        this.planes = planes;
        this.bits = bits;
    }

    /** Returns the layout that a mode uses. */
    public static GetArray of(Mode mode) {
        return switch (mode.depth()) {
            case 1 -> MONOCHROME;
            case 2 -> CGA;
            case 4 -> EGA;
            default -> VGA;
        };
    }

    /** Returns the bytes that a picture needs, the header included. */
    public long bytesFor(int width, int height) {
        return HEADER_BYTES + (long) planes * BitPlanes.runLength(width, bits) * height;
    }

    /** Returns the width that an array's first word stands for. */
    public int width(int firstWord) {
        return (firstWord & 0xffff) / bits;
    }

    /** Returns the width in the header that starts at an offset. */
    public int widthAt(byte[] array, int offset) {
        return width(word(array, offset));
    }

    /** Returns the height in the header that starts at an offset. */
    public int heightAt(byte[] array, int offset) {
        return word(array, offset + 2);
    }

    /** Returns the array of a picture. Colours keep as many low bits as the layout has. */
    public byte[] toBytes(Surface picture) {
        if (picture.width() * bits > 0xffff) {
            throw new IllegalArgumentException(
                    "A GET array is at most " + width(0xffff) + " pixels wide, not " + picture.width());
        }
        byte[] array = new byte[(int) bytesFor(picture.width(), picture.height())];
        pack(picture.getPixels(), picture.width(), picture.height(), array);
        return array;
    }

    /** Returns the picture that starts at an offset of an array. */
    public Surface toSurface(byte[] array, int offset) {
        if (offset < 0 || offset > array.length - HEADER_BYTES) {
            throw new IllegalArgumentException(
                    "An array of " + array.length + " bytes has no room for a picture at byte " + offset);
        }
        int width = widthAt(array, offset);
        int height = heightAt(array, offset);
        String picture = "The picture at byte " + offset + " is " + width + "x" + height;
        if (width == 0 || height == 0) {
            throw new IllegalArgumentException(picture + ", which is empty");
        }
        if (offset + bytesFor(width, height) > array.length) {
            throw new IllegalArgumentException(picture + " and needs " + bytesFor(width, height) + " bytes, but "
                    + (array.length - offset) + " are there");
        }
        return layout(width).unpack(array, offset + HEADER_BYTES, width, height);
    }

    /** Returns the picture of PAINT's tile: an array one byte wide, with no header. Zeros complete its last row. */
    public Surface tile(byte[] rows) {
        int width = width(Byte.SIZE);
        int height = (rows.length + planes - 1) / planes;
        return layout(width).unpack(Arrays.copyOf(rows, planes * height), 0, width, height);
    }

    /** Fills the start of {@code array} with the header and the pixels, which come a byte each, row after row. */
    public void pack(byte[] pixels, int width, int height, byte[] array) {
        setWord(array, 0, width * bits);
        setWord(array, 2, height);
        layout(width).pack(pixels, width, height, array, HEADER_BYTES);
    }

    /** Does the opposite of {@link #pack}. */
    public void unpack(byte[] array, int width, int height, byte[] pixels) {
        layout(width).unpack(array, HEADER_BYTES, width, height, pixels);
    }

    BitPlanes layout(int width) {
        return BitPlanes.interleaved(planes, bits, BitPlanes.runLength(width, bits));
    }

    private static int word(byte[] array, int at) {
        return (array[at] & 255) | (array[at + 1] & 255) << 8;
    }

    private static void setWord(byte[] array, int at, int word) {
        array[at] = (byte) word;
        array[at + 1] = (byte) (word >> 8);
    }
}
