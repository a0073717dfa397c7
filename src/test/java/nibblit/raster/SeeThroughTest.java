package nibblit.raster;

import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;

/** Brushes that tint or blend, in everything that takes a brush. */
class SeeThroughTest {
    /** A brush, and what it should paint over each pixel. */
    private record Paint(Brush brush, Model.Rule rule) {}

    private static Paint paint(Dice dice, int depth) {
        if (dice.oneIn(2)) {
            ColourMap map = dice.colourMap();
            return new Paint(Brush.tint(map), (x, y, old) -> map.applyAsInt(old));
        }
        BlendTable table = dice.blendTable();
        Brush own = dice.brush();
        return new Paint(
                own.blended(table).shifted(3, 1),
                (x, y, old) -> table.apply(own.colourAt(x - 3, y - 1) % (1 << depth), old));
    }

    private interface Shape {
        void draw(Surface target, Brush brush);
    }

    private static Shape shape(Dice dice, int width, int height) {
        int[] xs = {dice.near(width), dice.near(width), dice.near(width), dice.near(width), dice.near(width)};
        int[] ys = {dice.near(height), dice.near(height), dice.near(height), dice.near(height), dice.near(height)};
        return switch (dice.below(6)) {
            case 0 -> (target, brush) -> target.fill(xs[0], ys[0], xs[1], ys[1], brush);
            case 1 -> (target, brush) -> target.box(xs[0], ys[0], xs[1] / 4, ys[1] / 2, brush);
            case 2 -> (target, brush) -> Shapes.fillCircle(target, xs[0], ys[0], ys[1] / 2, brush);
            case 3 -> (target, brush) -> Shapes.fillEllipse(target, xs[0], ys[0], xs[1], ys[1], brush);
            case 4 -> (target, brush) -> Shapes.fillTriangle(target, xs[0], ys[0], xs[1], ys[1], xs[2], ys[2], brush);
            default -> (target, brush) -> Shapes.fillPolygon(target, xs, ys, brush);
        };
    }

    @Property(seed = "1", tries = 1500)
    void aShapePaintsEachOfItsPixelsOnce(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(90, 24, dice.depth()));
        Shape shape = shape(dice, target.width(), target.height());
        Surface covered = new Surface(target.width(), target.height());
        shape.draw(covered, Brush.solid(1));
        Paint paint = paint(dice, target.depth());
        check(
                target,
                (x, y, old) -> covered.pixel(x, y) == 1 ? paint.rule.colour(x, y, old) : old,
                drawn -> shape.draw(drawn, paint.brush));
    }

    @Property(seed = "1", tries = 500)
    void aFloodPaintsEachOfItsPixelsOnce(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target =
                dice.clipped(Surface.of(40, 12, 4, dice.noise(40, 12, 2).getPixels()));
        boolean toBorder = dice.oneIn(2);
        Transforms.remap(target, colour -> toBorder || colour == 3 ? colour : 1);
        int startX = dice.around(40);
        int startY = dice.around(12);
        Shape flood = (surface, brush) -> {
            if (toBorder) {
                Shapes.paint(surface, startX, startY, brush, 3);
            } else {
                Shapes.floodFill(surface, startX, startY, brush);
            }
        };
        Surface covered = target.copy();
        covered.setClip(target.clip());
        flood.draw(covered, Brush.solid(9));
        Paint paint = paint(dice, target.depth());
        check(
                target,
                (x, y, old) -> covered.pixel(x, y) == 9 ? paint.rule.colour(x, y, old) : old,
                drawn -> flood.draw(drawn, paint.brush));
    }

    @Property(seed = "1", tries = 500)
    void anOperationTakesWhatTheBrushWouldPaint(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.noise(40, 6, dice.depth()));
        Surface source = dice.noise(30, 4, target.depth());
        Surface mask = dice.noise(30, 4, 1);
        Rop rop = Rop.of(dice.below(256));
        Rop other = dice.oneIn(2) ? rop : Rop.of(dice.below(256));
        Paint paint = paint(dice, target.depth());
        check(
                target,
                (x, y, old) -> source.pixel(x - 3, y - 1) < 0
                        ? old
                        : Model.rop(
                                (mask.pixel(x - 3, y - 1) == 1 ? rop : other).code(),
                                paint.rule.colour(x, y, old),
                                source.pixel(x - 3, y - 1),
                                old),
                drawn -> {
                    if (rop == other) {
                        drawn.put(source, 0, 0, 30, 4, 3, 1, rop, paint.brush);
                    } else {
                        Transforms.select(drawn, 3, 1, 30, 4, source, 0, 0, mask, 0, 0, rop, other, paint.brush);
                    }
                });
    }

    @Property(seed = "1", tries = 1000)
    void aBoxIsTheOutermostPixelsOfAFill(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(30, 12, dice.depth()));
        Rect box = new Rect(dice.near(20), dice.near(8), dice.near(20), dice.near(8));
        check(
                target,
                (x, y, old) ->
                        box.contains(x, y) && !(box.contains(x - 1, y - 1) && box.contains(x + 1, y + 1)) ? 201 : old,
                drawn -> drawn.box(box.x(), box.y(), box.width(), box.height(), 201));
    }

    private static void check(Surface target, Model.Rule rule, Consumer<Surface> drawing) {
        Surface expected = Model.apply(target, rule);
        drawing.accept(target);
        Expect.samePixels(expected, target);
    }
}
