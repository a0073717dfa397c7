package nibblit.raster;

import nibblit.raster.clip.Area;
import nibblit.raster.kernel.NeverInlined;
import org.jspecify.annotations.Nullable;

/** The plain loops that look each pixel up in a {@link ColourMap} or a {@link BlendTable}. Areas are already clipped. */
final class TableBlits {
    /** The key of a picture in which every pixel is drawn. */
    static final int NO_KEY = -1;

    private TableBlits() {}

    /** Draws a sprite whose colours are first tinted, and whose figure is then blended with what it covers. */
    static void drawSprite(
            Surface target, long area, MaskedImage sprite, int x, int y, ColourMap tint, @Nullable BlendTable blend) {
        int left = Area.left(area) - x;
        if (FastPaths.drawThroughTables(target, area, sprite, sprite.offset(left, Area.top(area) - y), tint, blend)) {
            return;
        }
        InkRuns runs = sprite.inkRuns();
        for (int row = Area.top(area); row < Area.bottom(area); row++) {
            for (int run = runs.firstOf(row - y); run < runs.firstOf(row - y + 1); run++) {
                int first = Math.max(left, runs.first(run));
                int length = Math.min(left + Area.width(area), runs.past(run)) - first;
                drawRun(
                        target,
                        target.offset(x + first, row),
                        length,
                        sprite,
                        sprite.offset(first, row - y),
                        tint,
                        blend);
            }
        }
        Blitter.dropHighBits(target, area, 255);
    }

    @SuppressWarnings("ReferenceEquality") // An equal map only takes the longer way.
    private static void drawRun(
            Surface target,
            int to,
            int length,
            MaskedImage sprite,
            int from,
            ColourMap tint,
            @Nullable BlendTable blend) {
        byte[] screen = target.pixels;
        int ones = target.allOnes;
        if (sprite.isPlain() && blend == null) {
            Runs.tint(screen, to, length, sprite.image, from, tint.table);
        } else if (sprite.isPlain() && blend != null && tint == ColourMap.UNCHANGED && sprite.colourBits <= ones) {
            Runs.blend(screen, to, length, sprite.image, from, blend.table);
        } else {
            for (int i = 0; i < length; i++) {
                int under = screen[to + i];
                int drawn = ((under & sprite.mask[from + i]) ^ tint.applyAsInt(sprite.image[from + i])) & ones;
                screen[to + i] = (byte) (blend == null ? drawn : blend.apply(drawn, under));
            }
        }
    }

    /**
     * Copies the pixels that are not {@code key}, each as {@code table[colour]}. The source is given as for {@link
     * Blitter#combine}, and may be the area itself.
     */
    static void tint(
            Surface target, long area, byte[] source, int from, int step, int sourceOnes, int key, byte[] table) {
        if (area == Area.NONE || FastPaths.tint(target, area, source, from, step, sourceOnes, key, table)) {
            return;
        }
        for (int row = Area.height(area), to = target.offset(area); row > 0; row--, to += target.stride, from += step) {
            if (key == NO_KEY) {
                Runs.tint(target.pixels, to, Area.width(area), source, from, table);
                continue;
            }
            for (int i = 0; i < Area.width(area); i++) {
                if (source[from + i] != (byte) key) {
                    target.pixels[to + i] = table[source[from + i] & 255];
                }
            }
        }
        Blitter.dropHighBits(target, area, 255);
    }

    /** Replaces each colour in an area with {@code table[colour]}. */
    static void recolour(Surface target, long area, byte[] table) {
        tint(target, area, target.pixels, target.offset(area), target.stride, target.allOnes, NO_KEY, table);
    }

    /** Paints an area with a see-through brush. */
    static void paint(Surface target, long area, Brush brush) {
        ColourMap map = brush.asMap(target.depth());
        if (map != null) {
            recolour(target, area, map.table);
            return;
        }
        for (int y = Area.top(area); y < Area.bottom(area); y++) {
            for (int x = Area.left(area), to = target.offset(x, y); x < Area.right(area); x++, to++) {
                target.pixels[to] = (byte) brush.colourOver(target.pixels[to], x, y, target.depth());
            }
        }
    }

    /** These are for any number of colours. With one index, and no bits to drop, they take 0.6 of the time. */
    @SuppressWarnings("serial")
    private static final class Runs extends NeverInlined {
        static void tint(byte[] screen, int to, int length, byte[] source, int from, byte[] table) {
            for (int end = to + length, toSource = from - to; to < end; to++) {
                screen[to] = table[source[to + toSource] & 255];
            }
        }

        static void blend(byte[] screen, int to, int length, byte[] source, int from, byte[] table) {
            for (int end = to + length, toSource = from - to; to < end; to++) {
                screen[to] = table[(source[to + toSource] & 255) << 8 | (screen[to] & 255)];
            }
        }
    }
}
