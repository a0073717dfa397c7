package nibblit.raster;

import nibblit.raster.clip.Area;
import nibblit.raster.kernel.KernelChoice;
import nibblit.raster.kernel.Kernels;
import nibblit.raster.kernel.Lanes;

/**
 * Offers {@link Blitter}'s clipped jobs to the {@link Kernels}, which know only arrays. Each method tells whether the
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

    /** Whole rows of two surfaces of one width are one run of bytes. The source's row is {@code rowShift} further down. */
    static boolean copyWholeRows(Surface target, long area, Surface source, int rowShift, Rop rop) {
        if (Area.width(area) != target.width()
                || source.width() != target.width()
                || rop != Rop.COPY
                || source.allOnes > target.allOnes) {
            return false;
        }
        int from = source.offset(0, Area.top(area) + rowShift);
        System.arraycopy(source.pixels, from, target.pixels, target.offset(area), Area.height(area) * target.stride);
        return true;
    }

    static boolean combine(
            Surface target, long area, byte[] source, int from, int step, int sourceOnes, Rop rop, Brush brush) {
        if (rop == Rop.COPY && sourceOnes <= target.allOnes) {
            return copy(target.pixels, target.offset(area), target.stride, source, from, step, area);
        }
        if (brush.period() == 1 || !rop.usesBrush()) {
            long pattern = brush.lanesAt(Area.left(area), 0);
            return combineRows(target, area, 1, source, from, step, rop, pattern);
        }
        return combinePatterned(target, area, source, from, step, rop, brush);
    }

    /** Rows that share a row of the brush go to the kernel together. */
    private static boolean combinePatterned(
            Surface target, long area, byte[] source, int from, int step, Rop rop, Brush brush) {
        int period = brush.period();
        for (int row = 0; row < Math.min(period, Area.height(area)); row++) {
            int y = Area.top(area) + row;
            long rows = Area.of(Area.left(area), y, Area.width(area), (Area.bottom(area) - y + period - 1) / period);
            if (!combineRows(target, rows, period, source, from + row * step, step, rop, brush.lanesAt(Area.left(area), y))) {
                return false;
            }
        }
        return true;
    }

    /**
     * Does as many rows as the area has, {@code spacing} apart. It asks the operation what it does to a 0 and to a 1,
     * under each source bit, and puts that as the kernel wants it.
     */
    private static boolean combineRows(
            Surface target, long area, int spacing, byte[] source, int from, int step, Rop rop, long pattern) {
        long ones = Lanes.repeat(target.allOnes);
        long flipUnderZero = rop.applyToBits(pattern, 0, 0);
        long keepUnderZero = rop.applyToBits(pattern, 0, -1) ^ flipUnderZero;
        long flipUnderOne = rop.applyToBits(pattern, -1, 0);
        long keepUnderOne = rop.applyToBits(pattern, -1, -1) ^ flipUnderOne;
        return KERNELS.combine(
                target.pixels,
                target.offset(area),
                target.stride * spacing,
                source,
                from,
                step * spacing,
                Area.width(area),
                Area.height(area),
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

    static boolean span(Surface target, int y, int first, int past, Brush brush) {
        long pattern = brush.lanesAt(first, y) & Lanes.repeat(target.allOnes);
        return KERNELS.span(target.pixels, target.offset(first, y), target.offset(past, y), pattern);
    }

    static boolean dropHighBits(Surface target, long area) {
        return KERNELS.dropHighBits(
                target.pixels, target.offset(area), target.stride, Area.width(area), Area.height(area), target.allOnes);
    }
}
