package nibblit.file.pc;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
        return ofDepth(mode.depth());
    }

    static GetArray ofDepth(int depth) {
        return switch (depth) {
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

    /** Returns the array of a picture as INTEGERs. */
    public short[] toShorts(Surface picture) {
        byte[] bytes = toBytes(picture);
        short[] array = new short[(bytes.length + 1) / 2];
        buffer(2 * array.length).put(0, bytes).asShortBuffer().get(array);
        return array;
    }

    /** Returns the array of a picture as LONGs. */
    public int[] toInts(Surface picture) {
        byte[] bytes = toBytes(picture);
        int[] array = new int[(bytes.length + 3) / 4];
        buffer(4 * array.length).put(0, bytes).asIntBuffer().get(array);
        return array;
    }

    /** Returns the picture that starts at an index of an array of INTEGERs. */
    public Surface toSurface(short[] array, int index) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * array.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(array);
        return read(bytes.array(), 2L * index);
    }

    /** Returns the picture that starts at an index of an array of LONGs. */
    public Surface toSurface(int[] array, int index) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * array.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(array);
        return read(bytes.array(), 4L * index);
    }

    /** Returns the picture that starts at an index of an array of bytes. */
    public Surface toSurface(byte[] array, int index) {
        return read(array, index);
    }

    private Surface read(byte[] array, long offset) {
        if (offset < 0 || offset + HEADER_BYTES > array.length) {
            throw new IllegalArgumentException(
                    "An array of " + array.length + " bytes has no room for a picture at byte " + offset);
        }
        ByteBuffer header = ByteBuffer.wrap(array).order(ByteOrder.LITTLE_ENDIAN);
        int width = width(header.getChar((int) offset));
        int height = header.getChar((int) offset + 2);
        String picture = "The picture at byte " + offset + " is " + width + "x" + height;
        if (width == 0 || height == 0) {
            throw new IllegalArgumentException(picture + ", which is empty");
        }
        if (offset + bytesFor(width, height) > array.length) {
            throw new IllegalArgumentException(picture + " and needs " + bytesFor(width, height) + " bytes, but "
                    + (array.length - offset) + " are there");
        }
        return layout(width).unpack(array, (int) offset + HEADER_BYTES, width, height);
    }

    /** Fills the start of {@code array} with the header and the pixels, which come a byte each, row after row. */
    public void pack(byte[] pixels, int width, int height, byte[] array) {
        array[0] = (byte) (width * bits);
        array[1] = (byte) ((width * bits) >> 8);
        array[2] = (byte) height;
        array[3] = (byte) (height >> 8);
        layout(width).pack(pixels, width, height, array, HEADER_BYTES);
    }

    /** Does the opposite of {@link #pack}. */
    public void unpack(byte[] array, int width, int height, byte[] pixels) {
        layout(width).unpack(array, HEADER_BYTES, width, height, pixels);
    }

    BitPlanes layout(int width) {
        return BitPlanes.interleaved(planes, bits, BitPlanes.runLength(width, bits));
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
