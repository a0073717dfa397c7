package nibblit.raster;

import nibblit.raster.clip.Area;

/**
 * Finds the rows of a textured triangle, and where each lies on the texture. In perspective, u and v do not change evenly
 * from pixel to pixel, but u/z, v/z and 1/z do. A surface keeps one of these and reuses it.
 */
final class TexturedTriangle {
    /** More of a pixel than rounding loses, so that a centre on an edge goes to the triangle on its right. */
    private static final double HAIR = 1e-9;

    /** More of a texture than rounding takes from a place in perspective, and far less than a texel. */
    private static final double TEXTURE_HAIR = 0x1p-26;

    /** Within so many pixels of the horizon, where 1/z is 0, pixels that shared a division would stray by over 0.8. */
    private static final int NEAR_HORIZON = 3;

    private final Surface target;
    private final Spans spans;
    private final Texturer texturer;

    // The corners, which draw sorts from the top down.
    private final Vertex a = new Vertex();
    private final Vertex b = new Vertex();
    private final Vertex c = new Vertex();

    private final Plane nearness = new Plane();
    private final Plane u = new Plane();
    private final Plane v = new Plane();

    /** The triangle's box on the whole surface. Rows are walked from there, so that clipping cannot change the rounding. */
    private long bounds;

    private static final class Vertex {
        double x;
        double y;
        double z;
        double u;
        double v;

        void take(Corner corner) {
            x = corner.x();
            y = corner.y();
            z = corner.z();
            u = corner.u();
            v = corner.v();
        }

        boolean isDrawable(boolean flat) {
            return Double.isFinite(x + y + z + u + v) && (flat || z > 0);
        }
    }

    /** A value that changes evenly over the triangle. */
    private final class Plane {
        /** At the centre of the first pixel of the bounds. */
        double first;

        double perColumn;
        double perRow;

