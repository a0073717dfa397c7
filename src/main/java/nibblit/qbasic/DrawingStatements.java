package nibblit.qbasic;

import nibblit.file.pc.GetArray;
import nibblit.machine.Machine;
import nibblit.raster.Brush;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.text.Cp437;

/** PSET, LINE, CIRCLE, PAINT and DRAW. */
abstract class DrawingStatements extends ViewStatements {
    /** LINE's outline of a box. */
    public static final Box B = Box.B;

    /** LINE's filled box. */
    public static final Box BF = Box.BF;

    private static final float FULL_TURN = 6.283186f;
    private static final int MAX_TILE_BYTES = 256;

    DrawingStatements(Machine machine) {
        super(machine);
    }

    /** {@code PSET (x, y)}. */
    public void pset(double x, double y) {
        pset(x, y, OMIT);
    }

    /** {@code PSET (x, y), colour}. */
    public void pset(double x, double y, double colour) {
        viewport.moveTo(x, y);
        plot(colour);
    }

    /** {@code PSET STEP(x, y)}. */
    public void pset(Point point) {
        pset(point, OMIT);
    }

    /** {@code PSET STEP(x, y), colour}. */
    public void pset(Point point, double colour) {
        viewport.moveTo(point);
        plot(colour);
    }

    private void plot(double colour) {
        video.canvas().setPixel(viewport.x, viewport.y, video.use(colour));
        clock.spend(Work.PIXEL);
    }

    /** {@code PRESET (x, y)}: sets a pixel to the background. */
    public void preset(double x, double y) {
        pset(x, y, 0);
    }

    /** {@code PRESET (x, y), colour}. */
    public void preset(double x, double y, double colour) {
        pset(x, y, colour == OMIT ? 0 : colour);
    }

    /** {@code PRESET STEP(x, y)}. */
    public void preset(Point point) {
        pset(point, 0);
    }

    /** {@code PRESET STEP(x, y), colour}. */
    public void preset(Point point, double colour) {
        pset(point, colour == OMIT ? 0 : colour);
    }

    /** {@code LINE (x1, y1)-(x2, y2)}. */
    public void line(double x1, double y1, double x2, double y2) {
        line(x1, y1, x2, y2, OMIT);
    }

    /** {@code LINE (x1, y1)-(x2, y2), colour}. */
    public void line(double x1, double y1, double x2, double y2, double colour) {
        line(x1, y1, x2, y2, colour, Box.NONE);
    }

    /** {@code LINE (x1, y1)-(x2, y2), colour, B} or {@code BF}. */
    public void line(double x1, double y1, double x2, double y2, double colour, Box box) {
        line(x1, y1, x2, y2, colour, box, Shapes.SOLID);
    }

    /** {@code LINE (x1, y1)-(x2, y2), colour, B, style}. {@link Box#NONE} leaves the B out. */
    public void line(double x1, double y1, double x2, double y2, double colour, Box box, int style) {
        viewport.moveTo(x1, y1);
        int fromX = viewport.x;
        int fromY = viewport.y;
        viewport.moveTo(x2, y2);
        join(fromX, fromY, colour, box, style);
    }

    /** {@code LINE (x1, y1)-STEP(dx, dy)}, with STEP on either point. */
    public void line(Point from, Point to) {
        line(from, to, OMIT);
    }

    /** {@code LINE (x1, y1)-STEP(dx, dy), colour}. */
    public void line(Point from, Point to, double colour) {
        line(from, to, colour, Box.NONE);
    }

    /** {@code LINE (x1, y1)-STEP(dx, dy), colour, B} or {@code BF}. */
    public void line(Point from, Point to, double colour, Box box) {
        line(from, to, colour, box, Shapes.SOLID);
    }

    /** {@code LINE (x1, y1)-STEP(dx, dy), colour, B, style}. */
    public void line(Point from, Point to, double colour, Box box, int style) {
        viewport.moveTo(from);
        lineTo(to, colour, box, style);
    }

