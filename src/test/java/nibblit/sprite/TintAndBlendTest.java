package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import nibblit.raster.BlendTable;
import nibblit.raster.ColourMap;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class TintAndBlendTest {
    @Property(seed = "1", tries = 4000)
    void drawingThroughTablesMatchesTheModel(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(90, 14, dice.depth()));
        Sprite sprite = dice.sprite(70, 12, dice.depth());
        int x = dice.near(target.width() / 2);
        int y = dice.near(target.height() / 2);
        ColourMap tint = dice.oneIn(3) ? null : dice.colourMap();
        BlendTable blend = tint != null && dice.oneIn(2) ? null : dice.blendTable();
        Surface expected = Model.apply(target, Model.sprite(sprite, x, y, tint, blend, target.depth()));
        if (blend == null) {
            sprite.drawTinted(target, x, y, tint);
        } else if (tint == null) {
            sprite.drawBlended(target, x, y, blend);
        } else {
            sprite.pixels.draw(target, x, y, tint, blend);
        }
        Expect.samePixels(expected, target);
    }

    @Test
    void aSteadyFrameOfFlashingGlassAllocatesNothing() {
        Dice dice = new Dice(1);
        Sprite sprite = Sprite.keyed(dice.noise(20, 20, 4), 0);
        ColourMap flash = dice.colourMap();
        BlendTable glass = dice.blendTable();
        for (Erase erase : Erase.values()) {
            SpriteManager sprites = new SpriteManager(new Surface(80, 60), dice.noise(80, 60, 4), erase);
            Actor[] actors = IntStream.range(0, 3)
                    .mapToObj(i -> sprites.add(sprite, 9 * i, 9))
                    .toArray(Actor[]::new);
            actors[1].setBlend(glass);
            actors[2].setBlend(glass);
            assertEquals(0, Expect.steadyAllocation(() -> {
                actors[0].setTint(actors[0].tint() == null ? flash : null);
                actors[1].setTint(actors[0].tint());
                sprites.draw();
            }));
        }
    }

    @Test
    void emptyMarginsAreNeitherSavedNorRepainted() {
        Surface cell = new Surface(64, 64);
        cell.fill(16, 16, 32, 32, 5);
        for (Erase erase : new Erase[] {Erase.SAVE_RESTORE, Erase.DIRTY_RECTS}) {
            SpriteManager sprites = new SpriteManager(new Surface(320, 200), new Surface(320, 200), erase);
            Actor actor = sprites.add(Sprite.keyed(cell, 0), 9, 9);
            sprites.draw();
            actor.moveBy(1, 1);
            sprites.draw();
            assertEquals(32 * 32, sprites.pixelsRestored());
        }
    }
}
