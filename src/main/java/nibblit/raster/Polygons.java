package nibblit.raster;

import nibblit.raster.clip.Area;

/**
 * Fills polygons. Each edge flips one bit for each visible row that it crosses, and a row is filled between its set
 * bits, so nothing is sorted. A surface keeps one of these and reuses it, so that filling allocates nothing.
 */
final class Polygons {
    private final Surface target;
    private final int wordsPerRow;
    /** All clear between fills. */
    private final long[] crossings;

    private final Spans spans;
    private final int[] triangleXs = new int[3];
    private final int[] triangleYs = new int[3];

    Polygons(Surface target, Spans spans) {
        this.target = target;
        wordsPerRow = target.width() / 64 + 1;
        crossings = new long[wordsPerRow * target.height()];
        this.spans = spans;
    }

    static void checkCorners(int[] xs, int[] ys) {
        if (xs.length != ys.length) {
            throw new IllegalArgumentException(
                    "A polygon has " + xs.length + " x values but " + ys.length + " y values");
        }
    }

    void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3, Brush brush) {
        triangleXs[0] = x1;
        triangleXs[1] = x2;
        triangleXs[2] = x3;
        triangleYs[0] = y1;
        triangleYs[1] = y2;
        triangleYs[2] = y3;
        fill(triangleXs, triangleYs, brush);
    }

    void fill(int[] xs, int[] ys, Brush brush) {
        long area = clipToCorners(xs, ys);
        if (area == Area.NONE) {
            return;
        }
        boolean simple = turns(ys) <= 2;
        for (int i = 0, before = xs.length - 1; i < xs.length; before = i++) {
            int upper = ys[i] < ys[before] ? i : before;
            int lower = i + before - upper;
            int first = Math.max(ys[upper], Area.top(area));
            int past = Math.min(ys[lower], Area.bottom(area));
            if (first < past) {
                int[] columns = simple && upper == i ? spans.otherSide : spans.side;
                cross(area, xs[upper], ys[upper], xs[lower], ys[lower], first, past, columns);
                for (int y = first; !simple && y < past; y++) {
                    crossings[y * wordsPerRow + (columns[y] >> 6)] ^= 1L << columns[y];
                }
            }
        }
        if (simple) {
            spans.paint(area, brush);
        } else {
            for (int y = Area.top(area); y < Area.bottom(area); y++) {
                fillRow(y, Area.left(area) >> 6, Area.right(area) >> 6, brush);
            }
        }
        Footprints.polygon(target, xs, ys);
        target.watchers.tellPainted(DrawEvent.Kind.SHAPE, area, brush);
    }

    /** Counts the changes between going down and going up. With two, each row has one edge of each kind. */
    private static int turns(int[] ys) {
        int turns = 0;
        for (int i = 0, before = ys.length - 1, heading = 0; i < ys.length; before = i++) {
            int now = Integer.compare(ys[i], ys[before]);
            turns += now * heading < 0 ? 1 : 0;
            heading = now == 0 ? heading : now;
        }
        return turns;
    }

    private long clipToCorners(int[] xs, int[] ys) {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (int i = 0; i < xs.length; i++) {
            left = Math.min(left, xs[i]);
            right = Math.max(right, xs[i]);
            top = Math.min(top, ys[i]);
            bottom = Math.max(bottom, ys[i]);
        }
        return Area.clip(target.clip, left, top, (long) right - left, (long) bottom - top);
    }

    /** For each row, finds the first pixel whose centre is not left of the edge. It is exact for any corners. */
    private void cross(long area, long x1, long y1, long x2, long y2, int first, int past, int[] columns) {
        long left = Area.left(area);
        long right = Area.right(area);
        long rise = y2 - y1;
        long step = Math.floorDiv(x2 - x1, rise);
        long rest = x2 - x1 - step * rise;
        // Both factors are under 2^32, so the product fits 64 unsigned bits.
        long skipped = (first - y1) * rest;
        long carried = skipped == 0 ? 0 : Long.divideUnsigned(skipped, rise);
        long numerator = 2 * (skipped - carried * rise) + (x2 - x1) + rise - 1;
        long x = x1 + (first - y1) * step + carried + Math.floorDiv(numerator, 2 * rise);
        long error = Math.floorMod(numerator, 2 * rise);
        for (int y = first; y < past; y++) {
            columns[y] = (int) Math.max(left, Math.min(right, x));
            error += 2 * rest;
            long carry = (2 * rise - 1 - error) >> 63;
            error -= 2 * rise & carry;
            x += step - carry;
        }
    }

    private void fillRow(int y, int firstWord, int lastWord, Brush brush) {
        int start = -1;
        for (int word = firstWord; word <= lastWord; word++) {
            for (long bits = crossings[y * wordsPerRow + word]; bits != 0; bits &= bits - 1) {
                int column = 64 * word + Long.numberOfTrailingZeros(bits);
                if (start >= 0) {
                    Blitter.span(target, y, start, column, brush);
                }
                start = start < 0 ? column : -1;
            }
            crossings[y * wordsPerRow + word] = 0;
        }
    }
}
