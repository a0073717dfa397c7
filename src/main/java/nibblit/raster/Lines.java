package nibblit.raster;

import nibblit.raster.clip.Area;
import nibblit.raster.kernel.Lanes;

/**
 * QBasic's straight lines. A line runs from its left end, or from the top if it is vertical, and after {@code i} steps
 * along the long axis it has moved {@code floor(i * short / long + 3/4)} along the short one.
 */
final class Lines {
    private static final int FRACTION_BITS = 32;
    private static final int SHORTEST_RUN = 6;

    private Lines() {}

    static void line(Surface target, long x1, long y1, long x2, long y2, int colour, int style) {
        Footprints.line(target, x1, y1, x2, y2, style);
        tell(target, trace(target, x1, y1, x2, y2, colour, style), colour);
    }

    static void tell(Surface target, long area, int colour) {
        if (target.watchers.any()) {
            target.watchers.tellPainted(DrawEvent.Kind.SHAPE, area, Brush.solid(colour));
        }
    }

    /** Draws the visible part of a line, if any, and returns its bounds. Tells no watcher. */
    static long trace(Surface target, long x1, long y1, long x2, long y2, int colour, int style) {
        // Each turn moves an end that is outside onto one edge: a side if it is past one, else the top or bottom.
        while (true) {
            long area = clipBetween(target, x1, y1, x2, y2);
            if (area == Area.NONE) {
                return area;
            }
            long dx1 = inwards(x1, Area.left(target.clip), Area.right(target.clip));
            long dy1 = inwards(y1, Area.top(target.clip), Area.bottom(target.clip));
            long dx2 = inwards(x2, Area.left(target.clip), Area.right(target.clip));
            long dy2 = inwards(y2, Area.top(target.clip), Area.bottom(target.clip));
            if (dx1 != 0) {
                y1 += shift(dx1, y2 - y1, x2 - x1);
                x1 += dx1;
            } else if (dy1 != 0) {
                x1 += shift(dy1, x2 - x1, y2 - y1);
                y1 += dy1;
            } else if (dx2 != 0) {
                y2 += shift(dx2, y1 - y2, x1 - x2);
                x2 += dx2;
            } else if (dy2 != 0) {
                x2 += shift(dy2, x1 - x2, y1 - y2);
                y2 += dy2;
            } else {
                walk(target, area, x1 != x2 && (x1 < x2) != (y1 < y2), colour, style);
                return area;
            }
        }
    }

    private static long inwards(long position, int first, int past) {
        return Math.max(first, Math.min(past - 1, position)) - position;
    }

    private static long clipBetween(Surface target, long x1, long y1, long x2, long y2) {
        return Area.clip(target.clip, Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1);
    }

    /** Returns {@code moved * rise / run}, halves away from zero. {@code moved} has the sign of {@code run}. */
    private static long shift(long moved, long rise, long run) {
        // The product can need all 64 bits.
        long product = Math.abs(moved) * Math.abs(rise) + Math.abs(run) / 2;
        return Long.signum(rise) * Long.divideUnsigned(product, Math.abs(run));
    }

    /** Draws a diagonal of an area. */
    private static void walk(Surface target, long area, boolean rising, int colour, int style) {
        boolean solid = (style & Shapes.SOLID) == Shapes.SOLID;
        int rowStep = rising ? -target.stride : target.stride;
        int longStep = Area.width(area) >= Area.height(area) ? 1 : rowStep;
        int shortStep = 1 + rowStep - longStep;
        int longSide = Math.max(Area.width(area), Area.height(area)) - 1;
        int shortSide = Math.min(Area.width(area), Area.height(area)) - 1;
        byte[] pixels = target.pixels;
        byte ink = (byte) (colour & target.allOnes);
        int at = target.offset(area) + (rising ? (Area.height(area) - 1) * target.stride : 0);
        if (solid && longStep == 1 && longSide >= SHORTEST_RUN * (shortSide + 1)) {
            runs(pixels, at, rowStep, longSide, shortSide, Lanes.repeat(ink));
            return;
        }
        // Rounded up, the slope is exact for any line that fits a surface, and no pixel waits for the one before.
        long slope = shortSide == 0 ? 0 : (((long) shortSide << FRACTION_BITS) + longSide - 1) / longSide;
        long moved = 3L << (FRACTION_BITS - 2);
        for (int i = 0; i <= longSide; i++, at += longStep, moved += slope) {
            if (solid || (style << (i & 15) & 0x8000) != 0) {
                pixels[at + (int) (moved >> FRACTION_BITS) * shortStep] = ink;
            }
        }
    }

