package nibblit.raster;

import nibblit.raster.clip.Area;
import nibblit.raster.kernel.Lanes;

/**
 * Moves rectangles of pixels, which is called blitting. Start reading here.
 *
 * <p>The screen, like any picture, is a {@link Surface}: one array with a byte for each pixel, row after row. The byte
 * is the number of a colour, from 0000 (black) to 1111 (white) where there are 16. {@code offset(x, y)} is where a pixel
 * is in the array. Colours are combined a bit at a time:
 *
 * <pre>
 * AND  {@literal &}   with 0 clears a bit, with 1 keeps it
 * OR   |   with 0 keeps a bit,  with 1 sets it
 * XOR  ^   with 0 keeps a bit,  with 1 flips it
 * </pre>
 *
 * <p>A blit is first clipped: whatever hangs over the edge is cut off. What is left is an {@code area}, four numbers kept
 * in one {@code long} and read with {@code Area.left} and so on. Then a plain loop does it, a pixel at a time. On the way
 * it is offered to {@link FastPaths}, which may get the very same pixels sooner; you can skip those lines.
 */
final class Blitter {
    private Blitter() {}

    /** Draws a sprite, a figure of any shape, with its top left corner at (x, y). */
    static void drawSprite(Surface target, MaskedImage sprite, int x, int y) {
        // The ink is a box round the figure, without the sprite's empty margins.
        long area = Area.clip(target.clip, x + sprite.inkX, y + sprite.inkY, sprite.inkWidth, sprite.inkHeight);
        if (area != Area.NONE) {
            andThenXor(target, area, sprite, x, y);
        }
    }

    /**
     * A figure is not a rectangle, so a sprite is two pictures of one size. Its mask is all zeros on the figure and all
     * ones round it. Its image has the figure's colours, and zeros round it. AND with the mask cuts a hole in the shape
     * of the figure, and XOR with the image fills the hole. Here a blue figure goes on a cyan screen:
     *
     * <pre>
     *                   screen   AND mask   gives   XOR image   gives
     * on the figure      0011      0000     0000      0001      0001   blue
     * round the figure   0011      1111     0011      0000      0011   still cyan
     * </pre>
     *
     * Without the hole, the figure would be 0011 XOR 0001 = 0010, green. And since only the mask gives the shape, a figure
     * can have black in it.
     */
    private static void andThenXor(Surface target, long area, MaskedImage sprite, int x, int y) {
        if (FastPaths.andThenXor(target, area, sprite, x, y)) {
            return;
        }
        byte[] screen = target.pixels;
        byte[] mask = sprite.mask;
        byte[] image = sprite.image;
        for (int row = Area.top(area); row < Area.bottom(area); row++) {
            int to = target.offset(Area.left(area), row);
            // The same pixel, counted from the sprite's own corner.
            int from = sprite.offset(Area.left(area) - x, row - y);
            for (int end = to + Area.width(area); to < end; to++, from++) {
                screen[to] = (byte) ((screen[to] & mask[from]) ^ image[from]);
            }
        }
    }

    /**
     * A picture with no mask is put on the screen a row at a time. This combines one row, which starts at {@code
     * source[from]}, with the pixels from (x, y) on. The raster operation, {@code rop}, says how.
     */
    private static void combineRow(
            Surface target, int x, int y, int width, byte[] source, int from, Rop rop, Brush brush) {
        byte[] screen = target.pixels;
        int to = target.offset(x, y);
        if (rop == Rop.COPY) {
            for (int i = 0; i < width; i++) {
                screen[to + i] = source[from + i];
            }
        } else if (rop == Rop.AND) {
            for (int i = 0; i < width; i++) {
                screen[to + i] &= source[from + i];
            }
        } else if (rop == Rop.OR) {
            for (int i = 0; i < width; i++) {
                screen[to + i] |= source[from + i];
            }
        } else if (rop == Rop.XOR) {
            for (int i = 0; i < width; i++) {
                screen[to + i] ^= source[from + i];
            }
        } else {
            // Rarer operations look each bit up in a truth table. Some also mix in a brush: a colour or pattern.
            for (int i = 0; i < width; i++) {
                int paint = brush.colourOver(screen[to + i], x + i, y, target.depth());
                screen[to + i] = (byte) rop.apply(paint, source[from + i], screen[to + i], target.depth());
            }
        }
    }

    // That is the whole idea, and a first reading can stop here. The rest is more of the same, for other jobs.

    /**
     * Does {@link #combineRow} for each row of an area. The source's rows start at {@code from} and are {@code step}
     * apart, and {@code sourceOnes} has every bit that its pixels may have.
     */
    static void combine(
            Surface target, long area, byte[] source, int from, int step, int sourceOnes, Rop rop, Brush brush) {
        if (FastPaths.combine(target, area, source, from, step, sourceOnes, rop, brush)) {
            return;
        }
        for (int y = Area.top(area); y < Area.bottom(area); y++, from += step) {
            combineRow(target, Area.left(area), y, Area.width(area), source, from, rop, brush);
        }
        dropHighBits(target, area, sourceOnes);
    }

    /** Combines a rectangle of {@code source} with the pixels at (x, y), and returns the area that it wrote. */
    static long put(
            Surface target,
            Surface source,
            int sourceX,
            int sourceY,
            int width,
            int height,
            int x,
            int y,
            Rop rop,
            Brush brush) {
        if (FastPaths.putUncut(target, source, sourceX, sourceY, width, height, x, y, rop, brush)) {
            return Area.of(x, y, width, height);
        }
        long area = clipToBoth(target, source, sourceX, sourceY, width, height, x, y);
        if (area != Area.NONE) {
            put(target, area, source, Area.moved(area, sourceX - x, sourceY - y), rop, brush);
        }
        return area;
    }