    /** {@code LINE -(x, y)}. */
    public void lineTo(double x, double y) {
        lineTo(x, y, OMIT);
    }

    /** {@code LINE -(x, y), colour}. */
    public void lineTo(double x, double y, double colour) {
        lineTo(at(x, y), colour);
    }

    /** {@code LINE -(x, y), colour, B} or {@code BF}. */
    public void lineTo(double x, double y, double colour, Box box) {
        lineTo(at(x, y), colour, box);
    }

    /** {@code LINE -STEP(dx, dy)}. */
    public void lineTo(Point to) {
        lineTo(to, OMIT);
    }

    /** {@code LINE -STEP(dx, dy), colour}. */
    public void lineTo(Point to, double colour) {
        lineTo(to, colour, Box.NONE);
    }

    /** {@code LINE -STEP(dx, dy), colour, B} or {@code BF}. */
    public void lineTo(Point to, double colour, Box box) {
        lineTo(to, colour, box, Shapes.SOLID);
    }

    /** {@code LINE -STEP(dx, dy), colour, B, style}. */
    public void lineTo(Point to, double colour, Box box, int style) {
        int fromX = viewport.x;
        int fromY = viewport.y;
        viewport.moveTo(to);
        join(fromX, fromY, colour, box, style);
    }

    private void join(int fromX, int fromY, double colour, Box box, int style) {
        Surface page = video.canvas();
        int x = viewport.x;
        int y = viewport.y;
        int ink = video.use(colour);
        int dashes = style == OMIT ? Shapes.SOLID : style;
        switch (box) {
            case NONE -> Shapes.line(page, fromX, fromY, x, y, ink, dashes);
            case B -> Shapes.box(page, fromX, fromY, x, y, ink, dashes);
            case BF ->
                page.fill(
                        Math.min(fromX, x), Math.min(fromY, y), Math.abs(x - fromX) + 1, Math.abs(y - fromY) + 1, ink);
        }
        clock.spend(box == Box.BF ? Work.ofArea(Math.abs(x - fromX), Math.abs(y - fromY)) : Work.LINE);
    }

    /** {@code CIRCLE (x, y), radius}. */
    public void circle(double x, double y, double radius) {
        circle(x, y, radius, OMIT);
    }

    /** {@code CIRCLE (x, y), radius, colour}. */
    public void circle(double x, double y, double radius, double colour) {
        circle(x, y, radius, colour, OMIT, OMIT);
    }

    /** {@code CIRCLE (x, y), radius, colour, start, end}, in radians. A negative angle is joined to the centre. */
    public void circle(double x, double y, double radius, double colour, double start, double end) {
        circle(x, y, radius, colour, start, end, OMIT);
    }

    /** {@code CIRCLE (x, y), radius, colour, start, end, aspect}. */
    public void circle(double x, double y, double radius, double colour, double start, double end, double aspect) {
        circle(at(x, y), radius, colour, start, end, aspect);
    }

    /** {@code CIRCLE STEP(x, y), radius}. */
    public void circle(Point centre, double radius) {
        circle(centre, radius, OMIT);
    }

    /** {@code CIRCLE STEP(x, y), radius, colour}. */
    public void circle(Point centre, double radius, double colour) {
        circle(centre, radius, colour, OMIT, OMIT, OMIT);
    }

    /** {@code CIRCLE STEP(x, y), radius, colour, start, end}. */
    public void circle(Point centre, double radius, double colour, double start, double end) {
        circle(centre, radius, colour, start, end, OMIT);
    }

