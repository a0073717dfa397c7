package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.List;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each change, with the picture that it must give spelt out, under every way of erasing. */
class ActorTest {
    private final Surface screen = new Surface(3, 2);
    private final SpriteSheet sheet = SpriteSheet.keyed(Surface.parse("123"), 0, 1, 1);
    private final SpriteManager sprites = new SpriteManager(screen);

    private void expect(String rows) {
        sprites.draw();
        assertEquals(rows, screen.toText().strip().replace('\n', '/'));
    }

    @ParameterizedTest
    @EnumSource
    void actorsMoveHideAndChangeLayer(Erase erase) {
        sprites.setErase(erase);
        Actor one = sprites.add(sheet.sprite(0), 0, 0);
        Actor two = sprites.add(sheet.sprite(1), 2, 1);
        expect("1../..2");
        one.moveBy(2, 1);
        expect(".../..2");
        one.setLayer(3);
        expect(".../..1");
        assertEquals(List.of(two, one), sprites.actors());
        one.setVisible(false);
        expect(".../..2");
        two.moveTo(2, 0);
        one.setVisible(true);
        expect("..2/..1");
        two.moveTo(1, 0);
        one.remove();
        expect(".2./...");
        two.replay(sheet.animation(1000, 2));
        assertSame(sheet.sprite(2), two.sprite());
        sprites.add(sheet.animation(10, 0, 1), 0, 0);
        expect("13./...");
        expect("23./...");
    }

    @ParameterizedTest
    @EnumSource
    void mapsAndTheCameraMove(Erase erase) {
        sprites.setErase(erase);
        sprites.add(sheet.sprite(0), 1, 1);
        expect(".../.1.");
        TileMap map = TileMap.parse(sheet, "abc", "cb");
        MapLayer front = sprites.add(map, 1);
        expect("32./.1.");
        front.moveTo(0, 1);
        expect(".../32.");
        front.moveTo(1, 1);
        expect(".../.32");
        MapLayer behind = sprites.add(TileMap.parse(sheet, "abc", "..", "bbb"), -1);
        expect(".../232");
        behind.remove();
        map.setTile(0, 0, TileMap.EMPTY);
        expect(".../.12");
        map.setWrapping(true, false);
        expect(".../212");
        sprites.setCamera(0, 1);
        expect("212/...");
        sprites.setCamera(1, 1);
        expect("12./...");
        sprites.setViewport(1, 1, 2, 1);
        expect("12./.12");
    }

    @Test
    void anAnimationMadeAfreshInEveryFrameGoesOn() {
        Surface dot = new Surface(1, 1);
        SpriteManager manager = new SpriteManager(dot, dot.copy());
        SpriteSheet sheet = SpriteSheet.keyed(Surface.parse("123"), 0, 1, 1);
        Actor actor = manager.add(sheet.sprite(0), 0, 0);
        StringBuilder shown = new StringBuilder();
        for (int frame = 0; frame < 18; frame++) {
            actor.play(sheet.animation(50, 0, 1, 2).reversed().with(frame < 14 ? Playback.PING_PONG : Playback.ONCE));
            manager.draw();
            shown.append(dot.pixel(0, 0));
        }
        assertEquals("333222111222333332", shown.toString());
    }

    @Test
    void dirtyRectsLeavesAFarStillActorAlone() {
        Surface wide = new Surface(320, 200);
        SpriteManager manager = new SpriteManager(wide, wide.copy(), Erase.DIRTY_RECTS);
        Sprite block = Sprite.opaque(new Surface(10, 10));
        manager.add(block, 200, 0);
        manager.add(block, 0, 100);
        Actor mover = manager.add(block, 0, 0);
        manager.draw();
        List<String> writes = new ArrayList<>();
        wide.watch(write -> writes.add(write.kind() + " " + write.x() + "," + write.y()));
        mover.moveBy(1, 0);
        manager.draw();
        mover.moveBy(1, 0);
        manager.draw();
        assertEquals(List.of("PUT 0,0", "MASKED 1,0", "PUT 1,0", "MASKED 2,0"), writes);
        assertEquals(100, manager.pixelsRestored());
    }
}
