package nibblit.raster;

import java.util.Arrays;
import nibblit.raster.clip.Area;
import nibblit.raster.kernel.KernelChoice;
import nibblit.raster.kernel.Kernels;
import nibblit.raster.kernel.Lanes;
import org.jspecify.annotations.Nullable;

/**
 * Offers the plain loops' clipped jobs to the {@link Kernels}, which know only arrays. Each method tells whether the
 * job was done.
 */
final class FastPaths {
    private static final Kernels KERNELS = KernelChoice.BEST;

    private FastPaths() {}

    /** Most sprites need no cutting, and not packing their area saves an eighth of a small one's time. */
    static boolean drawUncut(Surface target, MaskedImage sprite, int x, int y) {
        int left = x + sprite.inkX;
        int top = y + sprite.inkY;
        return Area.holds(target.clip, left, top, sprite.inkWidth, sprite.inkHeight)
                && draw(target, target.offset(left, top), sprite, sprite.inkAt, sprite.inkWidth, sprite.inkHeight);
    }

    static boolean prefersKeys() {
        return KERNELS.prefersKeys();
    }

    static boolean andThenXor(Surface target, long area, MaskedImage sprite, int x, int y) {
        int from = sprite.offset(Area.left(area) - x, Area.top(area) - y);
        return draw(target, target.offset(area), sprite, from, Area.width(area), Area.height(area));
    }

    private static boolean draw(Surface target, int to, MaskedImage sprite, int from, int width, int rows) {
        byte[] pixels = target.pixels;
        int step = sprite.width();
        return (KERNELS.prefersKeys() && sprite.keyed != null)
                ? KERNELS.copyKeyed(pixels, to, target.stride, sprite.keyed, from, step, width, rows, sprite.key)
                : KERNELS.andThenXor(pixels, to, target.stride, sprite.mask, sprite.image, from, step, width, rows);
    }

    static boolean saveAndDrawSprite(
            Surface target, long area, MaskedImage sprite, int x, int y, byte[] saved, int savedAt) {
        return sprite.keyed != null
                && KERNELS.saveAndCopyKeyed(
                        target.pixels,
                        target.offset(area),
                        target.stride,
                        sprite.keyed,
                        sprite.offset(Area.left(area) - x, Area.top(area) - y),
                        sprite.width(),
                        Area.width(area),
                        Area.height(area),
                        sprite.key,
                        saved,
                        savedAt);
    }

    static boolean copyKeyed(Surface target, long area, byte[] source, int from, int step, byte key) {
        int to = target.offset(area);
        return KERNELS.copyKeyed(
                target.pixels, to, target.stride, source, from, step, Area.width(area), Area.height(area), key);
    }

    static boolean copy(byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, long area) {
        return KERNELS.copy(to, toAt, toStep, from, fromAt, fromStep, Area.width(area), Area.height(area));
    }

    /** The same shortcut for a put that needs no cutting, no rows of a brush and no care for overlap. */
    static boolean putUncut(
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
        if (!Area.holds(target.clip, x, y, width, height)
                || !source.holds(sourceX, sourceY, width, height)
                || source == target
                || width == target.width()) {
            return false;
        }
        int to = target.offset(x, y);
        int from = source.offset(sourceX, sourceY);
        if (rop == Rop.COPY && source.allOnes <= target.allOnes) {
            return KERNELS.copy(target.pixels, to, target.stride, source.pixels, from, source.stride, width, height);
        }
        long pattern = brush.lanesAt(x, 0);
        return brush.period() == 1
                && !brush.isSeeThrough()
                && combineRows(
                        target, to, target.stride, source.pixels, from, source.stride, width, height, rop, pattern);
    }

    /** Whole rows of two surfaces of one width are one run of bytes. */
    static boolean copyWholeRows(Surface target, long area, Surface source, long sourceArea, Rop rop) {
        if (Area.width(area) != target.width()
                || source.width() != target.width()
                || rop != Rop.COPY
                || source.allOnes > target.allOnes) {
            return false;
        }
        int length = Area.height(area) * target.stride;
        System.arraycopy(source.pixels, source.offset(sourceArea), target.pixels, target.offset(area), length);
        return true;
    }

    static boolean combine(
            Surface target, long area, byte[] source, int from, int step, int sourceOnes, Rop rop, Brush brush) {
        int to = target.offset(area);
        int width = Area.width(area);
        int height = Area.height(area);
        if (rop == Rop.COPY && sourceOnes <= target.allOnes) {
            return KERNELS.copy(target.pixels, to, target.stride, source, from, step, width, height);
        } else if (brush.isSeeThrough()) {
            return false;
        }
        // Rows that share a row of the brush go to the kernel together.
        int period = brush.period();
        int row = 0;
        do {
            int rows = period == 1 ? height : (height - row + period - 1) / period;
            long pattern = brush.lanesAt(Area.left(area), Area.top(area) + row);
            if (!combineRows(
                    target, to, target.stride * period, source, from, step * period, width, rows, rop, pattern)) {
                return false;
            }
            to += target.stride;
            from += step;
        } while (++row < period && row < height);
        return true;
    }

