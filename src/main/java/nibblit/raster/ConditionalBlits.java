package nibblit.raster;

import static nibblit.raster.kernel.Lanes.choose;
import static nibblit.raster.kernel.Lanes.load;
import static nibblit.raster.kernel.Lanes.nonZero;

import nibblit.raster.clip.Area;
import nibblit.raster.kernel.Lanes;

/** GDI's two loops in which a comparison decides each pixel, 8 at a time. The area is already clipped. */
final class ConditionalBlits {
    private ConditionalBlits() {}

    /** Writes {@code ifEqual} where the same pixel of the source is {@code colour}, and {@code otherwise} elsewhere. */
    static void twoTone(Surface target, long area, Surface source, int colour, int ifEqual, int otherwise) {
        int width = Area.width(area);
        long wanted = Lanes.repeat(colour);
        long equal = Lanes.repeat(ifEqual & target.allOnes);
        long unequal = Lanes.repeat(otherwise & target.allOnes);
        for (int x = 0; x < width; x += 8) {
            long edge = Lanes.first(width - x);
            int to = target.offset(area) + x;
            int from = source.offset(area) + x;
            for (int row = Area.height(area); row > 0; row--, to += target.stride, from += source.stride) {
                long result = choose(nonZero(load(source.pixels, from) ^ wanted), unequal, equal);
                Lanes.merge(target.pixels, to, result, edge);
            }
        }
    }

    /**
     * Applies {@code whereSet} where the mask is not 0 and {@code whereClear} where it is. The area's corner is at {@code
     * from} in the source's pixels and at {@code maskAt} in the mask's, and neither changes meanwhile.
     */
    static void byMask(
            Surface target,
            long area,
            byte[] source,
            int from,
            int step,
            Surface mask,
            int maskAt,
            Rop whereSet,
            Rop whereClear,
            Brush brush) {
        byte[] pixels = target.pixels;
        byte[] choices = mask.pixels;
        int width = Area.width(area);
        long ones = Lanes.repeat(target.allOnes);
        for (int y = Area.top(area); y < Area.bottom(area); y++, from += step, maskAt += mask.stride) {
            long pattern = brush.lanesAt(Area.left(area), y);
            for (int x = 0, to = target.offset(Area.left(area), y); x < width; x += 8) {
                long old = load(pixels, to + x);
                long lanes = load(source, from + x);
                if (brush.isSeeThrough()) {
                    pattern = brush.lanesOver(old, Area.left(area) + x, y, target.depth());
                }
                long result = choose(
                        nonZero(load(choices, maskAt + x)),
                        whereSet.applyToBits(pattern, lanes, old),
                        whereClear.applyToBits(pattern, lanes, old));
                Lanes.store(pixels, to + x, choose(Lanes.first(width - x), result & ones, old));
            }
        }
    }
}
