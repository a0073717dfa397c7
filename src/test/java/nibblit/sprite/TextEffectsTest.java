package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import nibblit.raster.Font;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

/** Centred, outlined and shadowed text, in the built-in fonts and in fonts of sprites. */
class TextEffectsTest {
    private static final String TEXT = "W█_\n\n═j";

    @Property(seed = "1", tries = 600)
    void outlinesAndShadowsMatchTheModel(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(40, 40, dice.depth()));
        Font font = dice.pick(Font.values());
        int left = dice.near(20);
        int top = dice.near(20);
        int colour = dice.below(256);
        int backing = dice.below(4);
        boolean outlined = dice.oneIn(2);
        Surface ink = new Surface(24, 48, 1);
        font.draw(ink, TEXT, 0, 0, 1);
        Surface expected = Model.apply(target, (x, y, old) -> {
            boolean near = Model.pixel(ink, x - 1L - left, y - 1L - top) == 1;
            for (int i = 0; outlined && i < 9; i++) {
                near |= Model.pixel(ink, x - 1L + i % 3 - left, y - 1L + i / 3 - top) == 1;
            }
            return Model.pixel(ink, (long) x - left, (long) y - top) == 1 ? colour : near ? backing : old;
        });
        SheetFont sprites = SheetFont.of(font, colour);
        if (dice.oneIn(2)) {
            (outlined ? sprites.outlined(backing) : sprites.shadowed(backing)).draw(target, TEXT, left, top);
        } else if (outlined) {
            font.drawOutlined(target, TEXT, left, top, colour, backing);
        } else {
            font.drawShadowed(target, TEXT, left, top, colour, backing);
        }
        Expect.samePixels(expected, target);
    }

    @Property(seed = "1", tries = 300)
    void eachLineIsCentred(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(40, 30, dice.depth()));
        int centre = dice.near(40);
        Surface ink = new Surface(24, 24, 1);
        ink.text("W█_", 0, 0, 1);
        ink.text("═j", 4, 16, 1);
        Surface expected = Model.apply(target, (x, y, old) -> Model.pixel(ink, x + 12L - centre, y - 2) == 1 ? 7 : old);
        if (dice.oneIn(2)) {
            Font.CP437_8X8.drawCentred(target, TEXT, centre, 2, 7);
        } else {
            SheetFont.of(Font.CP437_8X8, 7).centred().draw(target, TEXT, centre, 2);
        }
        Expect.samePixels(expected, target);
    }

    @Test
    void anyCharactersAreDrawnWithoutAllocating() {
        Surface target = new Surface(40, 40);
        SheetFont font = SheetFont.of(Font.CP437_8X8, 7).outlined(1).centred();
        assertEquals(0, Expect.steadyAllocation(() -> {
            font.draw(target, "♥é😀", 20, 2);
            Font.CP437_8X8.drawOutlined(target, "♥é😀", 2, 20, 7, 1);
        }));
    }

    @Test
    void effectsAddUpAndAreScaledAndRecolouredWithTheFont() {
        SheetFont dots = SheetFont.of(SpriteSheet.keyed(Surface.parse("1."), 0, 2, 1), "o");
        SheetFont font = dots.centred().outlined(2).shadowed(3);
        Surface target = new Surface(6, 4);
        font.draw(target, "oo", 3, 1);
        assertEquals("22222.\n212123\n222223\n.33333\n", target.toText());
        Surface doubled = new Surface(12, 8);
        font.scaled(2).recoloured(colour -> colour + 4).draw(doubled, "oo", 6, 2);
        Expect.samePixels(
                Model.apply(
                        doubled, (x, y, old) -> target.pixel(x / 2, y / 2) == 0 ? 0 : target.pixel(x / 2, y / 2) + 4),
                doubled);
    }
}
