package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.sprite.SpriteManager;
import org.junit.jupiter.api.Test;

/** Who stays on a surface's list of watchers. Nothing tells a sprite manager that its program has finished with it. */
class WatcherTest {
    private static final int MANY = 10 * Watchers.CROWD;

    private final Surface screen = new Surface(MANY, 8);
    private final Surface background = new Dice(1).noise(MANY, 8, 4);

    @Test
    void managersLeaveOnceTheirViewportsAreDrawnOver() {
        for (Surface scenery : List.of(background, new Dice(2).noise(5, 3, 4))) {
            for (int i = 0; i < MANY; i++) {
                SpriteManager manager = new SpriteManager(screen, scenery);
                manager.setCamera(7, 1);
                manager.draw();
                assertEquals(1, screen.watchers.count());
                assertTrue(scenery.watchers.count() <= 2, () -> scenery.watchers.count() + " watchers");
            }
        }
    }

    @Test
    void managersThatNothingDisturbsDoNotPileUp() {
        for (int column = 0; column < MANY; column++) {
            managerOfColumn(column).draw();
        }
        assertEquals(Watchers.CROWD, screen.watchers.count());
        assertEquals(Watchers.CROWD, background.watchers.count());
    }

    @Test
    void busySurfacesLoseTheirAbandonedManagers() {
        managerOfColumn(0).draw();
        for (int i = 0; i < 100_000; i++) {
            screen.put(background, 1, 0, 1, 1, 1, 0, Rop.COPY);
        }
        assertFalse(screen.watchers.any() || background.watchers.any());
    }

    @Test
    void aSurfaceKeepsNoOtherAliveThroughAManager() {
        Reference<Surface> otherScreen = new WeakReference<>(abandon(screen.copy(), background).screen);
        Reference<Surface> otherBackground = new WeakReference<>(abandon(screen, background.copy()).background);
        for (int i = 0; i < 5 && !(otherScreen.refersTo(null) && otherBackground.refersTo(null)); i++) {
            System.gc();
        }
        assertNull(otherScreen.get());
        assertNull(otherBackground.get());
    }

    private record Surfaces(Surface screen, Surface background) {}

    private static Surfaces abandon(Surface screen, Surface background) {
        new SpriteManager(screen, background).draw();
        return new Surfaces(screen, background);
    }

    @Test
    void managersThatWereCrowdedOutMissNoChange() {
        List<SpriteManager> managers =
                IntStream.range(0, MANY).mapToObj(this::managerOfColumn).toList();
        for (int row = 0; row < 3; row++) {
            managers.forEach(SpriteManager::draw);
            Expect.samePixels(background, screen);
            background.fill(0, row, MANY, 1, 9);
            screen.fill(0, row + 4, MANY, 1, 3);
        }
    }

    @Test
    void aManagerInUseOutstaysAbandonedOnes() {
        SpriteManager inUse = managerOfColumn(0);
        inUse.draw();
        for (int column = 1; column < MANY; column++) {
            managerOfColumn(column).draw();
            for (int i = 0; i < 500; i++) {
                screen.setPixel(column, 0, i);
            }
            inUse.draw();
            assertEquals(0, inUse.pixelsRestored());
        }
    }

    @Test
    void otherWatchersStayHoweverManyThereAre() {
        List<Integer> told = new ArrayList<>();
        IntStream.range(0, MANY).forEach(number -> screen.watch(write -> told.add(number)));
        IntStream.range(0, MANY).forEach(column -> managerOfColumn(column).draw());
        assertEquals(MANY + 1, screen.watchers.count());
        told.clear();
        screen.clear(1);
        assertEquals(
                IntStream.range(0, MANY).boxed().toList(),
                told.stream().sorted().toList());
    }

    @Test
    void aWatcherIsToldOnceThoughItsReadingMakesAManagerLeave() {
        new SpriteManager(screen, background).draw();
        List<Surface> snapshots = new ArrayList<>();
        screen.watch(write -> snapshots.add(screen.copy()));
        background.clear(2);
        screen.setPixel(0, 0, 1);
        assertEquals(1, snapshots.size());
    }

    private SpriteManager managerOfColumn(int column) {
        SpriteManager manager = new SpriteManager(screen, background);
        manager.setViewport(column, 0, 1, screen.height());
        manager.setCamera(column, 0);
        return manager;
    }
}
