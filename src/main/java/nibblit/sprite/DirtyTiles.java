package nibblit.sprite;

import java.util.Arrays;
import nibblit.raster.Rect;

/**
 * The parts of a screen that must be repainted, rounded out to tiles. A screen has at most 64 columns of tiles, so a row
 * of them is one {@code long} and marking costs the same however much is marked already.
 */
final class DirtyTiles {
    private static final int ROW_SHIFT = 3;

    /** The rectangles that {@link #find} found: left, top, right and bottom of each. */
    int[] found = new int[64];

    private final int columnShift;
    private final long[] rows;
    private int left;
    private int top;
    private int right;
    private int bottom;
    private boolean any;

    DirtyTiles(int width, int height) {
        columnShift = Math.max(3, 32 - Integer.numberOfLeadingZeros((width - 1) / 64));
        rows = new long[((height - 1) >> ROW_SHIFT) + 1];
    }

    /** Ignores everything outside {@code bounds}, which lie on the screen. */
    void confineTo(Rect bounds) {
        left = bounds.x();
        top = bounds.y();
        right = bounds.right();
        bottom = bounds.bottom();
    }

    int tileWidth() {
        return 1 << columnShift;
    }

    int tileHeight() {
        return 1 << ROW_SHIFT;
    }

    boolean isEmpty() {
        return !any;
    }

    void clear() {
        if (any) {
            Arrays.fill(rows, 0);
            any = false;
        }
    }

    // In the next three a sum can overflow only for a rectangle that starts far right of or below any screen,
    // and it then comes out empty, as it should.

    void mark(int x, int y, int width, int height) {
        int x0 = Math.max(x, left);
        int y0 = Math.max(y, top);
        int x1 = Math.min(x + width, right);
        int y1 = Math.min(y + height, bottom);
        if (x0 < x1 && y0 < y1) {
            long columns = columns(x0, x1);
            for (int row = y0 >> ROW_SHIFT, last = (y1 - 1) >> ROW_SHIFT; row <= last; row++) {
                rows[row] |= columns;
            }
            any = true;
        }
    }

    /** Tells whether any part of a rectangle is marked. */
    boolean touches(int x, int y, int width, int height) {
        int x0 = Math.max(x, left);
        int y0 = Math.max(y, top);
        int x1 = Math.min(x + width, right);
        int y1 = Math.min(y + height, bottom);
        long marked = 0;
        for (int row = y0 >> ROW_SHIFT, last = (y1 - 1) >> ROW_SHIFT; y0 < y1 && row <= last; row++) {
            marked |= rows[row];
        }
        return x0 < x1 && (marked & columns(x0, x1)) != 0;
    }

    /** Cuts the marked part of a rectangle into rectangles that do not overlap. Returns how many ints were found. */
    int find(int x, int y, int width, int height) {
        int x0 = Math.max(x, left);
        int y0 = Math.max(y, top);
        int x1 = Math.min(x + width, right);
        int y1 = Math.min(y + height, bottom);
        if (x0 >= x1 || y0 >= y1) {
            return 0;
        }
        long columns = columns(x0, x1);
        int count = 0;
        for (int row = y0 >> ROW_SHIFT, last = (y1 - 1) >> ROW_SHIFT; row <= last; row++) {
            for (long marked = rows[row] & columns; marked != 0; ) {
                long rest = marked & (marked + Long.lowestOneBit(marked));
                long run = marked ^ rest;
                marked = rest;
                if (row > y0 >> ROW_SHIFT && isRun(rows[row - 1] & columns, run)) {
                    continue;
                }
                int end = row + 1;
                while (end <= last && isRun(rows[end] & columns, run)) {
                    end++;
                }
                if (count == found.length) {
                    found = Arrays.copyOf(found, 2 * count);
                }
                found[count++] = Math.max(x0, Long.numberOfTrailingZeros(run) << columnShift);
                found[count++] = Math.max(y0, row << ROW_SHIFT);
                found[count++] = Math.min(x1, (64 - Long.numberOfLeadingZeros(run)) << columnShift);
                found[count++] = Math.min(y1, end << ROW_SHIFT);
            }
        }
        return count;
    }

    /** Tells whether a row has exactly this run, with an unmarked tile at each end. */
    private static boolean isRun(long row, long run) {
        return (row & (run | run << 1 | run >>> 1)) == run;
    }

    private long columns(int x0, int x1) {
        return (-1L << (x0 >> columnShift)) & (-1L >>> (63 - ((x1 - 1) >> columnShift)));
    }
}
