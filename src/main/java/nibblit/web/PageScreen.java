package nibblit.web;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import nibblit.file.Picture;
import nibblit.host.Icons;
import nibblit.host.Letterbox;
import nibblit.machine.Frame;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Uint8Array;

/** Shows frames on the page's canvas. Only the last frame before a refresh is turned into colours. */
final class PageScreen {
    private static final int ICON_SIDE = 64;

    private final Page page;
    private final int[] colours = new int[256];
    private @Nullable Frame unpainted;
    private @Nullable Mode mode;
    private byte[] indices = {};
    private int[] row = {};

    /** Its memory is freed with it, even if a view is still in use. */
    private ByteBuffer rgba = shared(1);

    PageScreen(Page page) {
        this.page = page;
    }

    void take(Frame frame) {
        if (frame.changed()) {
            unpainted = frame;
        }
    }

    void paint() {
        Frame frame = unpainted;
        if (frame == null) {
            return;
        }
        unpainted = null;
        if (!frame.mode().equals(mode)) {
            setMode(frame.mode());
        }
        frame.getPixels(indices);
        IntBuffer pixels = rgba.asIntBuffer();
        for (int y = 0; y < frame.height(); y++) {
            if (y == 0 || !frame.palette(y).equals(frame.palette(y - 1))) {
                setColours(frame.palette(y));
            }
            expand(indices, y * row.length, colours, row);
            pixels.put(row);
        }
        page.paint(Uint8Array.fromJavaBuffer(rgba), frame.width(), frame.height());
    }

    private static void expand(byte[] indices, int start, int[] colours, int[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = colours[indices[start + x] & 255];
        }
    }

    private void setColours(Palette palette) {
        for (int index = 0; index < palette.size(); index++) {
            colours[index] = toRgba(0xff000000 | palette.rgb(index));
        }
    }

    private void setMode(Mode newMode) {
        mode = newMode;
        indices = new byte[newMode.width() * newMode.height()];
        row = new int[newMode.width()];
        if (rgba.capacity() < Integer.BYTES * indices.length) {
            rgba = shared(indices.length);
        }
        page.layOutWith((width, height) -> {
            Rect place = Letterbox.place(newMode, false, width, height);
            page.place(place.x(), place.y(), place.width(), place.height());
        });
    }

    void setIcon(Picture icon) {
        ByteBuffer pixels = shared(ICON_SIDE * ICON_SIDE);
        for (int argb : Icons.square(icon, ICON_SIDE)) {
            pixels.putInt(toRgba(argb));
        }
        page.setIcon(Uint8Array.fromJavaBuffer(pixels), ICON_SIDE);
    }

    /** A canvas wants the red byte first, which is the lowest. */
    private static int toRgba(int argb) {
        return Integer.rotateRight(Integer.reverseBytes(argb), 8);
    }

    /** A script cannot see into Java's arrays, but it can into a direct buffer. */
    private static ByteBuffer shared(int pixels) {
        return ByteBuffer.allocateDirect(Integer.BYTES * pixels).order(ByteOrder.LITTLE_ENDIAN);
    }
}
