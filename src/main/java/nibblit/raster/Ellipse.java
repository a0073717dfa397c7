package nibblit.raster;

import nibblit.raster.clip.Area;

/**
 * QBasic's ellipse: a circle with one axis squeezed. Each octant has the points {@code (i, round(sqrt(r*r - i*i)))} for
 * {@code i} from 0 to {@code round(r / sqrt 2)}, and the octants are numbered anticlockwise from the right. A surface
 * keeps one of these and reuses it, so that drawing allocates nothing.
 */
final class Ellipse {
    private static final int SCALE_BITS = 31;
    private static final long UNSQUEEZED = 1L << SCALE_BITS;
    private static final double FULL_TURN = 2 * Math.PI;

    /** Far more radians than rounding loses and far fewer than a pixel, so a point at an arc's very end is inside. */
    private static final double HAIR = 1e-13;

    private final Surface target;
    private final Spans spans;
    private int centreX;
    private int centreY;
    private long radius;
    private long octantSteps;
    private long scaleX;
    private long scaleY;

    Ellipse(Surface target, Spans spans) {
        this.target = target;
        this.spans = spans;
    }

    /** Takes the shape that reaches exactly these distances from its centre. */
    Ellipse withRadii(int x, int y, int radiusX, int radiusY) {
        int longer = Math.max(radiusX, radiusY);
        return shaped(x, y, longer, scale(radiusX, longer), scale(radiusY, longer));
    }

    /** Takes the shape that CIRCLE gives for an aspect. */
    Ellipse withAspect(int x, int y, int longer, double aspect) {
        double size = Math.abs(aspect);
        long squeezed = scale(Math.round(256 * Math.min(size, 1 / size)), 256);
        return size > 1 ? shaped(x, y, longer, squeezed, UNSQUEEZED) : shaped(x, y, longer, UNSQUEEZED, squeezed);
    }

    /** Returns the same shape on another surface. */
    Ellipse on(Surface other) {
        return other.workspace().ellipse().shaped(centreX, centreY, (int) radius, scaleX, scaleY);
    }

    private static long scale(long part, long whole) {
        return part == whole ? UNSQUEEZED : (part * UNSQUEEZED + whole / 2) / whole;
    }

    private Ellipse shaped(int x, int y, int longer, long newScaleX, long newScaleY) {
        centreX = x;
        centreY = y;
        radius = longer;
        octantSteps = Math.round(longer / Math.sqrt(2));
        scaleX = newScaleX;
        scaleY = newScaleY;
        return this;
    }

    void draw(int colour) {
        long area = clipToBounds();
        if (area == Area.NONE) {
            return;
        }
        if (isWhole(area)) {
            plotMirrored((byte) (colour & target.allOnes));
        } else {
            for (int octant = 0; octant < 8; octant++) {
                plot(octant, 0, octantSteps + 1, colour);
            }
        }
        Footprints.ellipse(target, this);
        Lines.tell(target, area, colour);
    }

    /** Fills each visible row out to the outline's furthest point in it. */
    void fill(Brush brush) {
        long area = clipToBounds();
        if (area == Area.NONE) {
            return;
        }
        if (isWhole(area) && scaleX == scaleY) {
            findSpansMirrored();
        } else {
            for (int y = Area.top(area); y < Area.bottom(area); y++) {
                long reach = squeeze(furthestOffset(Math.abs((long) y - centreY)), scaleX);
                spans.side[y] = (int) Math.max(Area.left(area), Math.min(Area.right(area), centreX - reach));
                spans.otherSide[y] = (int) Math.max(Area.left(area), Math.min(Area.right(area), centreX + reach + 1));
            }
        }
        spans.paint(area, brush);
        Footprints.filledEllipse(target, this);
        target.watchers.tellPainted(DrawEvent.Kind.SHAPE, area, brush);
    }

