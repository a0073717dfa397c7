package nibblit.inspect;

import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** A watched surface: its pixels when the frame began, and a shadow that is always one operation behind it. */
final class Layer {
    final Surface surface;
    final Surface shadow;
    Surface start;

    Layer(Surface surface) {
        this.surface = surface;
        shadow = surface.copy();
        start = surface.copy();
    }

    void catchUp(int x, int y, int width, int height) {
        shadow.put(surface, x, y, width, height, x, y, Rop.COPY);
    }

    static byte[] pixels(Surface surface, int x, int y, Rect size) {
        byte[] pixels = new byte[size.width() * size.height()];
        surface.getPixels(x, y, size.width(), size.height(), pixels, 0, size.width());
        return pixels;
    }

    static byte[] pixels(Surface surface, Rect area) {
        return pixels(surface, area.x(), area.y(), area);
    }
}
