package nibblit.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import nibblit.Dice;
import nibblit.machine.Frame;
import nibblit.machine.InputEvent;
import nibblit.machine.Key;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
    @ParameterizedTest
    @CsvSource({"1, 2", "1.25, 2", "1.5, 3", "2, 4"})
    void everyPixelIsTheSameWholeSquareAtAnyDensity(double density, int scale) {
        Frame frame = Frame.of(new Dice(1).noise(320, 200, 4), Palette.EGA);
        Scene scene = new Scene();
        scene.picture = new FrameImage(frame);
        BufferedImage device =
                new BufferedImage((int) (700 * density), (int) (440 * density), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = device.createGraphics();
        graphics.fillRect(0, 0, device.getWidth(), device.getHeight());
        graphics.scale(density, density);
        scene.paint(graphics, 700, 440);
        int left = (device.getWidth() - 320 * scale) / 2;
        int top = (device.getHeight() - 200 * scale) / 2;
        for (int y = 0; y < device.getHeight(); y++) {
            for (int x = 0; x < device.getWidth(); x++) {
                boolean inside = new Rect(left, top, 320 * scale, 200 * scale).contains(x, y);
                assertEquals(
                        inside ? frame.rgb((x - left) / scale, (y - top) / scale) : 0, device.getRGB(x, y) & 0xffffff);
            }
        }
    }

    @Test
    void fourByThreeAndSmallWindowsKeepTheShape() {
        assertEquals(new Rect(20, 40, 960, 720), Letterbox.place(Mode.SCREEN_7, true, 1000, 800));
        assertEquals(new Rect(0, 50, 160, 100), Letterbox.place(Mode.SCREEN_7, false, 160, 200));
    }

    @Test
    void deadlinesDoNotDrift() {
        Pacer pacer = new Pacer();
        long now = 0;
        for (int frame = 0; frame < 216_000; frame++) {
            now = pacer.nextDeadline(now, 60) + 3_000_000;
        }
        assertEquals(3_600_003_000_000L, now);
        assertEquals(now + 1_016_666_667, pacer.nextDeadline(now + 1_000_000_000, 60));
    }

    @Test
    void systemRepeatIsDroppedAndFocusLossReleases() {
        InputQueue queue = new InputQueue();
        for (int repeat = 0; repeat < 3; repeat++) {
            queue.down(Key.A);
            queue.typed('a');
        }
        queue.releaseAll();
        List<InputEvent> events = new ArrayList<>();
        queue.drainTo(events::add);
        assertEquals(List.of(new InputEvent.Down(Key.A), new InputEvent.Typed('a'), new InputEvent.Up(Key.A)), events);
    }
}