    /** Walks one octant of a whole circle, as {@link #plotMirrored} does, which needs no square roots. */
    private void findSpansMirrored() {
        int[] side = spans.side;
        int[] otherSide = spans.otherSide;
        int x = centreX;
        int y = centreY;
        int j = (int) radius;
        for (int i = 0, rest = j * j; i <= j; rest -= 2 * i + 1, i++) {
            side[y - i] = side[y + i] = x - j;
            otherSide[y - i] = otherSide[y + i] = x + j + 1;
            // The last point before j falls is the furthest of row j.
            if (j * j - j >= rest - 2 * i - 1) {
                side[y - j] = side[y + j] = x - i;
                otherSide[y - j] = otherSide[y + j] = x + i + 1;
                j--;
            }
        }
    }

    /** Returns the unsqueezed x offset of the furthest point that lands {@code rows} from the centre. */
    private long furthestOffset(long rows) {
        long least =
                rows == 0 || scaleY == UNSQUEEZED ? rows : (rows * UNSQUEEZED - UNSQUEEZED / 2 + scaleY - 1) / scaleY;
        if (least < octantSteps) {
            return across(least);
        }
        // Near the top the points are (i, across(i)), and the last to be that high has i*i < r*r - (least - 1/2)^2.
        long nearTop = least > radius
                ? 0
                : Math.min(octantSteps, (long) Math.sqrt((double) (radius * radius - least * least + least - 1)));
        return least == octantSteps ? Math.max(across(least), nearTop) : nearTop;
    }

    /** Draws the points whose angles on the unsqueezed circle lie in the sweep, and the sweep's two exact ends. */
    void drawArc(double start, double end, int colour) {
        long area = clipToBounds();
        if (area == Area.NONE) {
            return;
        }
        double first = withinTurn(start);
        double last = withinTurn(end);
        double firstX = (double) radius * StrictMath.cos(first);
        double firstY = (double) radius * StrictMath.sin(first);
        double lastX = (double) radius * StrictMath.cos(last);
        double lastY = (double) radius * StrictMath.sin(last);
        // QBasic cannot tell such close angles apart, so it never goes the long way round between them.
        boolean onePixel = Math.abs(first - last) < Math.PI
                && Math.rint(firstX) == Math.rint(lastX)
                && Math.rint(firstY) == Math.rint(lastY);
        for (int octant = 0; octant < 8 && !onePixel; octant++) {
            long from = pointsBefore(octant, first, firstX, firstY, -HAIR);
            long past = pointsBefore(octant, last, lastX, lastY, HAIR);
            if (first <= last) {
                plot(octant, from, past, colour);
            } else {
                plot(octant, from, octantSteps + 1, colour);
                plot(octant, 0, past, colour);
            }
        }
        drawEnd(firstX, firstY, start < 0, colour);
        drawEnd(lastX, lastY, end < 0, colour);
        Footprints.arc(target, this, start, end);
        Lines.tell(target, area, colour);
    }

    private static double withinTurn(double angle) {
        return Double.isNaN(angle) ? 0 : Math.min(Math.abs(angle), FULL_TURN);
    }

    /** Counts an octant's points at less than {@code angle + margin}; the circle is at (right, up) at that angle. */
    private long pointsBefore(int octant, double angle, double right, double up, double margin) {
        // Rounding carries an octant's points into the next one, but no further.
        double octantsAhead = (angle + margin) / (FULL_TURN / 8) - octant;
        long least = octantsAhead > 2 ? octantSteps + 1 : 0;
        long past = octantsAhead < -1 ? 0 : octantSteps + 1;
        while (least < past) {
            long middle = (least + past) >>> 1;
            long i = stepOf(octant, middle);
            long j = across(i);
            double pointRight = (double) (isNearXAxis(octant) ? j : i) * signX(octant);
            double pointUp = (double) (isNearXAxis(octant) ? i : j) * -signY(octant);
            // The cross product: the radius squared, times the sine of how far the point is past the angle.
            if (right * pointUp - up * pointRight < margin * (double) (radius * radius)) {
                least = middle + 1;
            } else {
                past = middle;
            }
        }
        return least;
    }

    /** Unlike the other points, an end is squeezed before it is rounded, and a half goes to the even side. */
    private void drawEnd(double right, double up, boolean withSpoke, int colour) {
        long x = centreX + (long) Math.rint(right * (double) scaleX / UNSQUEEZED);
        long y = centreY - (long) Math.rint(up * (double) scaleY / UNSQUEEZED);
        Lines.trace(target, x, y, withSpoke ? centreX : x, withSpoke ? centreY : y, colour, Shapes.SOLID);
    }

