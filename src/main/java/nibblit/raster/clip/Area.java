package nibblit.raster.clip;

/**
 * A rectangle on a surface, as four 16-bit numbers in one {@code long}. An object would read better, but a frame may
 * clip 100,000 rectangles and must allocate nothing. The right and bottom edges lie just outside it.
 */
public final class Area {
    /** What is left of a rectangle that is wholly clipped away. */
    public static final long NONE = 0;

    private Area() {}

    /** Packs a rectangle that is known to lie on a surface. */
    public static long of(int left, int top, int width, int height) {
        return (long) (width | height << 16) << 32 | (left | top << 16);
    }

    /** Returns the part of any rectangle that is inside {@code bounds}. The sums are longs, so none overflows. */
    public static long clip(long bounds, long x, long y, long width, long height) {
        long left = Math.max(x, left(bounds));
        long top = Math.max(y, top(bounds));
        long right = Math.min(x + width, right(bounds));
        long bottom = Math.min(y + height, bottom(bounds));
        return left < right && top < bottom
                ? of((int) left, (int) top, (int) (right - left), (int) (bottom - top))
                : NONE;
    }

    /** The same, and sooner where few rectangles need cutting: a branch is then cheaper than four choices. */
    public static long clipIfNeeded(long bounds, int x, int y, int width, int height) {
        return holds(bounds, x, y, width, height) ? of(x, y, width, height) : clip(bounds, x, y, width, height);
    }

    /** Tells whether a rectangle has pixels, and all of them are inside {@code bounds}. */
    public static boolean holds(long bounds, int x, int y, int width, int height) {
        int across = x - left(bounds);
        int down = y - top(bounds);
        return (across | down) >= 0
                && width > 0
                && height > 0
                && across <= width(bounds) - width
                && down <= height(bounds) - height;
    }

    /** Returns an area moved right and down, to a place that is also on a surface. */
    public static long moved(long area, int dx, int dy) {
        return area + (dx + (dy << 16));
    }

    public static boolean contains(long area, int x, int y) {
        return x >= left(area) && x < right(area) && y >= top(area) && y < bottom(area);
    }

    public static int left(long area) {
        return (int) area & 0xffff;
    }

    public static int top(long area) {
        return (int) area >>> 16;
    }

    public static int width(long area) {
        return (int) (area >>> 32) & 0xffff;
    }

    public static int height(long area) {
        return (int) (area >>> 48);
    }

    public static int right(long area) {
        return left(area) + width(area);
    }

    public static int bottom(long area) {
        return top(area) + height(area);
    }

    /** Returns the number of pixels. */
    public static int size(long area) {
        return width(area) * height(area);
    }
}
