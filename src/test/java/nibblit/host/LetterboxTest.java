package nibblit.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import nibblit.raster.Mode;
import nibblit.raster.Rect;
import org.junit.jupiter.api.Test;

class LetterboxTest {
    @Test
    void fourByThreeAndSmallWindowsKeepTheShape() {
        assertEquals(new Rect(20, 40, 960, 720), Letterbox.place(Mode.SCREEN_7, true, 1000, 800));
        assertEquals(new Rect(0, 50, 160, 100), Letterbox.place(Mode.SCREEN_7, false, 160, 200));
    }
}