    /** Asks the operation what it does to a 0 and to a 1 under each source bit, and puts that as the kernel wants it. */
    private static boolean combineRows(
            Surface target,
            int to,
            int toStep,
            byte[] source,
            int from,
            int step,
            int width,
            int rows,
            Rop rop,
            long pattern) {
        long ones = Lanes.repeat(target.allOnes);
        long flipUnderZero = rop.applyToBits(pattern, 0, 0);
        long keepUnderZero = rop.applyToBits(pattern, 0, -1) ^ flipUnderZero;
        long flipUnderOne = rop.applyToBits(pattern, -1, 0);
        long keepUnderOne = rop.applyToBits(pattern, -1, -1) ^ flipUnderOne;
        return KERNELS.combine(
                target.pixels,
                to,
                toStep,
                source,
                from,
                step,
                width,
                rows,
                keepUnderZero & ones,
                (keepUnderZero ^ keepUnderOne) & ones,
                flipUnderZero & ones,
                (flipUnderZero ^ flipUnderOne) & ones);
    }

    static boolean fill(Surface target, long area, Brush brush, Rop rop) {
        return rop == Rop.PATCOPY
                && brush.isSolid()
                && KERNELS.fill(
                        target.pixels, target.offset(area), target.stride, Area.width(area), Area.height(area), (byte)
                                (brush.colourAt(0, 0) & target.allOnes));
    }

    static boolean tint(
            Surface target, long area, byte[] source, int from, int step, int sourceOnes, int key, byte[] table) {
        return sourceOnes <= 15
                && KERNELS.tint(
                        target.pixels,
                        target.offset(area),
                        target.stride,
                        source,
                        from,
                        step,
                        Area.width(area),
                        Area.height(area),
                        (byte) key,
                        table,
                        target.allOnes);
    }

    @SuppressWarnings("ReferenceEquality") // An equal map only takes the longer way.
    static boolean drawThroughTables(
            Surface target, long area, MaskedImage sprite, int from, ColourMap tint, @Nullable BlendTable blend) {
        byte[] keyed = sprite.keyed;
        if (keyed == null || sprite.colourBits > 15 || (blend != null && target.allOnes > 15)) {
            return false;
        } else if (blend == null) {
            return tint(target, area, keyed, from, sprite.width(), sprite.colourBits, sprite.key, tint.table);
        } else if (tint == ColourMap.UNCHANGED && sprite.colourBits <= target.allOnes) {
            return blend(target, area, keyed, from, sprite.width(), sprite.key, blend);
        }
        // The figure is tinted on a ground of 255, which is no colour here, and is blended from there.
        byte[] rows = target.workspace().rows(area);
        int width = Area.width(area);
        Arrays.fill(rows, 0, Area.size(area), (byte) 255);
        return KERNELS.tint(
                        rows,
                        0,
                        width,
                        keyed,
                        from,
                        sprite.width(),
                        width,
                        Area.height(area),
                        sprite.key,
                        tint.table,
                        target.allOnes)
                && blend(target, area, rows, 0, width, (byte) 255, blend);
    }

    private static boolean blend(
            Surface target, long area, byte[] source, int from, int step, byte key, BlendTable blend) {
        return KERNELS.blend(
                target.pixels,
                target.offset(area),
                target.stride,
                source,
                from,
                step,
                Area.width(area),
                Area.height(area),
                key,
                blend.nibbles,
                target.allOnes);
    }

    static boolean stretch(
            byte[] to,
            int toAt,
            int toStep,
            long area,
            byte[] from,
            int fromStep,
            StretchAxis across,
            StretchAxis down,
            int key) {
        return KERNELS.stretch(
                to,
                toAt,
                toStep,
                from,
                fromStep,
                Area.width(area),
                Area.height(area),
                across.sourceOf(Area.left(area)),
                across.sourceStep(),
                down.sourceOf(Area.top(area)),
                down.sourceStep(),
                key);
    }

    static boolean fillSpans(Surface target, long area, int[] side, int[] otherSide, Brush brush) {
        return brush.isSolid()
                && KERNELS.fillSpans(
                        target.pixels, target.stride, side, otherSide, Area.top(area), Area.bottom(area), (byte)
                                (brush.colourAt(0, 0) & target.allOnes));
    }

    static boolean span(byte[] pixels, int to, int end, long pattern) {
        return KERNELS.span(pixels, to, end, pattern);
    }

    static boolean dropHighBits(Surface target, long area) {
        return KERNELS.dropHighBits(
                target.pixels, target.offset(area), target.stride, Area.width(area), Area.height(area), target.allOnes);
    }
}