    private static void put(Surface target, long area, Surface source, long sourceArea, Rop rop, Brush brush) {
        if (FastPaths.copyWholeRows(target, area, source, sourceArea, rop)) {
            return;
        }
        if (source == target) {
            // The two rectangles may overlap, so read a copy and not what has just been written.
            combine(target, area, snapshot(source, sourceArea), 0, Area.width(area), source.allOnes, rop, brush);
        } else {
            combine(target, area, source.pixels, source.offset(sourceArea), source.stride, source.allOnes, rop, brush);
        }
    }

    /** Returns the part of a put that is inside the target's clip, and whose pixels are on the source. */
    static long clipToBoth(
            Surface target, Surface source, int sourceX, int sourceY, int width, int height, int x, int y) {
        long area = Area.clipIfNeeded(target.clip, x, y, width, height);
        return source.holds(sourceX, sourceY, width, height)
                ? area
                : Area.clip(area, (long) x - sourceX, (long) y - sourceY, source.width(), source.height());
    }

    /** Combines a rectangle with a brush, by an operation that needs no source. Returns the area that it wrote. */
    static long fill(Surface target, int x, int y, int width, int height, Brush brush, Rop rop) {
        long area = Area.clipIfNeeded(target.clip, x, y, width, height);
        if (area == Area.NONE || FastPaths.fill(target, area, brush, rop)) {
            return area;
        } else if (rop == Rop.PATCOPY && brush.isSeeThrough()) {
            TableBlits.paint(target, area, brush);
        } else if (rop == Rop.PATCOPY && brush.isSolid()) {
            for (int row = Area.top(area); row < Area.bottom(area); row++) {
                span(target, row, Area.left(area), Area.right(area), brush);
            }
        } else {
            combine(target, area, target.pixels, target.offset(area), target.stride, target.allOnes, rop, brush);
        }
        return area;
    }

    /** Paints row {@code y} from column {@code first} up to {@code past}: at least one pixel, and already clipped. */
    static void span(Surface target, int y, int first, int past, Brush brush) {
        if (brush.isSeeThrough()) {
            TableBlits.paint(target, Area.of(first, y, past - first, 1), brush);
        } else {
            long pattern = brush.lanesAt(first, y) & Lanes.repeat(target.allOnes);
            span(target.pixels, target.offset(first, y), target.offset(past, y), pattern);
        }
    }

    /** Repeats eight pixels, the first in the low byte of {@code pattern}, from {@code to} up to {@code end}. */
    static void span(byte[] screen, int to, int end, long pattern) {
        if (!FastPaths.span(screen, to, end, pattern)) {
            for (; to < end; to++, pattern = Long.rotateRight(pattern, 8)) {
                screen[to] = (byte) pattern;
            }
        }
    }

    /** Copies the pixels that are not the colour {@code key}. The source is given as for {@link #combine}. */
    static void copyKeyed(Surface target, long area, byte[] source, int from, int step, int sourceOnes, byte key) {
        if (!FastPaths.copyKeyed(target, area, source, from, step, key)) {
            for (int y = Area.top(area); y < Area.bottom(area); y++, from += step) {
                for (int i = 0, to = target.offset(Area.left(area), y); i < Area.width(area); i++) {
                    if (source[from + i] != key) {
                        target.pixels[to + i] = source[from + i];
                    }
                }
            }
        }
        dropHighBits(target, area, sourceOnes);
    }

    /** A source with more colours than the target leaves bits that the target has no room for. */
    static void dropHighBits(Surface target, long area, int sourceOnes) {
        if (sourceOnes <= target.allOnes || FastPaths.dropHighBits(target, area)) {
            return;
        }
        for (int y = Area.top(area); y < Area.bottom(area); y++) {
            for (int to = target.offset(Area.left(area), y), end = to + Area.width(area); to < end; to++) {
                target.pixels[to] &= (byte) target.allOnes;
            }
        }
    }

    /** Copies the area of a sprite to {@code saved}, and then draws the sprite there. */
    static void saveAndDrawSprite(Surface target, long area, MaskedImage sprite, int x, int y, byte[] saved, int at) {
        if (!FastPaths.saveAndDrawSprite(target, area, sprite, x, y, saved, at)) {
            copyOut(target, area, saved, at, Area.width(area));
            andThenXor(target, area, sprite, x, y);
        }
    }

    /** Returns a copy of an area, in rows as wide as it. The array is the surface's workspace. */
    static byte[] snapshot(Surface surface, long area) {
        byte[] rows = surface.workspace().rows(area);
        copyOut(surface, area, rows, 0, Area.width(area));
        return rows;
    }

    /** Copies an area to an array, whose rows start at {@code to} and are {@code step} apart. */
    static void copyOut(Surface surface, long area, byte[] rows, int to, int step) {
        copy(rows, to, step, surface.pixels, surface.offset(area), surface.stride, area);
    }

    /** Copies such rows back to an area. */
    static void copyIn(Surface surface, long area, byte[] rows, int from, int step) {
        copy(surface.pixels, surface.offset(area), surface.stride, rows, from, step, area);
    }

    private static void copy(byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, long area) {
        if (!FastPaths.copy(to, toAt, toStep, from, fromAt, fromStep, area)) {
            for (int row = 0; row < Area.height(area); row++) {
                System.arraycopy(from, fromAt + row * fromStep, to, toAt + row * toStep, Area.width(area));
            }
        }
    }
}