    /** Draws a shallow line a row at a time. */
    private static void runs(byte[] pixels, int at, int rowStep, int longSide, int shortSide, long ink) {
        for (int row = 0, first = 0; row <= shortSide; row++, at += rowStep) {
            int past =
                    row == shortSide ? longSide + 1 : ((4 * row + 1) * longSide + 4 * shortSide - 1) / (4 * shortSide);
            Blitter.span(pixels, at + first, at + past, ink);
            first = past;
        }
    }

    /** Paints the outermost pixels of a rectangle, each of them once. */
    static void frame(Surface target, int x, int y, int width, int height, Brush brush) {
        long area = Area.clip(target.clip, x, y, width, height);
        fill(target, Area.clip(area, x, y, width, 1), brush);
        fill(target, Area.clip(area, x, y + 1L, 1, height - 2L), brush);
        fill(target, Area.clip(area, x + Math.max(1, width - 1L), y + 1L, 1, height - 2L), brush);
        fill(target, Area.clip(area, x, y + Math.max(1, height - 1L), width, 1), brush);
        Footprints.frame(target, x, y, width, height);
        target.watchers.tellPainted(DrawEvent.Kind.SHAPE, area, brush);
    }

    private static void fill(Surface target, long area, Brush brush) {
        Blitter.fill(target, Area.left(area), Area.top(area), Area.width(area), Area.height(area), brush, Rop.PATCOPY);
    }

    /** The dashes go from x2 to x1 along row y2 and then row y1, and then down column x2 and column x1. */
    static void box(Surface target, int x1, int y1, int x2, int y2, int colour, int style) {
        long area = clipBetween(target, x1, y1, x2, y2);
        if (area == Area.NONE) {
            return;
        }
        Footprints.box(target, x1, y1, x2, y2, style);
        // Dashes count from one pixel off the surface at the most.
        x1 = Math.max(-1, Math.min(target.width(), x1));
        x2 = Math.max(-1, Math.min(target.width(), x2));
        int top = Math.max(-1, Math.min(y1, y2));
        int wide = Math.abs(x2 - x1) + 1;
        int high = Math.min(target.height(), Math.max(y1, y2)) - top + 1;
        side(target, x1, y2, x2, y2, colour, rowStyle(target, style, 0, x2, x1));
        side(target, x1, y1, x2, y1, colour, rowStyle(target, style, wide, x2, x1));
        int firstStep = 2 * wide + Math.max(0, Area.top(target.clip) - top);
        side(target, x2, y1, x2, y2, colour, rotated(style, firstStep));
        side(target, x1, y1, x1, y2, colour, rotated(style, firstStep + high));
        tell(target, area, colour);
    }

    /** Returns the style, from the leftmost visible pixel on, of a row that is at {@code step} in column {@code from}. */
    private static int rowStyle(Surface target, int style, int step, int from, int to) {
        int left = Math.max(Area.left(target.clip), Math.min(from, to));
        return from <= to
                ? rotated(style, step + left - from)
                : rotated(Integer.reverse(style) >>> 16, 15 - (step + from - left));
    }

    private static int rotated(int style, int steps) {
        return Integer.rotateLeft((style & Shapes.SOLID) * 0x10001, steps);
    }

    private static void side(Surface target, int x1, int y1, int x2, int y2, int colour, int style) {
        long area = clipBetween(target, x1, y1, x2, y2);
        if (area != Area.NONE) {
            walk(target, area, false, colour, style);
        }
    }
}
