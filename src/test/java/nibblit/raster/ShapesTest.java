package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import org.junit.jupiter.api.Test;

class ShapesTest {
    @Test
    void linesLeanAsQBasicsDo() {
        Surface surface = new Surface(5, 2);
        Shapes.line(surface, 4, 1, 0, 0, 14);
        assertEquals("e....\n.eeee\n", surface.toText());
    }

    @Property(seed = "1", tries = 2000)
    void aFilledEllipseIsItsOutlineWithEachRowJoined(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        int radiusX = dice.below(40);
        int radiusY = dice.oneIn(2) ? radiusX : dice.below(40);
        Surface outline = new Surface(81, 81);
        Shapes.ellipse(outline, 40, 40, radiusX, radiusY, 1);
        int x = dice.around(60);
        int y = dice.around(60);
        Surface target = dice.clipped(dice.noise(60, 60, 4));
        Brush brush = dice.brush();
        Surface expected = Model.apply(
                target,
                (column, row, old) -> IntStream.rangeClosed(Math.abs(column - x), 40)
                                .anyMatch(out -> outline.pixel(40 + out, 40 + row - y) == 1)
                        ? brush.colourAt(column, row)
                        : old);
        Shapes.fillEllipse(target, x, y, radiusX, radiusY, brush);
        Expect.samePixels(expected, target);

        expected =
                Model.apply(target, (column, row, old) -> outline.pixel(40 + column - x, 40 + row - y) == 1 ? 9 : old);
        Shapes.ellipse(target, x, y, radiusX, radiusY, 9);
        Expect.samePixels(expected, target);
    }

    @Property(seed = "1", tries = 1500)
    void polygonsHoldThePixelsWhoseCentresAreInside(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(140, 12, 4));
        int[] xs = IntStream.range(0, 3 + dice.below(4))
                .map(corner -> dice.near(target.width()))
                .toArray();
        int[] ys = IntStream.of(xs).map(corner -> dice.near(target.height())).toArray();
        Surface expected = Model.apply(target, (x, y, old) -> isInside(xs, ys, x, y) ? 7 : old);
        if (xs.length == 3) {
            Shapes.fillTriangle(target, xs[0], ys[0], xs[1], ys[1], xs[2], ys[2], 7);
        } else {
            Shapes.fillPolygon(target, xs, ys, 7);
        }
        Expect.samePixels(expected, target);
    }

    private static boolean isInside(int[] xs, int[] ys, int x, int y) {
        boolean inside = false;
        for (int i = 0, j = xs.length - 1; i < xs.length; j = i++) {
            int top = ys[i] < ys[j] ? i : j;
            int bottom = i + j - top;
            if (ys[top] <= y && y < ys[bottom]) {
                BigInteger edge = BigInteger.valueOf(2L * y + 1 - 2L * ys[top])
                        .multiply(BigInteger.valueOf((long) xs[bottom] - xs[top]));
                BigInteger centre = BigInteger.valueOf(2L * x + 1 - 2L * xs[top])
                        .multiply(BigInteger.valueOf((long) ys[bottom] - ys[top]));
                inside ^= edge.compareTo(centre) <= 0;
            }
        }
        return inside;
    }

    @Test
    void polygonOutlinesJoinUp() {
        Surface surface = new Surface(4, 4);
        Shapes.polygon(surface, new int[] {0, 3, 3}, new int[] {0, 0, 3}, 1);
        assertEquals("1111\n.1.1\n..11\n...1\n", surface.toText());
        Expect.refusal(
                IllegalArgumentException.class,
                () -> Shapes.fillPolygon(surface, new int[2], new int[3], 1),
                "2 x values");
    }

    @Property(seed = "1", tries = 1000)
    void floodFillReachesJustWhatIsJoined(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Surface target = dice.surface(150, 14, 4);
        int walls = 1 + dice.below(7);
        Transforms.remap(target, colour -> colour < walls ? 1 : 0);
        dice.clipped(target);
        for (int again = 0; again < 2; again++) {
            int startX = dice.below(target.width());
            int startY = dice.below(target.height());
            Brush brush = dice.brush();
            Set<List<Integer>> joined = joined(target, startX, startY);
            Surface expected =
                    Model.apply(target, (x, y, old) -> joined.contains(List.of(x, y)) ? brush.colourAt(x, y) : old);
            Shapes.floodFill(target, startX, startY, brush);
            Expect.samePixels(expected, target);
        }
    }

    private static Set<List<Integer>> joined(Surface surface, int startX, int startY) {
        Set<List<Integer>> joined = new HashSet<>();
        Deque<List<Integer>> waiting = new ArrayDeque<>(List.of(List.of(startX, startY)));
        while (!waiting.isEmpty()) {
            int x = waiting.peek().get(0);
            int y = waiting.remove().get(1);
            if (surface.clip().contains(x, y)
                    && surface.pixel(x, y) == surface.pixel(startX, startY)
                    && joined.add(List.of(x, y))) {
                waiting.addAll(List.of(List.of(x - 1, y), List.of(x + 1, y), List.of(x, y - 1), List.of(x, y + 1)));
            }
        }
        return joined;
    }

    @Test
    void paintFindsItsWayThroughALargeMaze() {
        Surface maze = new Surface(2001, 2000);
        for (int x = 1; x < maze.width(); x += 2) {
            maze.fill(x, x / 2 % 2, 1, maze.height() - 1, 4);
        }
        Shapes.paint(maze, 0, 0, Brush.solid(2), 4);
        assertEquals(2, maze.pixel(2000, 1000));
        assertEquals(4, maze.pixel(1999, 1000));
    }

    @Test
    void hugeShapesAreCutToWhatIsVisible() {
        Surface surface = new Surface(4, 3);
        Shapes.line(surface, Integer.MIN_VALUE, 0, Integer.MAX_VALUE, 0, 1);
        Shapes.circle(surface, 1, 1_000_000_002, 1_000_000_000, 2);
        assertEquals("1111\n....\n2222\n", surface.toText());
        Shapes.fillCircle(surface, 0, 0, Integer.MAX_VALUE, 3);
        assertEquals("3333\n".repeat(3), surface.toText());
    }

    @Test
    void ditherCoversItsShare() {
        for (int cells = 0; cells <= 64; cells++) {
            Brush brush = Brush.dither(0, 1, cells / 64.0);
            assertEquals(
                    cells,
                    IntStream.range(0, 64)
                            .map(at -> brush.colourAt(at % 8, at / 8))
                            .sum());
        }
        Surface surface = new Surface(4, 2);
        surface.fill(0, 0, 4, 2, Brush.dither(1, 2, 0.5));
        assertEquals("2121\n1212\n", surface.toText());
    }

    @Test
    void aWholeDiscIsTheSameAsItsClippedParts() {
        for (int radius = 0; radius <= 130; radius++) {
            int side = 2 * radius + 1;
            Surface whole = new Surface(side, side);
            Shapes.fillCircle(whole, radius, radius, radius, 1);
            Surface parts = new Surface(side, side);
            for (int left : new int[] {0, radius}) {
                parts.setClip(left, 0, radius + 1, side);
                Shapes.fillCircle(parts, radius, radius, radius, 1);
            }
            Expect.samePixels(parts, whole);
        }
    }
}