    /** {@code CIRCLE STEP(x, y), radius, colour, start, end, aspect}. */
    public void circle(Point centre, double radius, double colour, double start, double end, double aspect) {
        Surface page = video.canvas();
        if (radius < 0) {
            throw BasicError.illegal("CIRCLE's radius cannot be " + Numbers.brief(radius));
        }
        double first = angle(start, 0);
        double last = angle(end, 2 * Math.PI);
        int pixels = viewport.physicalRadius(radius);
        double shape = aspect == OMIT ? video.screen.aspect() : (float) aspect;
        if (shape < 0) {
            // Only the low byte of 256 times the aspect counts, so -1.57 flattens as 0.43 does.
            shape = 1 + shape % 1;
        }
        viewport.moveTo(centre);
        if (start == OMIT && end == OMIT) {
            Shapes.circle(page, viewport.x, viewport.y, pixels, shape, video.use(colour));
        } else {
            Shapes.arc(page, viewport.x, viewport.y, pixels, shape, first, last, video.use(colour));
        }
        clock.spend(Work.LINE);
    }

    private static double angle(double radians, double otherwise) {
        if (radians != OMIT && !(Math.abs((float) radians) <= FULL_TURN)) {
            throw BasicError.illegal(
                    "CIRCLE's angles are radians from -6.283185 to 6.283185, not " + Numbers.brief(radians));
        }
        return radians == OMIT ? otherwise : (float) radians;
    }

    /** {@code PAINT (x, y)}. */
    public void paint(double x, double y) {
        paint(x, y, OMIT);
    }

    /** {@code PAINT (x, y), colour}: fills up to a border of that same colour. */
    public void paint(double x, double y, double colour) {
        paint(x, y, colour, OMIT);
    }

    /** {@code PAINT (x, y), colour, border}. */
    public void paint(double x, double y, double colour, double border) {
        paint(at(x, y), colour, border);
    }

    /** {@code PAINT STEP(x, y), colour}. */
    public void paint(Point seed, double colour) {
        paint(seed, colour, OMIT);
    }

    /** {@code PAINT (x, y), tile$}: fills up to a border of the foreground colour. */
    public void paint(double x, double y, String tile) {
        paint(x, y, tile, OMIT);
    }

    /** {@code PAINT STEP(x, y), colour, border}. */
    public void paint(Point seed, double colour, double border) {
        if (flood(seed, Brush.solid(video.colour(colour)), border == OMIT ? colour : border, Brush.solid(0))) {
            video.use(colour);
        }
    }

    /** {@code PAINT (x, y), tile$, border}. Make the tile with {@link QBasic#chr}. */
    public void paint(double x, double y, String tile, double border) {
        paint(at(x, y), tile, border, "");
    }

    /** {@code PAINT STEP(x, y), tile$, border, background$}. An empty background is one left out. */
    public void paint(Point seed, String tile, double border, String background) {
        flood(seed, brush(tile), border, background.isEmpty() ? Brush.solid(0) : brush(background));
    }

    /** A seed outside the viewport changes nothing, not even the last point. Tells whether it was inside. */
    private boolean flood(Point seed, Brush brush, double border, Brush background) {
        Surface page = video.canvas();
        int lastX = viewport.x;
        int lastY = viewport.y;
        viewport.moveTo(seed);
        boolean inside = viewport.bounds.contains(viewport.x, viewport.y);
        if (inside) {
            Shapes.paint(page, viewport.x, viewport.y, brush, video.colour(border), background);
        } else {
            viewport.x = lastX;
            viewport.y = lastY;
        }
        clock.spend(Work.SCREEN);
        return inside;
    }

    private Brush brush(String tile) {
        Numbers.within("the length of PAINT's tile", tile.length(), 1, MAX_TILE_BYTES);
        byte[] rows = new byte[tile.length()];
        for (int at = 0; at < rows.length; at++) {
            rows[at] = (byte) Cp437.code(tile.charAt(at));
        }
        return Brush.pattern(GetArray.of(video.screen.mode()).tile(rows)).shifted(viewport.originX, viewport.originY);
    }

    /** {@code DRAW commands$}. Join variables into the string, in place of {@code X} and {@code =}. */
    public void draw(String commands) {
        turtle.run(commands);
    }
}
