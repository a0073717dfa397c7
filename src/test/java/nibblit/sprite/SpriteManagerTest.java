package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpriteManagerTest {
    private static final Sprite BLOCK = Sprite.keyed(new Dice(1).noise(16, 16, 4), 0);

    @Property(seed = "1", tries = 1200)
    void theScreenIsAlwaysTheBackgroundWithTheActorsOnIt(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        RandomScene play = new RandomScene(dice);
        for (int frame = 0; frame < 14; frame++) {
            for (int changes = dice.below(6); changes > 0; changes--) {
                play.changeSomething();
            }
            play.drawAndCompare();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SAVE_RESTORE", "DIRTY_RECTS", "AUTO"})
    void twoStatusLinesAreNoFullRedraw(Erase erase) {
        Surface screen = new Surface(640, 480);
        SpriteManager sprites = new SpriteManager(screen, screen.copy(), erase);
        Actor actor = sprites.add(BLOCK, 300, 200);
        for (int frame = 0; frame < 4; frame++) {
            actor.moveBy(1, 1);
            sprites.draw();
            screen.text("Score", 0, 0, 15);
            screen.text("Lives", 600, 472, 15);
        }
        assertTrue(
                sprites.pixelsRestored() >= 256 && sprites.pixelsRestored() < 2500,
                () -> "restored " + sprites.pixelsRestored());
    }

    @Test
    void aScrolledBackgroundIsRepaintedOnlyWhereItChanged() {
        Surface screen = new Surface(320, 200);
        SpriteManager sprites = new SpriteManager(screen, new Surface(160, 200));
        sprites.setCamera(8, 0);
        sprites.draw();
        sprites.background().fill(16, 8, 8, 8, 5);
        sprites.draw();
        assertEquals(List.of(5, 5, 128), List.of(screen.pixel(8, 8), screen.pixel(168, 8), sprites.pixelsRestored()));
    }

    @Test
    void eachWayRestoresWhatItShould() {
        Surface screen = new Surface(320, 200);
        SpriteManager sprites = new SpriteManager(screen);
        sprites.add(BLOCK, 8, 8);
        sprites.add(BLOCK, -8, 100);
        Map<Erase, Integer> restored = new EnumMap<>(Erase.class);
        for (Erase erase : Erase.values()) {
            sprites.setErase(erase);
            sprites.draw();
            sprites.draw();
            restored.put(erase, sprites.pixelsRestored());
        }
        assertEquals(
                Map.of(Erase.SAVE_RESTORE, 384, Erase.FULL_REDRAW, 64_000, Erase.DIRTY_RECTS, 0, Erase.AUTO, 0),
                restored);
    }

    @Test
    void autoRedrawsEverythingOnlyWhenThereIsMuchToErase() {
        for (int count : new int[] {2, 3000}) {
            Surface screen = new Surface(640, 480);
            SpriteManager sprites = new SpriteManager(screen, screen.copy(), Erase.AUTO);
            List<Actor> actors = IntStream.range(0, count)
                    .mapToObj(i -> sprites.add(BLOCK, i % 600, i % 400))
                    .toList();
            for (int frame = 0; frame < 4; frame++) {
                actors.forEach(actor -> actor.moveBy(1, 0));
                sprites.draw();
            }
            assertEquals(count > 2, sprites.eraseUsed() == Erase.FULL_REDRAW);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSteadyFrameAllocatesNothing(Erase erase) {
        Machine machine = new Machine(frame -> {}, Speaker.SILENT, name -> new byte[0], 1);
        Surface screen = machine.screen(Mode.of(100, 60, 4));
        SpriteManager sprites = new SpriteManager(screen, screen.copy(), erase);
        Animation walk = Animation.of(50, BLOCK, BLOCK.flippedVertically());
        Actor[] actors = IntStream.range(0, 6)
                .mapToObj(i -> sprites.add(walk, 20 * i - 10, 10 * i))
                .toArray(Actor[]::new);
        assertEquals(0, Expect.steadyAllocation(() -> {
            for (int i = 0; i < 4; i++) {
                actors[i].moveTo((actors[i].x() + 9) % 110 - 8, actors[i].y());
                actors[i].setLayer(actors[i].x());
            }
            sprites.draw();
            screen.text("Score", 0, 0, 15);
            machine.present();
        }));
    }

    @Test
    void actorsCollideOnlyWhereBothAreSeen() {
        SpriteManager sprites = new SpriteManager(new Surface(50, 50));
        Actor one = sprites.add(BLOCK, 100, 100);
        Actor other = sprites.add(BLOCK, 0, 0);
        other.setFixed(true);
        assertFalse(one.collides(other));
        sprites.setCamera(95, 95);
        assertTrue(one.collides(other));
        assertFalse(one.collides(one));
        other.remove();
        other.setVisible(true);
        assertFalse(one.collides(other) || other.collides(one));
        assertEquals(List.of(one), sprites.actors());
    }

    @Test
    void actorsThatComeAndGoUndrawnLeaveNoTrace() {
        Surface screen = new Surface(50, 50);
        SpriteManager sprites = new SpriteManager(screen, screen.copy(), Erase.DIRTY_RECTS);
        Actor drawn = sprites.add(BLOCK, 5, 5);
        sprites.draw();
        drawn.remove();
        IntStream.range(0, 1000).forEach(i -> sprites.add(BLOCK, i, i).remove());
        sprites.draw();
        Expect.samePixels(sprites.background(), screen);
    }

    @Test
    void refusesWhatCannotWork() {
        Surface screen = new Surface(50, 50);
        Expect.refusal(IllegalArgumentException.class, () -> new SpriteManager(screen, screen), "cannot be the screen");
        Expect.refusal(
                IllegalArgumentException.class, () -> new SpriteManager(screen).setViewport(1, 0, 50, 50), "50x50");
        Expect.refusal(
                IllegalArgumentException.class, () -> new SpriteManager(screen).setViewport(0, 1, 50, 50), "(0,1)");
        Expect.refusal(IllegalArgumentException.class, () -> new SpriteManager(screen).setFrameRate(0), "at least 1");
    }
}
