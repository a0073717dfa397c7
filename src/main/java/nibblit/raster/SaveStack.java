package nibblit.raster;

import java.util.Arrays;

/**
 * The pixels that were under things drawn on one surface. They go back in reverse order, the only order that is right
 * when the things overlap. It keeps its memory, so a steady frame allocates nothing, and gives back what has lain idle.
 */
public final class SaveStack {
    /** The most pixels that can be saved at once. */
    public static final int CAPACITY = 1 << 30;

    /** How many clears pass between looks at whether the stack is far too large. */
    private static final int CLEARS_BETWEEN_TRIMS = 256;

    /** Spare room that is not worth giving back. */
    private static final int KEPT_PIXELS = 1 << 18;

    private final Surface surface;
    private byte[] pixels = new byte[1024];
    private int size;

    /** Four numbers a save: x, y, width and height. */
    private int[] rectangles = new int[64];

    private int count;

    private int clears;
    private int largestSinceTrim;

    /** Makes an empty stack for {@code surface}. */
    public SaveStack(Surface surface) {
        this.surface = surface;
    }

    /** Saves the part of a rectangle that is inside the surface's clip. */
    public void save(int x, int y, int width, int height) {
        Write write = surface.write;
        if (write.clipSized(x, y, width, height)) {
            int at = push(write);
            Blitter.KERNELS.copy(
                    pixels, at, write.width, surface.pixels, write.offset(), surface.stride, write.width, write.height);
            write.announce(Write.Kind.SAVE);
        }
    }

    /** Saves what is under an image and draws it, which is quicker than doing the two apart. */
    public void saveAndDraw(MaskedImage image, int x, int y) {
        Write write = surface.write;
        if (surface.watched || image.colourBits > surface.allOnes) {
            save(x, y, image.width(), image.height());
            image.draw(surface, x, y);
        } else if (write.clipSized(x, y, image.width(), image.height())) {
            int at = push(write);
            Blitter.KERNELS.saveAndMask(
                    surface.pixels,
                    write.offset(),
                    surface.stride,
                    image,
                    (write.y - y) * image.stride + (write.x - x),
                    write.width,
                    write.height,
                    pixels,
                    at);
        }
    }

    /** Notes a clipped rectangle, and returns where its pixels go. */
    private int push(Write write) {
        int area = write.width * write.height;
        if (area > pixels.length - size || count == rectangles.length) {
            grow(area);
        }
        rectangles[count] = write.x;
        rectangles[count + 1] = write.y;
        rectangles[count + 2] = write.width;
        rectangles[count + 3] = write.height;
        count += 4;
        size += area;
        return size - area;
    }

    private void grow(int area) {
        long needed = (long) size + area;
        if (needed > CAPACITY) {
            throw new IllegalStateException("Cannot save more than " + CAPACITY + " pixels at once; redraw instead");
        }
        if (needed > pixels.length) {
            pixels = Arrays.copyOf(pixels, (int) Math.min(CAPACITY, needed + needed / 2));
        }
        if (count == rectangles.length) {
            rectangles = Arrays.copyOf(rectangles, 2 * count);
        }
    }

    /** Puts everything back, the last save first, whatever the clip is now. Returns the number of pixels. */
    public int restoreAll() {
        int restored = size;
        int at = size;
        for (int i = count - 4; i >= 0; i -= 4) {
            int x = rectangles[i];
            int y = rectangles[i + 1];
            int wide = rectangles[i + 2];
            int high = rectangles[i + 3];
            at -= wide * high;
            Blitter.KERNELS.copy(surface.pixels, surface.offset(x, y), surface.stride, pixels, at, wide, wide, high);
            if (surface.watched) {
                Write write = surface.write;
                write.x = x;
                write.y = y;
                write.width = wide;
                write.height = high;
                write.announce(Write.Kind.RESTORE);
            }
        }
        clear();
        return restored;
    }

    /** Forgets everything that was saved. */
    public void clear() {
        largestSinceTrim = Math.max(largestSinceTrim, size);
        size = 0;
        count = 0;
        if (++clears == CLEARS_BETWEEN_TRIMS) {
            trim();
        }
    }

    private void trim() {
        if (pixels.length > KEPT_PIXELS && pixels.length / 4 > largestSinceTrim) {
            pixels = new byte[2 * largestSinceTrim];
        }
        clears = 0;
        largestSinceTrim = 0;
    }

    /** Returns how many pixels fit without growing. */
    int room() {
        return pixels.length;
    }
}
