package nibblit.raster;

import static nibblit.raster.kernel.Lanes.load;
import static nibblit.raster.kernel.Lanes.nonZero;

import nibblit.raster.kernel.Lanes;

/**
 * The loops in which a comparison decides each pixel, 8 at a time. Each works on the rectangle that {@code
 * target.write} was last clipped to, tells no watcher, and takes sources as {@link Kernels} does.
 */
final class Selections {
    private Selections() {}

    private static long choose(long chooser, long ifOne, long ifZero) {
        return ifZero ^ ((ifZero ^ ifOne) & chooser);
    }

    /** Copies the pixels that are not {@code key}. */
    static void keyed(Surface target, byte[] from, int at, int step, int key, int colourBits) {
        Write write = target.write;
        Blitter.KERNELS.keyed(
                target.pixels,
                write.offset(),
                target.stride,
                from,
                at,
                step,
                write.width,
                write.height,
                key,
                colourBits > target.allOnes ? target.allOnes : 255);
    }

    /** Writes {@code ifEqual} for each source pixel that is {@code colour}, and {@code otherwise} for the rest. */
    static void twoTone(Surface target, byte[] from, int at, int step, int colour, int ifEqual, int otherwise) {
        Write write = target.write;
        byte[] to = target.pixels;
        int width = write.width;
        long wanted = Lanes.repeat(colour);
        long equal = Lanes.repeat(ifEqual & target.allOnes);
        long unequal = Lanes.repeat(otherwise & target.allOnes);
        for (int row = write.height, t = write.offset(); row > 0; row--, t += target.stride, at += step) {
            for (int x = 0; x < width; x += 8) {
                long result = choose(nonZero(load(from, at + x) ^ wanted), unequal, equal);
                Lanes.merge(to, t + x, result, Lanes.first(width - x));
            }
        }
    }

    /** Applies {@code whereSet} where the mask is not 0 and {@code whereClear} where it is. */
    static void byMask(
            Surface target,
            byte[] from,
            int at,
            int step,
            Surface mask,
            int maskAt,
            Rop whereSet,
            Rop whereClear,
            Brush brush) {
        Write write = target.write;
        byte[] to = target.pixels;
        byte[] choices = mask.pixels;
        int width = write.width;
        long ones = Lanes.repeat(target.allOnes);
        for (int row = 0, t = write.offset(); row < write.height; row++, t += target.stride) {
            long pattern = brush.lanesAt(write.x, write.y + row);
            long set0 = whereSet.row(0, pattern);
            long set1 = whereSet.row(1, pattern);
            long set2 = whereSet.row(2, pattern);
            long set3 = whereSet.row(3, pattern);
            long clear0 = whereClear.row(0, pattern);
            long clear1 = whereClear.row(1, pattern);
            long clear2 = whereClear.row(2, pattern);
            long clear3 = whereClear.row(3, pattern);
            for (int x = 0, f = at + row * step, m = maskAt + row * mask.stride; x < width; x += 8) {
                long s = load(from, f + x);
                long d = load(to, t + x);
                long result = choose(
                        nonZero(load(choices, m + x)),
                        choose(s, choose(d, set3, set2), choose(d, set1, set0)),
                        choose(s, choose(d, clear3, clear2), choose(d, clear1, clear0)));
                Lanes.store(to, t + x, choose(Lanes.first(width - x), result & ones, d));
            }
        }
    }
}
