package nibblit.raster;

import nibblit.raster.kernel.Kernels;

/**
 * One axis of a {@link Stretch}. Step {@code i} of {@code d} target pixels shows source step {@code (2si + bias) / 2d} of
 * {@code s}, rounded down. A negative size runs backwards from its corner.
 */
final class StretchAxis {
    /** Enough that the error summed over a row of 2^14 pixels stays below 1/2d, for any d: stepping is exact. */
    static final int FRACTION_BITS = Kernels.FRACTION_BITS;

    /** Which pixel survives, of several that shrink into one. GDI keeps the last column and the first row. */
    enum Keep {
        FIRST,
        MIDDLE,
        LAST
    }

    private int corner;
    private int size;
    private int sourceCorner;
    private int sourceSide;
    private boolean allOnSource;

    // The fraction's three numbers: 2s, the bias and 2d.
    private long slope;
    private long bias;
    private long denominator;

    /** {@code side} is the source's whole width or height, off which there are no pixels. */
    void set(int at, int pixels, int sourceAt, int sourcePixels, int side, Keep keep) {
        corner = at;
        size = pixels;
        sourceCorner = sourceAt;
        sourceSide = sourcePixels == 0 ? 0 : side;
        allOnSource = sourcePixels > 0 && sourceAt >= 0 && sourcePixels <= side - sourceAt;
        long d = Math.abs((long) pixels);
        long s = Math.abs((long) sourcePixels);
        if (keep != Keep.MIDDLE && d == 1 && s > 1) {
            s--;
        }
        long forwards = d >= s || keep == Keep.MIDDLE ? s - 1 : keep == Keep.FIRST ? d : 2 * s - d;
        slope = (pixels ^ sourcePixels) < 0 ? -2 * s : 2 * s;
        bias = sourcePixels > 0 ? forwards : 2 * d - 1 - forwards;
        denominator = 2 * d;
    }

    long lowEdge() {
        return size < 0 ? corner + 1L + size : corner;
    }

    long length() {
        return Math.abs((long) size);
    }

    /** Walks from {@code pixel} by {@code step}, and counts those, up to {@code most}, that have no source. */
    int countWithoutSource(int pixel, int step, int most) {
        if (allOnSource) {
            return 0;
        }
        for (int count = 0; count < most; count++, pixel += step) {
            long at = sourceCorner + Math.floorDiv(numerator(pixel), denominator);
            if (at >= 0 && at < sourceSide) {
                return count;
            }
        }
        return most;
    }

    /** Returns where a target pixel's source is, in fixed point. */
    long sourceOf(int pixel) {
        return ((long) sourceCorner << FRACTION_BITS) + quotient(numerator(pixel));
    }

    /** Returns what one pixel to the right, or down, adds to {@link #sourceOf}. */
    long sourceStep() {
        return quotient(slope);
    }

    private long numerator(int pixel) {
        return ((long) pixel - corner) * slope + bias;
    }

    /** Divides into fixed point, rounding up. High bits may wrap, since every position that is used is small. */
    private long quotient(long numerator) {
        if (Math.abs(numerator) < 1 << (63 - FRACTION_BITS)) {
            return -Math.floorDiv(-numerator << FRACTION_BITS, denominator);
        }
        int half = FRACTION_BITS / 2;
        long rest = Math.floorMod(numerator, denominator) << half;
        return (Math.floorDiv(numerator, denominator) << FRACTION_BITS)
                + ((rest / denominator) << half)
                + (((rest % denominator) << half) + denominator - 1) / denominator;
    }
}
