package nibblit.sprite;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The world is as wide and high as an {@code int}, and its ends do not meet. */
class WorldEdgeTest {
    private final Surface screen = new Surface(4, 2);
    private final SpriteSheet sheet = SpriteSheet.keyed(Surface.parse("123"), 0, 1, 1);
    private final Sprite bar = Sprite.opaque(Surface.parse("456"));
    private final SpriteManager sprites = new SpriteManager(screen);

    private String drawn(SpriteManager manager) {
        manager.draw();
        return screen.toText().strip().replace('\n', '/');
    }

    @ParameterizedTest
    @EnumSource
    void theCameraShowsOnlyItsOwnEnd(Erase erase) {
        sprites.setErase(erase);
        Actor near = sprites.add(sheet.sprite(0), MAX_VALUE, MAX_VALUE);
        Actor farLeft = sprites.add(sheet.sprite(1), MIN_VALUE, MAX_VALUE);
        sprites.add(sheet.sprite(2), MAX_VALUE, MIN_VALUE);
        sprites.setCamera(MAX_VALUE - 1, MAX_VALUE);
        assertEquals(".1../....", drawn(sprites));
        farLeft.moveBy(1, 0);
        near.moveBy(-1, 0);
        assertEquals("1.../....", drawn(sprites));

        sprites.add(bar, MAX_VALUE, MAX_VALUE);
        sprites.setViewport(1, 0, 3, 2);
        sprites.setCamera(MIN_VALUE, MAX_VALUE);
        assertEquals("1.2./....", drawn(sprites));
    }

    @ParameterizedTest
    @EnumSource(names = {"SAVE_RESTORE", "DIRTY_RECTS"})
    void anActorAtTheOtherEndDirtiesNothing(Erase erase) {
        sprites.setErase(erase);
        Actor far = sprites.add(bar, MIN_VALUE, 0);
        sprites.setCamera(MAX_VALUE, 0);
        sprites.draw();
        far.moveBy(1, 0);
        sprites.draw();
        assertEquals(0, sprites.pixelsRestored());
    }

    @Test
    void movingStopsAtTheEdge() {
        Actor actor = sprites.add(bar, MAX_VALUE - 1, MIN_VALUE + 1);
        actor.moveBy(5, -5);
        assertEquals(List.of(MAX_VALUE, MIN_VALUE), List.of(actor.x(), actor.y()));
        actor.moveBy(MIN_VALUE, MAX_VALUE);
        assertEquals(List.of(-1, -1), List.of(actor.x(), actor.y()));
    }

    @ParameterizedTest
    @ValueSource(ints = {MIN_VALUE, -1, 0, 1, MAX_VALUE})
    void theCameraHasNoSayInCollisions(int camera) {
        sprites.setCamera(camera, camera);
        Actor right = sprites.add(bar, MAX_VALUE, 0);
        Actor left = sprites.add(bar, MIN_VALUE, 0);
        assertFalse(right.collides(left) || left.collides(right));
        assertTrue(right.collides(sprites.add(bar, MAX_VALUE - 2, 0)));
        assertFalse(right.collides(sprites.add(bar, MAX_VALUE - 3, 0)));
        assertTrue(left.collides(sprites.add(bar, MIN_VALUE + 2, 0)));
        assertFalse(left.collides(sprites.add(bar, MIN_VALUE, 1)));
    }

    @Test
    void aFixedActorMeetsOnlyWhatIsOnTheScreen() {
        Actor cursor = sprites.add(bar, 0, 0);
        cursor.setFixed(true);
        sprites.setCamera(MAX_VALUE, 0);
        assertTrue(cursor.collides(sprites.add(bar, MAX_VALUE, 0)));
        assertFalse(cursor.collides(sprites.add(bar, MIN_VALUE, 0)));
    }

    @Test
    void aFastBackgroundScrollsAllTheWay() {
        SpriteManager manager = new SpriteManager(screen, Surface.parse("12345"));
        manager.setBackgroundParallax(2);
        manager.setCamera(2_000_000_000, 0);
        assertEquals("1234/1234", drawn(manager));
        manager.setCamera(-2_000_000_001, 0);
        assertEquals("4512/4512", drawn(manager));
    }

    @Test
    void aFastMapScrollsAllTheWay() {
        TileMap map = TileMap.parse(sheet, "abc", "abc");
        MapLayer layer = sprites.add(map, 0);
        layer.moveTo(MAX_VALUE, 0);
        layer.setParallax(2, 1);
        sprites.setCamera(1 << 30, 0);
        assertEquals("23../....", drawn(sprites));
        sprites.setCamera(MAX_VALUE, 0);
        assertEquals("..../....", drawn(sprites));
        map.setWrapping(true, false);
        assertEquals("2312/....", drawn(sprites));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e300, -1e300, Double.POSITIVE_INFINITY})
    void anyParallaxLeavesAWrappingMapWhole(double parallax) {
        TileMap map = TileMap.parse(sheet, "abc", "a");
        sprites.add(map, 0).setParallax(parallax, parallax);
        sprites.setCamera(1, 1);
        assertEquals("..../....", drawn(sprites));
        map.setWrapping(true, true);
        assertEquals("1111/1111", drawn(sprites));
    }

    @Test
    void aMapIsNeitherSeenNorHitFromTheOtherEnd() {
        TileMap map = TileMap.parse(sheet, "abc", "abc");
        map.setSolid(0);
        sprites.add(map, 0).moveTo(MIN_VALUE, 0);
        sprites.setCamera(MAX_VALUE, 0);
        assertEquals("..../....", drawn(sprites));
        assertFalse(map.hitsSolid(MAX_VALUE, 0, MAX_VALUE, 1) || map.hitsSolid(MIN_VALUE, 0, MAX_VALUE, 1));
        map.setWrapping(true, false);
        // 2^31 + 1 is a multiple of 3.
        assertFalse(map.hitsSolid(MAX_VALUE, 0, 2, 1));
        assertTrue(map.hitsSolid(MAX_VALUE, 0, 3, 1));
    }
}
