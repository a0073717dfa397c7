package nibblit.raster;

import static nibblit.raster.StretchAxis.FRACTION_BITS;

import java.util.function.Consumer;
import nibblit.raster.clip.Area;
import nibblit.raster.trace.Footprint;

/**
 * Tells the inspector which pixels of its rectangle an operation reached, and where each came from. Each call goes before
 * the operation's event, and costs one test unless the target is being inspected. A reader of the drawing code can skip them.
 */
final class Footprints {
    private Footprints() {}

    static void line(Surface target, long x1, long y1, long x2, long y2, int style) {
        if (target.watchers.isTraced()) {
            drawnAgain(target, "Line", twin -> Lines.line(twin, x1, y1, x2, y2, 1, style));
        }
    }

    static void box(Surface target, int x1, int y1, int x2, int y2, int style) {
        if (target.watchers.isTraced()) {
            drawnAgain(target, "Box", twin -> Lines.box(twin, x1, y1, x2, y2, 1, style));
        }
    }

    static void frame(Surface target, int x, int y, int width, int height) {
        if (target.watchers.isTraced()) {
            drawnAgain(target, "Box", twin -> twin.box(x, y, width, height, 1));
        }
    }

    static void ellipse(Surface target, Ellipse shape) {
        if (target.watchers.isTraced()) {
            drawnAgain(target, "Ellipse", twin -> shape.on(twin).draw(1));
        }
    }

    static void arc(Surface target, Ellipse shape, double start, double end) {
        if (target.watchers.isTraced()) {
            drawnAgain(target, "Arc", twin -> shape.on(twin).drawArc(start, end, 1));
        }
    }

    static void filledEllipse(Surface target, Ellipse shape) {
        if (target.watchers.isTraced()) {
            drawnAgain(target, "Filled ellipse", twin -> shape.on(twin).fill(Brush.WHITE));
        }
    }

    static void polygon(Surface target, int[] xs, int[] ys) {
        if (target.watchers.isTraced()) {
            String name = xs.length == 3 ? "Filled triangle" : "Filled polygon";
            drawnAgain(target, name, twin -> Shapes.fillPolygon(twin, xs, ys, 1));
        }
    }

    /** The line from {@code start} up to {@code end} has its corner at (x, y). */
    static void text(Surface target, Font font, CharSequence text, int start, int end, long x, long y, int paper) {
        if (target.watchers.isTraced()) {
            CharSequence line = text.subSequence(start, end);
            drawnAgain(target, "Text", twin -> font.drawLines(twin, line, x, y, false, 1, paper < 0 ? paper : 1));
        }
    }

    /** A shape is drawn once more on a blank, which shows even the pixels that had its colour already. */
    private static void drawnAgain(Surface target, String name, Consumer<Surface> drawing) {
        target.watchers.trace(new Footprint.Shape(name, area -> {
            Surface twin = target.workspace().twin();
            twin.clip = target.clip;
            twin.fill(Area.left(area), Area.top(area), Area.width(area), Area.height(area), 0);
            drawing.accept(twin);
            return twin::pixel;
        }));
    }

    static void stretch(Surface target, Stretch stretch, int key) {
        if (target.watchers.isTraced()) {
            target.watchers.trace(new Footprint.Sampled(
                    "Stretch",
                    (x, y) -> (int) (stretch.across.sourceOf(x) >> FRACTION_BITS),
                    (x, y) -> (int) (stretch.down.sourceOf(y) >> FRACTION_BITS),
                    key));
        }
    }

    static void keyed(Surface target, int shiftX, int shiftY, int key) {
        if (target.watchers.isTraced()) {
            target.watchers.trace(new Footprint.Sampled("Put", (x, y) -> x + shiftX, (x, y) -> y + shiftY, key));
        }
    }

    /** The arguments are the {@link Rotator}'s, whose spans count from the area's corner. */
    static void turn(Surface target, long area, Spans spans, long u, long v, long du, long dv) {
        if (target.watchers.isTraced()) {
            int left = Area.left(area);
            int top = Area.top(area);
            target.watchers.trace(new Footprint.Sampled(
                    "Turn",
                    (x, y) -> Area.contains(area, x, y)
                                    && x - left >= spans.side[y - top]
                                    && x - left < spans.otherSide[y - top]
                            ? (int) ((u + (x - left) * du - (y - top) * dv) >> Rotator.FRACTION_BITS)
                            : Footprint.NONE,
                    (x, y) -> (int) ((v + (x - left) * dv + (y - top) * du) >> Rotator.FRACTION_BITS),
                    Footprint.NONE));
        }
    }

    static void select(Surface target, int shiftX, int shiftY, Surface mask, int maskX, int maskY, Rop whereClear) {
        if (target.watchers.isTraced()) {
            target.watchers.trace(new Footprint.Selected(
                    shiftX, shiftY, (x, y) -> mask.pixel(x + maskX, y + maskY), whereClear.code()));
        }
    }

    static void texels(Surface target, Texturer texturer, Spans spans, int key, ColourMap shade) {
        if (target.watchers.isTraced()) {
            target.watchers.trace(new Footprint.Textured(
                    (x, y) -> x >= spans.side[y] && x < spans.otherSide[y]
                            ? texturer.rows[texturer.rowStart(y) + x] & 255
                            : Footprint.NONE,
                    key,
                    !shade.equals(ColourMap.UNCHANGED)));
        }
    }
}
