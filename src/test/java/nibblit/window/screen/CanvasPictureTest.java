package nibblit.window.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import nibblit.Dice;
import nibblit.machine.Frame;
import nibblit.raster.Palette;
import nibblit.raster.Rect;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanvasPictureTest {
    @ParameterizedTest
    @CsvSource({"1, 2", "1.25, 2", "1.5, 3", "2, 4"})
    void everyPixelIsTheSameWholeSquareAtAnyDensity(double density, int scale) {
        Frame frame = Frame.of(new Dice(1).noise(320, 200, 4), Palette.EGA);
        CanvasPicture shown = new CanvasPicture();
        shown.frame = new FrameImage(frame);
        BufferedImage device =
                new BufferedImage((int) (700 * density), (int) (440 * density), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = device.createGraphics();
        graphics.fillRect(0, 0, device.getWidth(), device.getHeight());
        graphics.scale(density, density);
        shown.paint(graphics, 700, 440);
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
}
