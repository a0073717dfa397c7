package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import org.junit.jupiter.api.Test;

class TexturesTest {
    private static final Surface WHITE = Surface.parse("f");
    private static final double[] WILD = {
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        1e300,
        -1e150,
        3e9,
        -3e9,
        1e-300,
        Double.MIN_VALUE,
        0,
        -0.0,
        -1
    };

    private static Surface texture(Dice dice, Surface target) {
        return switch (dice.below(5)) {
            case 0 -> target;
            case 1, 2 -> dice.noise(1 << dice.below(8), 1 << dice.below(6), dice.depth());
            default -> dice.surface(40, 40, dice.depth());
        };
    }

    private static int texel(Surface texture, long u, long v) {
        return texture.pixel(Math.floorMod(u, texture.width()), Math.floorMod(v, texture.height()));
    }

    /** Eighths of a texel land on its edges often, which is where rounding would show. */
    @Property(seed = "1", tries = 3000)
    void aSpanMatchesTheModel(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(200, 3, dice.depth()));
        Surface texture = texture(dice, target);
        Rect row = new Rect(dice.near(target.width()), dice.around(target.height()), dice.near(400), 1);
        long u = dice.below(4000) - 2000L;
        long v = dice.below(4000) - 2000L;
        long du = dice.below(400) - 200L;
        long dv = dice.below(40) - 20L;
        int key = dice.oneIn(2) ? -1 : dice.near(4);
        ColourMap shade = dice.oneIn(2) ? ColourMap.UNCHANGED : dice.colourMap();
        Surface expected = Model.apply(target, (x, y, old) -> {
            long step = (long) x - row.x();
            int colour = texel(texture, (u + step * du) >> 3, (v + step * dv) >> 3);
            return row.contains(x, y) && colour != key ? shade.applyAsInt(colour) : old;
        });
        Textures.keyedSpan(
                target, row.x(), row.y(), row.width(), texture, key, u / 8.0, v / 8.0, du / 8.0, dv / 8.0, shade);
        Expect.samePixels(expected, target);
    }

    @Property(seed = "1", tries = 3000)
    void aFlatTriangleMatchesTheModel(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(50, 30, dice.depth()));
        Surface texture = texture(dice, target);
        double z = dice.below(3) - 1;
        Corner a = new Corner(dice.around(40), dice.around(30), z, dice.around(50), dice.around(50));
        Corner b = new Corner(dice.around(40), dice.around(30), z, dice.around(50), dice.around(50));
        Corner c = new Corner(dice.around(40), dice.around(30), z, dice.around(50), dice.around(50));
        int key = dice.oneIn(2) ? -1 : dice.near(4);
        ColourMap shade = dice.oneIn(2) ? ColourMap.UNCHANGED : dice.colourMap();
        Surface inside = new Surface(target.width(), target.height());
        Shapes.fillTriangle(inside, (int) a.x(), (int) a.y(), (int) b.x(), (int) b.y(), (int) c.x(), (int) c.y(), 1);
        // With whole corners, the sums are exact until the one division.
        Surface expected = Model.apply(target, (x, y, old) -> {
            double whole = weighed(a, b, c, x + 0.5, y + 0.5, corner -> 1);
            int colour = texel(texture, (long) Math.floor(weighed(a, b, c, x + 0.5, y + 0.5, Corner::u) / whole), (long)
                    Math.floor(weighed(a, b, c, x + 0.5, y + 0.5, Corner::v) / whole));
            return inside.pixel(x, y) == 1 && colour != key ? shade.applyAsInt(colour) : old;
        });
        Textures.keyedTriangle(target, texture, key, a, b, c, shade);
        Expect.samePixels(expected, target);
    }

    /** Weighs a value at each corner by the area of the triangle that (x, y) makes with the other two. */
    private static double weighed(Corner a, Corner b, Corner c, double x, double y, ToDoubleFunction<Corner> value) {
        return value.applyAsDouble(a) * ((b.x() - x) * (c.y() - y) - (c.x() - x) * (b.y() - y))
                + value.applyAsDouble(b) * ((c.x() - x) * (a.y() - y) - (a.x() - x) * (c.y() - y))
                + value.applyAsDouble(c) * ((a.x() - x) * (b.y() - y) - (b.x() - x) * (a.y() - y));
    }

    private static Corner deep(Dice dice) {
        double z = dice.oneIn(3) ? 1 + dice.below(200) : 1 + dice.below(300) / 100.0;
        return new Corner(
                dice.around(6000) / 100.0,
                dice.around(3000) / 100.0,
                z,
                1 + dice.below(22000) / 100.0,
                1 + dice.below(22000) / 100.0);
    }

    /** Each texel's colour is its own column or row, so the picture says where every pixel was fetched from. */
    @Property(seed = "1", tries = 1000)
    void perspectiveStraysByLessThanAPixel(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        boolean across = dice.oneIn(2);
        int side = dice.oneIn(2) ? 256 : 230;
        Surface texture = new Surface(side, side, 8);
        for (int line = 0; line < side; line++) {
            texture.fill(across ? line : 0, across ? 0 : line, across ? 1 : side, across ? side : 1, line);
        }
        Corner a = deep(dice);
        Corner b = deep(dice);
        Corner c = deep(dice);
        Surface target = new Surface(60, 30, 8);
        Textures.triangle(target, texture, a, b, c);
        Surface flat = new Surface(60, 30);
        Textures.triangle(flat, WHITE, flattened(a), flattened(b), flattened(c));
        Model.apply(target, (x, y, colour) -> {
            assertEquals(flat.pixel(x, y) != 0, colour != 0);
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (double stray : new double[] {-0.85, 0, 0.85}) {
                double exact = weighed(
                                a,
                                b,
                                c,
                                x + 0.5 + stray,
                                y + 0.5,
                                corner -> (across ? corner.u() : corner.v()) / corner.z())
                        / weighed(a, b, c, x + 0.5 + stray, y + 0.5, corner -> 1 / corner.z());
                least = Math.min(least, exact);
                most = Math.max(most, exact);
            }
            assertTrue(colour == 0 || (colour > least - 1.001 && colour < most + 0.001), colour + " at " + x + "," + y);
            return colour;
        });
    }

    private static Corner flattened(Corner corner) {
        return new Corner(corner.x(), corner.y(), 0, 0);
    }

    @Property(seed = "1", tries = 1500)
    void clipsKeysAndShadesMoveNoTexel(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.noise(60, 30, dice.depth()));
        Surface texture = texture(dice, target);
        Corner a = deep(dice);
        Corner b = deep(dice);
        Corner c = deep(dice);
        Surface inside = new Surface(60, 30);
        Surface whole = new Surface(60, 30, 8);
        Textures.triangle(inside, WHITE, a, b, c);
        Textures.triangle(whole, texture, a, b, c);
        int key = dice.below(3) - 1;
        ColourMap shade = dice.oneIn(2) ? ColourMap.UNCHANGED : dice.colourMap();
        Surface expected = Model.apply(
                target,
                (x, y, old) -> inside.pixel(x, y) == 0 || whole.pixel(x, y) == key
                        ? old
                        : shade.applyAsInt(whole.pixel(x, y)));
        Textures.keyedTriangle(target, texture, key, a, b, c, shade);
        Expect.samePixels(expected, target);
    }

    @Property(seed = "1", tries = 200)
    void aMeshCoversEveryPixelOnce(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        // Halves put centres on edges and corners, and thirds cannot be held exactly.
        int parts = dice.pick(new Integer[] {1, 2, 3, 1000});
        Corner[][] grid = new Corner[6][6];
        for (int at = 0; at < 36; at++) {
            int column = at % 6;
            int row = at / 6;
            grid[row][column] = new Corner(
                    12 * column - 8 + dice.below(3 * parts) / (double) parts,
                    12 * row - 8 + dice.below(3 * parts) / (double) parts,
                    1 + dice.below(3),
                    0,
                    0);
        }
        Surface counts = new Surface(48, 48);
        for (int at = 0; at < 50; at++) {
            int column = at / 2 % 5;
            int row = at / 10;
            Surface one = new Surface(48, 48);
            Textures.triangle(
                    one, WHITE, grid[row][column], grid[row + at % 2][column + 1 - at % 2], grid[row + 1][column + 1]);
            counts = Model.apply(counts, (x, y, count) -> count + one.pixel(x, y) / 15);
        }
        Expect.samePixels(Model.apply(counts, (x, y, count) -> 1), counts);
    }

    @Test
    void twoTrianglesCopyAPictureExactly() {
        for (int side : new int[] {64, 61}) {
            Surface picture = new Dice(side).noise(side, side, 4);
            Surface target = new Surface(side, side);
            Corner first = new Corner(0, 0, 0, 0);
            Corner last = new Corner(side, side, side, side);
            Textures.triangle(target, picture, first, new Corner(side, 0, side, 0), last);
            Textures.keyedTriangle(target, picture, 0, first, new Corner(0, side, 0, side), last);
            Expect.samePixels(picture, target);
        }
    }

    @Property(seed = "1", tries = 300)
    void perspectiveShowsNoTexelFromOutsideTheCorners(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface sheet = new Surface(128, 128);
        sheet.clear(15);
        sheet.fill(32, 32, 64, 64, 1);
        Surface target = new Surface(60, 30);
        Textures.triangle(
                target,
                sheet,
                onTexture(deep(dice), 32, 32),
                onTexture(deep(dice), 95.999, 32),
                onTexture(deep(dice), 95.999, 95.999));
        assertEquals(-1, target.toText().indexOf('f'));
    }

    private static Corner onTexture(Corner corner, double u, double v) {
        return new Corner(corner.x(), corner.y(), corner.z(), u, v);
    }

    @Test
    void aRampOnTheTexturesTopEdgeStaysInItsRow() {
        Surface ramps = Surface.parse("1234", "ffff");
        Surface target = new Surface(90, 60);
        Textures.triangle(
                target, ramps, new Corner(1, 2, 1, 0, 0), new Corner(88, 9, 3, 4, 0), new Corner(30, 59, 7, 2, 0));
        assertEquals(
                List.of(true, false),
                List.of(target.toText().contains("4"), target.toText().contains("f")));
    }

    @Property(seed = "1", tries = 4000)
    void anyNumbersAreSafe(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        double[] n = new double[15];
        boolean finite = true;
        for (int i = 0; i < n.length; i++) {
            n[i] = dice.oneIn(6) ? WILD[dice.below(WILD.length)] : i % 5 == 2 ? 1 + dice.below(2) : dice.around(20);
            finite &= Double.isFinite(n[i]);
        }
        Surface target = dice.clipped(new Surface(20, 20));
        List<Rect> told = new ArrayList<>();
        target.watch(event -> told.add(new Rect(event.x(), event.y(), event.width(), event.height())));
        Textures.keyedTriangle(
                target,
                dice.oneIn(2) ? WHITE : Surface.parse("ff", "ff"),
                dice.below(2) - 1,
                new Corner(n[0], n[1], n[2], n[3], n[4]),
                new Corner(n[5], n[6], n[7], n[8], n[9]),
                new Corner(n[10], n[11], n[12], n[13], n[14]));
        assertTrue(finite || told.isEmpty());
        int triangles = told.size();
        Textures.span(target, dice.near(20), dice.near(20), dice.near(20), WHITE, n[0], n[1], n[2], n[3]);
        assertTrue(Double.isFinite(n[0] / 4 + n[1] / 4 + n[2] / 4 + n[3] / 4) || told.size() == triangles);
        Surface expected = new Surface(20, 20);
        expected.setClip(target.clip());
        told.forEach(area ->
                expected.put(target, area.x(), area.y(), area.width(), area.height(), area.x(), area.y(), Rop.COPY));
        Expect.samePixels(expected, target);
    }

    @Test
    void farCornersAreClippedAndThoseBehindTheEyeDrawNothing() {
        for (double far : new double[] {1e5, 3e9, 1e14}) {
            Surface target = new Surface(4, 4);
            Textures.triangle(
                    target,
                    WHITE,
                    new Corner(-far, -far, 0, 0),
                    new Corner(far, far, 0, 0),
                    new Corner(far, -far, 0, 0));
            assertEquals("ffff\n.fff\n..ff\n...f\n", target.toText());
            target.clear(0);
            Textures.triangle(
                    target, WHITE, new Corner(0, 0, 1, 0, 0), new Corner(4, 4, 0, 0, 0), new Corner(4, 0, 2, 0, 0));
            Expect.samePixels(new Surface(4, 4), target);
        }
    }

    @Test
    void theShortFormsOfASpanDraw() {
        Surface texture = Surface.parse("012");
        Surface target = Surface.parse("9999", "9999", "9999");
        Textures.span(target, 0, 0, 4, texture, 0, 0, 1, 0);
        Textures.span(target, 0, 1, 4, texture, 0, 0, -1, 0, ColourMap.of(colour -> colour + 4));
        Textures.keyedSpan(target, 0, 2, 4, texture, 0, 0, 0, 0.5, 0);
        assertEquals(".12.\n4654\n9911\n", target.toText());
    }
}
