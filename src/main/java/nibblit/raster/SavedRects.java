package nibblit.raster;

import java.util.Arrays;
import java.util.Objects;
import nibblit.raster.clip.Area;

/**
 * Rectangles of pixels saved from one surface, numbered from 0 in the order of saving. It keeps its memory, so a steady
 * frame allocates nothing, and gives back what has lain idle.
 */
public final class SavedRects {
    /** The most pixels that can be saved at once. */
    public static final int CAPACITY = 1 << 30;

    /** How many clears pass between looks at whether the memory is far too large. */
    private static final int CLEARS_BETWEEN_TRIMS = 256;

    /** Spare room that is not worth giving back. */
    private static final int KEPT_PIXELS = 1 << 18;

    private final Surface surface;
    private byte[] pixels = new byte[1024];
    private int size;

    /** For each rectangle, its area and where its pixels start. */
    private long[] areas = new long[16];

    private int[] starts = new int[16];
    private int count;

    private int clears;
    private int largestSinceTrim;

    /** Makes an empty list for {@code surface}. */
    public SavedRects(Surface surface) {
        this.surface = surface;
    }

    /** Saves the part of a rectangle that is inside the surface's clip, if there is any. */
    public void save(int x, int y, int width, int height) {
        long area = Area.clipIfNeeded(surface.clip, x, y, width, height);
        if (area != Area.NONE) {
            int start = add(area);
            Blitter.copyOut(surface, area, pixels, start, Area.width(area));
            surface.watchers.tell(DrawEvent.Kind.SAVE, area);
        }
    }

    /** Saves what is under an image, without its empty margins. */
    public void saveUnder(MaskedImage image, int x, int y) {
        save(x + image.inkX, y + image.inkY, image.inkWidth, image.inkHeight);
    }

    /** Saves what is under an image and draws it, which is quicker than doing the two apart. */
    public void saveAndDraw(MaskedImage image, int x, int y) {
        if (surface.watchers.any()) {
            saveUnder(image, x, y);
            image.draw(surface, x, y);
            return;
        }
        long area = image.clipInk(surface, x, y);
        if (area != Area.NONE) {
            int start = add(area);
            Blitter.saveAndDrawSprite(surface, area, image.fittedTo(surface), x, y, pixels, start);
        }
    }

    /** Notes an area, and returns where its pixels go. */
    private int add(long area) {
        int start = size;
        if (Area.size(area) > pixels.length - start || count == areas.length) {
            grow(Area.size(area));
        }
        areas[count] = area;
        starts[count++] = start;
        size += Area.size(area);
        return start;
    }

    private void grow(int morePixels) {
        long needed = (long) size + morePixels;
        if (needed > CAPACITY) {
            throw new IllegalStateException("Cannot save more than " + CAPACITY + " pixels at once; redraw instead");
        }
        if (needed > pixels.length) {
            pixels = Arrays.copyOf(pixels, (int) Math.min(CAPACITY, needed + needed / 2));
        }
        if (count == areas.length) {
            areas = Arrays.copyOf(areas, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
        }
    }

    /** Returns the number of rectangles. */
    public int count() {
        return count;
    }

    /** Returns the number of pixels in all of them. */
    public int pixelCount() {
        return size;
    }

    /** Copies one rectangle back to where it came from, whatever the clip is now. */
    public void putBack(int number) {
        long area = areas[Objects.checkIndex(number, count)];
        Blitter.copyIn(surface, area, pixels, starts[number], Area.width(area));
        surface.watchers.tell(DrawEvent.Kind.RESTORE, area);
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
