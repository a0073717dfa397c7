package nibblit.raster;

import nibblit.raster.clip.Area;
import org.jspecify.annotations.Nullable;

/** The plain loops that look each pixel up in a {@link ColourMap} or a {@link BlendTable}. Areas are already clipped. */
final class TableBlits {
    /** The key of a picture in which every pixel is drawn. */
    static final int NO_KEY = -1;

    private TableBlits() {}

    /** Draws a sprite whose colours are first tinted, and whose figure is then blended with what it covers. */
    static void drawSprite(
            Surface target, long area, MaskedImage sprite, int x, int y, ColourMap tint, @Nullable BlendTable blend) {
        int from = sprite.offset(Area.left(area) - x, Area.top(area) - y);
        if (FastPaths.drawThroughTables(target, area, sprite, from, tint, blend)) {
            return;
        }
        byte[] screen = target.pixels;
        byte[] mask = sprite.mask;
        byte[] image = sprite.image;
        int ones = target.allOnes;
        for (int row = Area.top(area); row < Area.bottom(area); row++, from += sprite.width()) {
            for (int i = 0, to = target.offset(Area.left(area), row); i < Area.width(area); i++) {
                if (mask[from + i] != -1 || image[from + i] != 0) {
                    int under = screen[to + i];
                    int drawn = ((under & mask[from + i]) ^ tint.applyAsInt(image[from + i])) & ones;
                    screen[to + i] = (byte) (blend == null ? drawn : blend.apply(drawn, under) & ones);
                }
            }
        }
    }

    /**
     * Copies the pixels that are not {@code key}, each as {@code table[first + colour]}. The source is given as for
     * {@link Blitter#combine}, and may be the area itself.
     */
    static void tint(
            Surface target,
            long area,
            byte[] source,
            int from,
            int step,
            int sourceOnes,
            int key,
            byte[] table,
            int first) {
        if (FastPaths.tint(target, area, source, from, step, sourceOnes, key, table, first)) {
            return;
        }
        for (int y = Area.top(area); y < Area.bottom(area); y++, from += step) {
            for (int i = 0, to = target.offset(Area.left(area), y); i < Area.width(area); i++) {
                int colour = source[from + i] & 255;
                if (colour != key) {
                    target.pixels[to + i] = (byte) (table[first + colour] & target.allOnes);
                }
            }
        }
    }

    /** Replaces each colour in an area with {@code table[first + colour]}. */
    static void recolour(Surface target, long area, byte[] table, int first) {
        tint(target, area, target.pixels, target.offset(area), target.stride, target.allOnes, NO_KEY, table, first);
    }

    /** Paints an area with a brush that has this table. */
    static void paint(Surface target, long area, Brush brush, byte[] table) {
        if (brush.hasOneColour()) {
            recolour(target, area, table, (brush.colourAt(0, 0) & target.allOnes) << 8);
            return;
        }
        for (int y = Area.top(area); y < Area.bottom(area); y++) {
            for (int x = Area.left(area), to = target.offset(x, y); x < Area.right(area); x++, to++) {
                target.pixels[to] = (byte) brush.colourOver(target.pixels[to], x, y, target.depth());
            }
        }
    }
}