        /** Takes the values at the three corners, which are to be counted in {@code unit}s. */
        void fit(double atA, double atB, double atC, int unit) {
            double perArea = 1 / (unit * ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)));
            perColumn = ((atB - atA) * (c.y - a.y) - (atC - atA) * (b.y - a.y)) * perArea;
            perRow = ((atC - atA) * (b.x - a.x) - (atB - atA) * (c.x - a.x)) * perArea;
            first = atA / unit + (Area.left(bounds) + 0.5 - a.x) * perColumn + (Area.top(bounds) + 0.5 - a.y) * perRow;
        }

        double at(int x, int y) {
            return first + (y - Area.top(bounds)) * perRow + (x - Area.left(bounds)) * perColumn;
        }
    }

    TexturedTriangle(Surface target, Spans spans, Texturer texturer) {
        this.spans = spans;
        this.target = target;
        this.texturer = texturer;
    }

    /** Copying the numbers lets the JIT do without the caller's three objects. */
    TexturedTriangle between(Corner first, Corner second, Corner third) {
        a.take(first);
        b.take(second);
        c.take(third);
        return this;
    }

    void draw(Surface texture, int key, ColourMap shade) {
        Vertex top = a.y <= b.y && a.y <= c.y ? a : b.y <= c.y ? b : c;
        Vertex bottom = c.y >= a.y && c.y >= b.y ? c : b.y >= a.y ? b : a;
        Vertex middle = top != a && bottom != a ? a : top != b && bottom != b ? b : c;
        long left = (int) firstCentreFrom(Math.min(a.x, Math.min(b.x, c.x)) - HAIR);
        long right = (int) firstCentreFrom(Math.max(a.x, Math.max(b.x, c.x)));
        long firstRow = (int) firstCentreFrom(top.y);
        bounds = Area.clip(target.bounds(), left, firstRow, right - left, (int) firstCentreFrom(bottom.y) - firstRow);
        long visible = Area.clipIfNeeded(
                target.clip, Area.left(bounds), Area.top(bounds), Area.width(bounds), Area.height(bounds));
        boolean flat = a.z == b.z && b.z == c.z;
        if (visible == Area.NONE || !a.isDrawable(flat) || !b.isDrawable(flat) || !c.isDrawable(flat)) {
            return;
        }
        // In perspective, a row is fetched whole.
        long fetched = flat
                ? visible
                : Area.of(Area.left(bounds), Area.top(visible), Area.width(bounds), Area.height(visible));
        findSpans(fetched, top, bottom, top, middle);
        findSpans(fetched, top, bottom, middle, bottom);
        texturer.begin(fetched, visible, texture, key, shade);
        if (flat) {
            fetchFlat(fetched, texture);
        } else {
            fetchInPerspective(fetched, texture);
        }
        texturer.end(visible, texture, key, shade);
    }

    private static double firstCentreFrom(double position) {
        return Math.ceil(position - 0.5);
    }

    /** Does the rows between the long edge and a short one. A neighbour does the very same sums for the edge they share. */
    private void findSpans(long area, Vertex top, Vertex bottom, Vertex upper, Vertex lower) {
        double longSlope = (bottom.x - top.x) / (bottom.y - top.y);
        double shortSlope = (lower.x - upper.x) / (lower.y - upper.y);
        double left = Area.left(area);
        double right = Area.right(area);
        int pastRow = (int) Math.min(Area.bottom(area), firstCentreFrom(lower.y));
        int y = (int) Math.max(Area.top(area), firstCentreFrom(upper.y));
        for (double centre = y + 0.5; y < pastRow; y++, centre++) {
            double side = top.x - (0.5 + HAIR) + (centre - top.y) * longSlope;
            double otherSide = upper.x - (0.5 + HAIR) + (centre - upper.y) * shortSlope;
            spans.side[y] = (int) Math.ceil(Math.max(left, Math.min(side, otherSide)));
            spans.otherSide[y] = (int) Math.ceil(Math.min(right, Math.max(side, otherSide)));
        }
    }

    private void fetchFlat(long area, Surface texture) {
        u.fit(a.u, b.u, c.u, texture.width());
        v.fit(a.v, b.v, c.v, texture.height());
        long perColumn = TexelWalk.place(u.perColumn, v.perColumn);
        long perRow = TexelWalk.place(u.perRow, v.perRow);
        long origin = TexelWalk.place(u.first, v.first) - Area.left(bounds) * perColumn - Area.top(bounds) * perRow;
        for (int y = Area.top(area); y < Area.bottom(area); y++) {
            int first = spans.side[y];
            int past = spans.otherSide[y];
            if (first < past) {
                int row = texturer.rowStart(y);
                texturer.walk.evenly(
                        texturer.rows, row + first, row + past, origin + y * perRow + first * perColumn, perColumn);
            }
        }
    }

    private void fetchInPerspective(long area, Surface texture) {
        double nearA = 1 / a.z;
        double nearB = 1 / b.z;
        double nearC = 1 / c.z;
        double hairU = TEXTURE_HAIR * texture.width();
        double hairV = TEXTURE_HAIR * texture.height();
        nearness.fit(nearA, nearB, nearC, 1);
        u.fit((a.u + hairU) * nearA, (b.u + hairU) * nearB, (c.u + hairU) * nearC, texture.width());
        v.fit((a.v + hairV) * nearA, (b.v + hairV) * nearB, (c.v + hairV) * nearC, texture.height());
        double tooFar = NEAR_HORIZON * Math.abs(nearness.perColumn);
        boolean steep = Math.min(nearA, Math.min(nearB, nearC)) < tooFar;
        for (int y = Area.top(area); y < Area.bottom(area); y++) {
            int row = texturer.rowStart(y);
            int first = spans.side[y];
            int past = spans.otherSide[y];
            while (steep && first < past && nearness.at(first, y) < tooFar) {
                fetchExactly(row, first++, y);
            }
            while (steep && first < past && nearness.at(past - 1, y) < tooFar) {
                fetchExactly(row, --past, y);
            }
            if (first < past) {
                texturer.walk.inPerspective(
                        texturer.rows,
                        row + first,
                        row + past,
                        nearness.at(first, y),
                        u.at(first, y),
                        v.at(first, y),
                        nearness.perColumn,
                        u.perColumn,
                        v.perColumn);
            }
        }
    }

    private void fetchExactly(int row, int x, int y) {
        double z = 1 / nearness.at(x, y);
        texturer.rows[row + x] = texturer.walk.texel(TexelWalk.place(u.at(x, y) * z, v.at(x, y) * z));
    }
}