    private long clipToBounds() {
        long reachX = squeeze(radius, scaleX);
        long reachY = squeeze(radius, scaleY);
        return Area.clip(target.clip, centreX - reachX, centreY - reachY, 2 * reachX + 1, 2 * reachY + 1);
    }

    private boolean isWhole(long area) {
        return Area.width(area) > 2 * squeeze(radius, scaleX) && Area.height(area) > 2 * squeeze(radius, scaleY);
    }

    private void plotMirrored(byte ink) {
        int centre = target.offset(centreX, centreY);
        int j = (int) radius;
        for (int i = 0, rest = j * j; i <= octantSteps; rest -= 2 * i + 1, i++) {
            while (j > 0 && j * j - j >= rest) {
                j--;
            }
            plotFour(centre, i, j, ink);
            plotFour(centre, j, i, ink);
        }
    }

    private void plotFour(int centre, int right, int down, byte ink) {
        byte[] pixels = target.pixels;
        int columns = (int) squeeze(right, scaleX);
        int rows = (int) squeeze(down, scaleY) * target.stride;
        pixels[centre - rows - columns] = ink;
        pixels[centre - rows + columns] = ink;
        pixels[centre + rows - columns] = ink;
        pixels[centre + rows + columns] = ink;
    }

    /** Plots what is visible of an octant's points from {@code from} up to {@code to}, counted anticlockwise. */
    private void plot(int octant, long from, long to, int colour) {
        byte ink = (byte) (colour & target.allOnes);
        long least = Math.min(stepOf(octant, from), stepOf(octant, to - 1));
        long past = least + (to - from);
        long i = firstStepAtStage(octant, least, past, 0);
        past = firstStepAtStage(octant, i, past, 1);
        for (; i < past; i++) {
            long j = across(i);
            target.pixels[target.offset((int) x(octant, i, j), (int) y(octant, i, j))] = ink;
        }
    }

    /** An octant never turns back, so the steps that can be visible are found by bisection. */
    private long firstStepAtStage(int octant, long least, long past, int stage) {
        while (least < past) {
            long middle = (least + past) >>> 1;
            if (stage(octant, middle) >= stage) {
                past = middle;
            } else {
                least = middle + 1;
            }
        }
        return least;
    }

    /** Returns -1 for a step that has yet to reach the clip, 0 for one in it and 1 for one that has gone past it. */
    private int stage(int octant, long i) {
        long j = across(i);
        // As i grows, so does the offset that it gives, and the other offset shrinks.
        int outwardsX = isNearXAxis(octant) ? -1 : 1;
        int alongX = side(x(octant, i, j), Area.left(target.clip), Area.right(target.clip)) * signX(octant) * outwardsX;
        int alongY =
                side(y(octant, i, j), Area.top(target.clip), Area.bottom(target.clip)) * signY(octant) * -outwardsX;
        return alongX > 0 || alongY > 0 ? 1 : Math.min(alongX, alongY);
    }

    private static int side(long position, int first, int past) {
        return position < first ? -1 : position >= past ? 1 : 0;
    }

    private long stepOf(int octant, long point) {
        return octant % 2 == 0 ? point : octantSteps - point;
    }

    private long across(long i) {
        return (long) (Math.sqrt((double) (radius * radius - i * i)) + 0.5);
    }

    private long x(int octant, long i, long j) {
        return centreX + signX(octant) * squeeze(isNearXAxis(octant) ? j : i, scaleX);
    }

    private long y(int octant, long i, long j) {
        return centreY + signY(octant) * squeeze(isNearXAxis(octant) ? i : j, scaleY);
    }

    private static boolean isNearXAxis(int octant) {
        return (octant + 1) % 4 < 2;
    }

    private static int signX(int octant) {
        return octant < 2 || octant > 5 ? 1 : -1;
    }

    private static int signY(int octant) {
        return octant < 4 ? -1 : 1;
    }

    private static long squeeze(long offset, long scale) {
        return (offset * scale + UNSQUEEZED / 2) >> SCALE_BITS;
    }
}
