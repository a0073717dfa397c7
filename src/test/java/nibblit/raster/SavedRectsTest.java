package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class SavedRectsTest {
    private final Surface screen = new Surface(100, 100);
    private final SavedRects saves = new SavedRects(screen);

    static int restoreAll(SavedRects saves) {
        for (int i = saves.count() - 1; i >= 0; i--) {
            saves.putBack(i);
        }
        int pixels = saves.pixelCount();
        saves.clear();
        return pixels;
    }

    private void frames(int count, int screensSaved) {
        for (int frame = 0; frame < count; frame++) {
            screen.clear(frame & 7);
            for (int i = 0; i < screensSaved; i++) {
                saves.save(0, 0, 100, 100);
            }
            screen.clear(15);
            restoreAll(saves);
            assertEquals(screensSaved == 0 ? 15 : frame & 7, screen.pixel(99, 99));
        }
    }

    @Test
    void givesBackTheRoomOfACrowdThatHasLeft() {
        frames(1, 200);
        frames(600, 2);
        assertEquals(40_000, saves.room());
    }

    @Test
    void growsAgainAfterLyingEmpty() {
        frames(1, 200);
        frames(600, 0);
        assertEquals(0, saves.room());
        frames(1, 200);
    }

    @Test
    void keepsTheRoomOfACrowdThatComesAndGoes() {
        for (int visit = 0; visit < 6; visit++) {
            frames(1, 200);
            frames(200, 1);
            assertTrue(saves.room() >= 2_000_000);
        }
    }
}
