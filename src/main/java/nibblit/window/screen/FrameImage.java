package nibblit.window.screen;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import nibblit.machine.Frame;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Rect;

/** A frame in the true colours that AWT draws. */
public final class FrameImage {
    final Mode mode;

    private final BufferedImage image;
    private final byte[] indices;
    private final RowColours colours;

    public FrameImage(Frame frame) {
        mode = frame.mode();
        image = new BufferedImage(mode.width(), mode.height(), BufferedImage.TYPE_INT_RGB);
        indices = new byte[mode.width() * mode.height()];
        colours = new RowColours(mode);
        take(frame);
    }

    /** Turns a frame of the same mode into RGB. */
    public void take(Frame frame) {
        frame.getPixels(indices);
        int[] rgb = rgb();
        for (int y = 0; y < mode.height(); y++) {
            Palette palette = frame.palette(y);
            if (y == 0 || !palette.equals(frame.palette(y - 1))) {
                colours.setPalette(palette);
            }
            colours.expand(indices, rgb, y * mode.width());
        }
    }

    /** Returns the image's own pixels as {@code 0xRRGGBB}, row after row. */
    public int[] rgb() {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    void draw(Graphics2D graphics, Rect place) {
        graphics.drawImage(image, place.x(), place.y(), place.width(), place.height(), null);
    }
}
