package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import nibblit.raster.Surface;
import nibblit.raster.Transforms;
import org.junit.jupiter.api.Test;

class SpriteTest {
    @Test
    void maskKeepsTheGreenAndImageBringsTheBlue() {
        Surface screen = Surface.parse("22");
        Sprite.of(Surface.parse(".1"), Surface.parse("f.")).draw(screen, 0, 0);
        assertEquals("21\n", screen.toText());
    }

    @Test
    void blackCanBeOpaqueAndSoCanAll256Colours() {
        Sprite sprite = Sprite.keyed(Surface.parse("d.1"), 13);
        assertEquals("..1\n", sprite.image().toText());
        assertEquals("f..\n", sprite.mask().toText());
        Surface all = new Surface(256, 1, 8);
        IntStream.range(0, 256).forEach(colour -> all.setPixel(colour, 0, colour));
        Surface screen = new Dice(1).noise(256, 1, 8);
        Sprite.opaque(all).draw(screen, 0, 0);
        Expect.samePixels(all, screen);
        Expect.refusal(IllegalArgumentException.class, () -> Sprite.of(all, new Surface(256, 2)), "256x1", "256x2");
    }

    @Property(seed = "1", tries = 6000)
    void drawIsAndThenXor(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface screen = dice.clipped(dice.surface(170, 10, dice.depth()));
        Sprite sprite = dice.sprite(dice.oneIn(2) ? 40 : 170, 8, dice.oneIn(2) ? screen.depth() : dice.depth());
        int x = dice.near(screen.width() / 2);
        int y = dice.near(4);
        Surface expected = Model.apply(screen, Model.sprite(sprite, x, y));
        sprite.draw(screen, x, y);
        Expect.samePixels(expected, screen);
    }

    @Property(seed = "1", tries = 500)
    void rightAnglesAndFlipsLoseNoPixel(@ForAll long seed) {
        Sprite sprite = new Dice(seed).sprite(12, 12, 4);
        int right = sprite.width() - 1;
        int bottom = sprite.height() - 1;
        for (Function<Sprite, Surface> plane : List.<Function<Sprite, Surface>>of(Sprite::image, Sprite::mask)) {
            Surface plain = plane.apply(sprite);
            expect(plane.apply(sprite.flippedHorizontally()), (x, y, old) -> plain.pixel(right - x, y));
            expect(plane.apply(sprite.flippedVertically()), (x, y, old) -> plain.pixel(x, bottom - y));
            expect(plane.apply(sprite.rotated(90)), (x, y, old) -> plain.pixel(y, bottom - x));
            expect(plane.apply(sprite.rotated(-90)), (x, y, old) -> plain.pixel(right - y, x));
            expect(plane.apply(sprite.rotated(540)), (x, y, old) -> plain.pixel(right - x, bottom - y));
            expect(plane.apply(sprite.scaled(3)), (x, y, old) -> plain.pixel(x / 3, y / 3));
        }
        assertEquals(
                List.of(sprite.height(), sprite.width()),
                List.of(sprite.rotated(90).width(), sprite.rotated(90).height()));
        assertEquals(
                List.of(3 * sprite.width(), 3 * sprite.height()),
                List.of(sprite.scaled(3).width(), sprite.scaled(3).height()));
        assertSame(sprite, sprite.flippedHorizontally().flippedHorizontally());
    }

    private static void expect(Surface actual, Model.Rule rule) {
        Expect.samePixels(Model.apply(actual, rule), actual);
    }

    @Property(seed = "1", tries = 1000)
    void scalingAndTurningDoNotDependOnTheClip(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Sprite sprite = dice.sprite(14, 14, 4);
        Surface screen = dice.clipped(dice.surface(30, 30, 4));
        int x = dice.around(screen.width());
        int y = dice.around(screen.height());
        Sprite scaled = sprite.scaled(1 + dice.below(40), 1 + dice.below(40));
        Surface expected = Model.apply(screen, Model.sprite(scaled, x, y));
        sprite.drawScaled(screen, x, y, scaled.width(), scaled.height());
        Expect.samePixels(expected, screen);

        int degrees = dice.below(720) - 360;
        Sprite turned = sprite.rotated(degrees);
        expected = Model.apply(screen, Model.sprite(turned, x - turned.width() / 2, y - turned.height() / 2));
        sprite.drawRotated(screen, x, y, degrees);
        Expect.samePixels(expected, screen);
    }

    @Test
    void turnsClockwiseAndScalesAboutTheCentre() {
        Surface screen = new Surface(7, 7);
        Sprite.keyed(Surface.parse("..1..", "..2..", "..3..", ".....", "....."), 0)
                .drawRotated(screen, 3, 3, 45, 1.4);
        assertEquals(
                List.of(3, 2, 1, 0, 0),
                List.of(
                        screen.pixel(3, 3),
                        screen.pixel(4, 2),
                        screen.pixel(5, 1),
                        screen.pixel(2, 2),
                        screen.pixel(2, 4)));
        Expect.refusal(
                IllegalArgumentException.class, () -> Sprite.opaque(screen).rotated(Double.NaN), "NaN");
        Expect.refusal(
                IllegalArgumentException.class, () -> Sprite.opaque(screen).scaled(0), "more than 0");
    }

    @Test
    void recolouringLeavesTheBackgroundAlone() {
        Sprite sprite = Sprite.keyed(Surface.parse("d.12"), 13);
        assertEquals("..72\n", sprite.recoloured(1, 7).image().toText());
        assertEquals(".fff\n", sprite.recoloured(colour -> 15).image().toText());
        assertEquals("00 00 c8 02\n", sprite.recoloured(1, 200).image().toText());
    }

    @Property(seed = "1", tries = 3000)
    void collisionMeansASharedPixel(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Sprite one = sparse(dice);
        Sprite other = sparse(dice);
        int dx = dice.near(one.width()) - dice.below(other.width());
        int dy = dice.around(one.height()) - dice.below(other.height());
        Surface mask = one.mask();
        Surface otherMask = other.mask();
        boolean shared = IntStream.range(0, one.width() * one.height())
                .anyMatch(at -> mask.pixel(at % one.width(), at / one.width()) == 0
                        && Model.pixel(otherMask, (long) (at % one.width()) - dx, (long) (at / one.width()) - dy) == 0);
        assertEquals(shared, one.collides(0, 5, other, dx, 5 + dy));
        assertEquals(mask.pixel(dx, dy) == 0, one.covers(dx, dy));
    }

    private static Sprite sparse(Dice dice) {
        Surface picture = dice.surface(90, 5, 4);
        Transforms.remap(picture, colour -> colour < 3 ? 1 : 0);
        return Sprite.keyed(picture, 0);
    }
}
