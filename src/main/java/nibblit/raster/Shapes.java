package nibblit.raster;

/**
 * Lines, outlines and flood fills on any surface, with the pixels that QBasic draws. Corners and ends are inclusive.
 * Any coordinates are safe: the time goes by what is visible. Watchers hear once of each shape.
 */
public final class Shapes {
    /** The style of a line without gaps. */
    public static final int SOLID = 0xffff;

    private Shapes() {}

    /**
     * Draws a line. As in QBasic, an end outside the clip is first moved onto its edge, so a clipped line can stray a
     * pixel from the whole one.
     */
    public static void line(Surface target, int x1, int y1, int x2, int y2, int colour) {
        Lines.line(target, x1, y1, x2, y2, colour, SOLID);
    }

    /** Draws a dashed line. The 16 bits of {@code style} repeat from the left or top end, and a 0 draws nothing. */
    public static void line(Surface target, int x1, int y1, int x2, int y2, int colour, int style) {
        Lines.line(target, x1, y1, x2, y2, colour, style);
    }

    /** Draws the outline of the rectangle with two opposite corners. */
    public static void box(Surface target, int x1, int y1, int x2, int y2, int colour) {
        Lines.box(target, x1, y1, x2, y2, colour, SOLID);
    }

    /** Draws a dashed outline. The dashes run on from side to side. */
    public static void box(Surface target, int x1, int y1, int x2, int y2, int colour, int style) {
        Lines.box(target, x1, y1, x2, y2, colour, style);
    }

    /** Draws a circle round (x, y), {@code 2 * radius + 1} pixels across. A negative radius draws nothing. */
    public static void circle(Surface target, int x, int y, int radius, int colour) {
        ellipse(target, x, y, radius, radius, colour);
    }

    /** Draws an ellipse round (x, y): the circle of the larger radius, squeezed to the smaller. */
    public static void ellipse(Surface target, int x, int y, int radiusX, int radiusY, int colour) {
        if (radiusX >= 0 && radiusY >= 0) {
            target.workspace().ellipse().withRadii(x, y, radiusX, radiusY).draw(colour);
        }
    }

    /**
     * Draws the ellipse of QBasic's CIRCLE.
     *
     * @param radius half of the longer axis
     * @param aspect height over width, which counts in 256ths
     */
    public static void circle(Surface target, int x, int y, int radius, double aspect, int colour) {
        if (radius >= 0) {
            target.workspace().ellipse().withAspect(x, y, radius, aspect).draw(colour);
        }
    }

    /**
     * Draws part of that ellipse, anticlockwise from {@code start} to {@code end}. Angles are radians from the right,
     * at most a full turn, and are measured before the circle is squeezed. The pixel nearest to each end is
     * always drawn. A negative angle counts as positive, and its end is joined to the centre.
     */
    public static void arc(
            Surface target, int x, int y, int radius, double aspect, double start, double end, int colour) {
        if (radius >= 0) {
            target.workspace().ellipse().withAspect(x, y, radius, aspect).drawArc(start, end, colour);
        }
    }

    /** Fills the circle that {@link #circle} outlines. */
    public static void fillCircle(Surface target, int x, int y, int radius, int colour) {
        fillEllipse(target, x, y, radius, radius, Brush.solid(colour));
    }

    /** Fills that circle with a brush. */
    public static void fillCircle(Surface target, int x, int y, int radius, Brush brush) {
        fillEllipse(target, x, y, radius, radius, brush);
    }

    /** Fills the ellipse that {@link #ellipse} outlines. */
    public static void fillEllipse(Surface target, int x, int y, int radiusX, int radiusY, int colour) {
        fillEllipse(target, x, y, radiusX, radiusY, Brush.solid(colour));
    }

    /** Fills that ellipse with a brush. */
    public static void fillEllipse(Surface target, int x, int y, int radiusX, int radiusY, Brush brush) {
        if (radiusX >= 0 && radiusY >= 0) {
            target.workspace().ellipse().withRadii(x, y, radiusX, radiusY).fill(brush);
        }
    }

    /** Fills a triangle, as {@link #fillPolygon} does. */
    public static void fillTriangle(Surface target, int x1, int y1, int x2, int y2, int x3, int y3, int colour) {
        fillTriangle(target, x1, y1, x2, y2, x3, y3, Brush.solid(colour));
    }

    /** Fills a triangle with a brush. */
    public static void fillTriangle(Surface target, int x1, int y1, int x2, int y2, int x3, int y3, Brush brush) {
        target.workspace().polygons().fillTriangle(x1, y1, x2, y2, x3, y3, brush);
    }

    /** Draws the lines from each corner to the next, and back to the first. */
    public static void polygon(Surface target, int[] xs, int[] ys, int colour) {
        Polygons.checkCorners(xs, ys);
        for (int i = 0, before = xs.length - 1; i < xs.length; before = i++) {
            line(target, xs[before], ys[before], xs[i], ys[i], colour);
        }
    }

    /**
     * Fills the pixels whose centres are inside a polygon by the even-odd rule. Corners lie between pixels, as in {@link
     * Surface#fill}: the square from (0, 0) to (4, 4) has 16 pixels, and polygons that share an edge meet exactly.
     */
    public static void fillPolygon(Surface target, int[] xs, int[] ys, int colour) {
        fillPolygon(target, xs, ys, Brush.solid(colour));
    }

    /** Fills a polygon with a brush. */
    public static void fillPolygon(Surface target, int[] xs, int[] ys, Brush brush) {
        Polygons.checkCorners(xs, ys);
        target.workspace().polygons().fill(xs, ys, brush);
    }

    /** Recolours the pixel at (x, y) and all of its colour that are joined to it by their sides. */
    public static void floodFill(Surface target, int x, int y, int colour) {
        floodFill(target, x, y, Brush.solid(colour));
    }

    /** Fills the same area with a brush. */
    public static void floodFill(Surface target, int x, int y, Brush brush) {
        target.workspace().flood().fillColour(x, y, brush);
    }

    /**
     * Fills from (x, y) up to a border colour, over all other colours, as QBasic's PAINT does. Like PAINT, it does not
     * go on through a stretch of a row that already has the brush's colours, unless those are all 0.
     */
    public static void paint(Surface target, int x, int y, Brush brush, int borderColour) {
        paint(target, x, y, brush, borderColour, Brush.solid(0));
    }

    /** Paints, and goes on through finished stretches that also match {@code background}. */
    public static void paint(Surface target, int x, int y, Brush brush, int borderColour, Brush background) {
        target.workspace().flood().fillToBorder(x, y, brush, borderColour, background);
    }
}
