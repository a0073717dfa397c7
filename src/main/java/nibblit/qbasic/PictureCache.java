package nibblit.qbasic;

import java.util.Arrays;
import nibblit.file.pc.GetArray;
import nibblit.raster.Mode;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/**
 * Turns GET arrays into surfaces and back. Unpacking planes costs ten times a blit, so each picture is kept with a copy
 * of the elements that it came from, and is used again for as long as the array still has those.
 */
final class PictureCache {
    private static final int SLOTS = 1024;
    /** A listing that makes new arrays all the time must not fill the slots with whole screens. */
    private static final long MAX_PIXELS_KEPT = 4 << 20;

    private final int[] keys = new int[SLOTS];
    private final Surface[] pictures = new Surface[SLOTS];
    private final Object[] elements = new Object[SLOTS];
    private final ArrayBytes bytes = new ArrayBytes();
    private long pixelsKept;
    private byte[] pixels = new byte[0];

    /** Returns the picture at an index, which is good until the next call. */
    Surface read(Object array, int index, Mode mode) {
        int slot = slot(array, index);
        Surface picture = pictures[slot];
        return picture != null && picture.depth() == mode.depth() && ArrayBytes.startsWith(array, index, elements[slot])
                ? picture
                : unpack(array, index, mode, slot);
    }

    private Surface unpack(Object array, int index, Mode mode, int slot) {
        GetArray layout = GetArray.of(mode);
        require(array, index, GetArray.HEADER_BYTES, 0, 0);
        byte[] header = bytes.load(array, index, GetArray.HEADER_BYTES);
        int width = layout.widthAt(header, 0);
        int height = layout.heightAt(header, 0);
        if (width < 1 || height < 1 || width > mode.width() || height > mode.height()) {
            throw BasicError.illegal("the array holds a picture of " + width + "x" + height + " at index " + index
                    + (width < 1 || height < 1 ? ": it was never filled by GET" : ", which is larger than the screen"));
        }
        int count = makeRoom(array, index, layout, width, height);
        layout.unpack(bytes.load(array, index, count), width, height, pixels);
        Surface picture = blank(slot, width, height, mode.depth());
        picture.setPixels(pixels);
        remember(slot, array, index, count);
        return picture;
    }

    /** Stores a rectangle of a page in an array. */
    void write(Surface page, int x, int y, int width, int height, Object array, int index, Mode mode) {
        GetArray layout = GetArray.of(mode);
        int count = makeRoom(array, index, layout, width, height);
        int slot = slot(array, index);
        Surface picture = blank(slot, width, height, mode.depth());
        picture.put(page, x, y, width, height, 0, 0, Rop.COPY);
        picture.getPixels(0, 0, width, height, pixels, 0, width);
        layout.pack(pixels, width, height, bytes.load(array, index, count));
        bytes.store(array, index, count);
        remember(slot, array, index, count);
    }

    private static int key(Object array, int index) {
        return System.identityHashCode(array) + index;
    }

    /** A picture whose slot is taken has a free neighbour instead, or the two would be unpacked at every PUT. */
    private int slot(Object array, int index) {
        int key = key(array, index);
        int home = (key * 0x9e3779b1) >>> Integer.numberOfLeadingZeros(SLOTS - 1);
        return suits(home, key) || !suits(home ^ 1, key) ? home : home ^ 1;
    }

    private boolean suits(int slot, int key) {
        return keys[slot] == key || pictures[slot] == null;
    }

    private int makeRoom(Object array, int index, GetArray layout, int width, int height) {
        int count = (int) layout.bytesFor(width, height);
        require(array, index, count, width, height);
        pixels = pixels.length < width * height ? new byte[width * height] : pixels;
        return count;
    }

    private static void require(Object array, int index, int count, int width, int height) {
        long available = ArrayBytes.available(array, index);
        if (available < count) {
            throw BasicError.illegal("the array is too short: "
                    + (width == 0 ? "a picture's header" : "a picture of " + width + "x" + height) + " needs " + count
                    + " bytes, and it has " + available + " from index " + index);
        }
    }

    private Surface blank(int slot, int width, int height, int depth) {
        Surface old = pictures[slot];
        if (old == null || old.width() != width || old.height() != height || old.depth() != depth) {
            pixelsKept += (long) width * height - (old == null ? 0 : old.width() * old.height());
            if (pixelsKept > MAX_PIXELS_KEPT) {
                Arrays.setAll(pictures, any -> null);
                Arrays.setAll(elements, any -> null);
                pixelsKept = (long) width * height;
            }
            pictures[slot] = new Surface(width, height, depth);
        }
        return pictures[slot];
    }

    private void remember(int slot, Object array, int index, int count) {
        keys[slot] = key(array, index);
        elements[slot] = ArrayBytes.copy(array, index, count, elements[slot]);
    }
}
