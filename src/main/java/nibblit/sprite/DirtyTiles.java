package nibblit.sprite;

import java.util.Arrays;
import nibblit.raster.clip.Area;

/**
 * The parts of a screen that must be repainted, rounded out to tiles. A screen has at most 64 columns of tiles, so a row
 * of them is one {@code long} and marking costs the same however much is marked already.
 */
final class DirtyTiles {
    private static final int ROW_SHIFT = 3;

    /** The areas that {@link #find} found. */
    long[] found = new long[16];

    private final int columnShift;
    private final long[] rows;
    private boolean any;

    DirtyTiles(int width, int height) {
        columnShift = Math.max(3, 32 - Integer.numberOfLeadingZeros((width - 1) / 64));
        rows = new long[((height - 1) >> ROW_SHIFT) + 1];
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

    void mark(long area) {
        if (area != Area.NONE) {
            long columns = columns(area);
            for (int row = firstRow(area), last = lastRow(area); row <= last; row++) {
                rows[row] |= columns;
            }
            any = true;
        }
    }

    /** Tells whether any part of an area is marked. */
    boolean touches(long area) {
        long marked = 0;
        for (int row = firstRow(area), last = lastRow(area); row <= last; row++) {
            marked |= rows[row];
        }
        return (marked & columns(area)) != 0;
    }

    /** Cuts the marked part of an area into areas that do not overlap, in {@link #found}. Returns how many. */
    int find(long area) {
        if (!any) {
            return 0;
        }
        long columns = columns(area);
        int count = 0;
        for (int row = firstRow(area), last = lastRow(area); row <= last; row++) {
            for (long marked = rows[row] & columns; marked != 0; ) {
                long rest = marked & (marked + Long.lowestOneBit(marked));
                long run = marked ^ rest;
                marked = rest;
                if (row > firstRow(area) && isRun(rows[row - 1] & columns, run)) {
                    continue;
                }
                int end = row + 1;
                while (end <= last && isRun(rows[end] & columns, run)) {
                    end++;
                }
                if (count == found.length) {
                    found = Arrays.copyOf(found, 2 * count);
                }
                found[count++] = Area.clip(
                        area,
                        Long.numberOfTrailingZeros(run) << columnShift,
                        row << ROW_SHIFT,
                        Long.bitCount(run) << columnShift,
                        (end - row) << ROW_SHIFT);
            }
        }
        return count;
    }

    /** Tells whether a row has exactly this run, with an unmarked tile at each end. */
    private static boolean isRun(long row, long run) {
        return (row & (run | run << 1 | run >>> 1)) == run;
    }

    private long columns(long area) {
        return (-1L << (Area.left(area) >> columnShift)) & (-1L >>> (63 - ((Area.right(area) - 1) >> columnShift)));
    }

    private static int firstRow(long area) {
        return Area.top(area) >> ROW_SHIFT;
    }

    /** An empty area gives -1, and so has no rows. */
    private static int lastRow(long area) {
        return (Area.bottom(area) - 1) >> ROW_SHIFT;
    }
}
