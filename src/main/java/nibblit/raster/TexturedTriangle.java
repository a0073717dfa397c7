package nibblit.raster;

import nibblit.raster.clip.Area;

/**
 * Finds each row of a textured triangle, and where it lies on the texture. A surface keeps one of these and reuses it.
 *
 * <p>In perspective, u and v do not change evenly across the screen, but u/z, v/z and 1/z do. Dividing at every pixel
 * is slow, so a row is cut into pieces short enough to be walked evenly.
 */
final class TexturedTriangle {
    /** More of a pixel than rounding loses, so that a centre on an edge goes to the triangle on its right. */
    private static final double HAIR = 1e-9;

    private final Surface target;
    private final Texturer texturer;
    private final double[] xs = new double[3];
    private final double[] ys = new double[3];
    private final Plane nearness = new Plane();
    private final Plane u = new Plane();
    private final Plane v = new Plane();
    private final int[] longSide;
    private final int[] shortSides;
    private boolean flat;
    private boolean drawable;

    /** A value that changes evenly over the triangle. */
    private static final class Plane {
        double first;
        double perColumn;
        double perRow;

        /** Takes the values at the three corners. */
        void fit(double a, double b, double c, double[] xs, double[] ys, double perArea) {
            first = a;
            perColumn = ((b - a) * (ys[2] - ys[0]) - (c - a) * (ys[1] - ys[0])) * perArea;
            perRow = ((c - a) * (xs[1] - xs[0]) - (b - a) * (xs[2] - xs[0])) * perArea;
        }

        /** Returns the value so far right of the first corner, and so far below it. */
        double at(double dx, double dy) {
            return first + dy * perRow + dx * perColumn;
        }
    }

    TexturedTriangle(Surface target, Texturer texturer) {
        this.target = target;
        this.texturer = texturer;
        longSide = new int[target.height()];
        shortSides = new int[target.height()];
    }

    TexturedTriangle between(Corner a, Corner b, Corner c) {
        xs[0] = a.x();
        xs[1] = b.x();
        xs[2] = c.x();
        ys[0] = a.y();
        ys[1] = b.y();
        ys[2] = c.y();
        flat = a.z() == b.z() && b.z() == c.z();
        double nearA = flat ? 1 : 1 / a.z();
        double nearB = flat ? 1 : 1 / b.z();
        double nearC = flat ? 1 : 1 / c.z();
        double perArea = 1 / ((xs[1] - xs[0]) * (ys[2] - ys[0]) - (xs[2] - xs[0]) * (ys[1] - ys[0]));
        nearness.fit(nearA, nearB, nearC, xs, ys, perArea);
        u.fit(a.u() * nearA, b.u() * nearB, c.u() * nearC, xs, ys, perArea);
        v.fit(a.v() * nearA, b.v() * nearB, c.v() * nearC, xs, ys, perArea);
        drawable = nearA > 0
                && nearB > 0
                && nearC > 0
                && Double.isFinite(a.x() + b.x() + c.x() + a.y() + b.y() + c.y() + a.z())
                && Double.isFinite(a.u() + b.u() + c.u() + a.v() + b.v() + c.v() + nearA + nearB + nearC);
        return this;
    }

    void draw(Surface texture, int key, ColourMap shade) {
        int top = ys[0] <= ys[1] && ys[0] <= ys[2] ? 0 : ys[1] <= ys[2] ? 1 : 2;
        int middle = ys[(top + 1) % 3] <= ys[(top + 2) % 3] ? (top + 1) % 3 : (top + 2) % 3;
        int bottom = 3 - top - middle;
        long left = firstCentreFrom(Math.min(xs[0], Math.min(xs[1], xs[2])) - 2 * HAIR);
        long right = firstCentreFrom(Math.max(xs[0], Math.max(xs[1], xs[2])));
        long firstRow = firstCentreFrom(ys[top]);
        long area = Area.clip(target.clip, left, firstRow, right - left, firstCentreFrom(ys[bottom]) - firstRow);
        if (area == Area.NONE || !drawable) {
            return;
        }
        cross(area, top, bottom, longSide);
        cross(area, top, middle, shortSides);
        cross(area, middle, bottom, shortSides);
        boolean gathered = texturer.begin(area, texture, key, shade);
        for (int y = Area.top(area); y < Area.bottom(area); y++) {
            walkRow(y, Math.min(longSide[y], shortSides[y]), Math.max(longSide[y], shortSides[y]));
        }
        for (int y = Area.top(area); gathered && y < Area.bottom(area); y++) {
            texturer.show(
                    y, Math.min(longSide[y], shortSides[y]), Math.max(longSide[y], shortSides[y]), texture, key, shade);
        }
        texturer.end(texture, shade);
    }

    private static int firstCentreFrom(double position) {
        return (int) Math.ceil(position - 0.5);
    }

    /** For each row, finds the first pixel that is not left of an edge. A neighbour does the very same sums. */
    private void cross(long area, int upper, int lower, int[] columns) {
        double slope = (xs[lower] - xs[upper]) / (ys[lower] - ys[upper]);
        int past = Math.min(Area.bottom(area), firstCentreFrom(ys[lower]));
        for (int y = Math.max(Area.top(area), firstCentreFrom(ys[upper])); y < past; y++) {
            int column = firstCentreFrom(xs[upper] - HAIR + (y + 0.5 - ys[upper]) * slope);
            columns[y] = Math.max(0, Math.min(target.width(), column));
        }
    }

    private void walkRow(int y, int first, int past) {
        double dx = first + 0.5 - xs[0];
        double dy = y + 0.5 - ys[0];
        if (flat) {
            texturer.walk(y, first, past, u.at(dx, dy), v.at(dx, dy), u.perColumn, v.perColumn);
            return;
        }
        for (int x = first; x < past; x++, dx++) {
            texturer.walk(y, x, x + 1, u.at(dx, dy) / nearness.at(dx, dy), v.at(dx, dy) / nearness.at(dx, dy), 0, 0);
        }
    }
}
