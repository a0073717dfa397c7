package nibblit.raster;

/**
 * Resamples a rectangle of pixels to another size. On each axis, step {@code i} of {@code d} target pixels shows source
 * step {@code (2si + bias) / 2d} of {@code s}, rounded down. A negative size runs backwards from its corner.
 */
final class Stretcher {
    /** Which pixel survives, of several that shrink into one. */
    enum Keep {
        FIRST,
        MIDDLE,
        LAST
    }

    /** Enough that the error summed over a row of 2^14 pixels stays below 1/2d, for any d: stepping is exact. */
    private static final int FRACTION_BITS = 48;

    private Stretcher() {}

    /** Clips {@code target.write} to a rectangle whose sides may be negative. */
    static boolean clip(Surface target, int x, int y, int width, int height) {
        long left = lowEdge(x, width);
        long top = lowEdge(y, height);
        return target.write.clip(left, top, left + Math.abs((long) width), top + Math.abs((long) height));
    }

    private static long lowEdge(int at, int size) {
        return size < 0 ? at + 1L + size : at;
    }

    /**
     * Clips {@code target.write} to the pixels that have a source, and leaves what they show in the target's scratch, in
     * rows {@code write.width} apart. Tells whether there are any.
     *
     * @param likeGdi whether shrinking keeps the last column and first row of each group, and not the middle ones
     */
    static boolean gather(
            Surface target,
            int x,
            int y,
            int width,
            int height,
            byte[] from,
            int fromStride,
            int fromWidth,
            int fromHeight,
            int sourceX,
            int sourceY,
            int sourceWidth,
            int sourceHeight,
            boolean likeGdi) {
        if (sourceWidth == 0 || sourceHeight == 0 || !clip(target, x, y, width, height)) {
            return false;
        }
        Write write = target.write;
        long wide = 2 * Math.abs((long) width);
        long across = slope(width, sourceWidth, likeGdi);
        long left = numerator(write.x - (long) x, width, across, sourceWidth, likeGdi ? Keep.LAST : Keep.MIDDLE);
        long high = 2 * Math.abs((long) height);
        long down = slope(height, sourceHeight, likeGdi);
        long top = numerator(write.y - (long) y, height, down, sourceHeight, likeGdi ? Keep.FIRST : Keep.MIDDLE);

        int skippedColumns = countOff(sourceX, left, across, wide, fromWidth, write.width);
        int skippedRows = countOff(sourceY, top, down, high, fromHeight, write.height);
        if (skippedColumns == write.width || skippedRows == write.height) {
            return false;
        }
        write.width -= skippedColumns
                + countOff(sourceX, left + (write.width - 1) * across, -across, wide, fromWidth, write.width);
        write.height -=
                skippedRows + countOff(sourceY, top + (write.height - 1) * down, -down, high, fromHeight, write.height);
        write.x += skippedColumns;
        write.y += skippedRows;

        sample(
                target,
                from,
                fromStride,
                ((long) sourceX << FRACTION_BITS) + quotient(left + skippedColumns * across, wide),
                quotient(across, wide),
                ((long) sourceY << FRACTION_BITS) + quotient(top + skippedRows * down, high),
                quotient(down, high));
        return true;
    }

    /** Returns what one pixel to the right, or down, adds to the numerator. */
    private static long slope(int size, int sourceSize, boolean likeGdi) {
        long steps = Math.abs((long) sourceSize);
        if (likeGdi && Math.abs(size) == 1 && steps > 1) {
            steps--;
        }
        return (size ^ sourceSize) < 0 ? -2 * steps : 2 * steps;
    }

    /** Returns what, divided by 2d and rounded down, is the source offset of the pixel at {@code offset}. */
    private static long numerator(long offset, int size, long slope, int sourceSize, Keep keep) {
        long d = Math.abs((long) size);
        long s = Math.abs(slope) / 2;
        long bias = d >= s || keep == Keep.MIDDLE ? s - 1 : keep == Keep.FIRST ? d : 2 * s - d;
        return offset * slope + (sourceSize > 0 ? bias : 2 * d - 1 - bias);
    }

    /** Counts the pixels, up to {@code most}, before the first whose source is on the surface. */
    private static int countOff(int corner, long numerator, long slope, long denominator, int side, int most) {
        for (int count = 0; count < most; count++, numerator += slope) {
            long at = corner + Math.floorDiv(numerator, denominator);
            if (at >= 0 && at < side) {
                return count;
            }
        }
        return most;
    }

    /** Divides into fixed point, rounding up. High bits may wrap, since every position that is used is small. */
    private static long quotient(long numerator, long denominator) {
        int half = FRACTION_BITS / 2;
        long rest = Math.floorMod(numerator, denominator) << half;
        return (Math.floorDiv(numerator, denominator) << FRACTION_BITS)
                + ((rest / denominator) << half)
                + (((rest % denominator) << half) + denominator - 1) / denominator;
    }

    private static void sample(
            Surface target, byte[] from, int fromStride, long left, long across, long top, long down) {
        int width = target.write.width;
        int size = width * target.write.height;
        byte[] to = target.scratch(size);
        int[] columns = target.columns();
        for (int x = 0; x < width; x++) {
            columns[x] = (int) ((left + x * across) >> FRACTION_BITS);
        }
        for (int at = 0, lastRow = -1; at < size; at += width, top += down) {
            int row = (int) (top >> FRACTION_BITS) * fromStride;
            if (row == lastRow) {
                System.arraycopy(to, at - width, to, at, width);
            } else if (across == 1L << FRACTION_BITS) {
                System.arraycopy(from, row + (int) (left >> FRACTION_BITS), to, at, width);
            } else {
                sampleRow(to, at, from, row, columns, width);
            }
            lastRow = row;
        }
    }

    private static void sampleRow(byte[] to, int at, byte[] from, int row, int[] columns, int width) {
        for (int x = 0; x < width; x++) {
            to[at + x] = from[row + columns[x]];
        }
    }
}
