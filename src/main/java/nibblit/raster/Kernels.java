package nibblit.raster;

import static nibblit.raster.kernel.Lanes.load;
import static nibblit.raster.kernel.Lanes.store;

import java.util.Arrays;
import nibblit.raster.kernel.Lanes;

/**
 * The inner loops, 8 pixels at a time in a {@code long}. {@code VectorKernels} overrides them where the JVM can.
 *
 * <p>Rows are short, so loop overhead rules: a kernel runs one loop down a strip of fixed width, not a column loop in a
 * row loop. Rectangles are already clipped and do not overlap. Each side is an array, an offset and the step from row
 * to row. Except in {@link #copy}, pixels just right of the rectangle may be read and written back unchanged.
 */
class Kernels {
    String name() {
        return "long";
    }

    /** Touches nothing outside the rectangles, so it also serves arrays that have no slack. */
    void copy(byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows) {
        if (width < 8 || width > 32) {
            for (; rows > 0; rows--, toAt += toStep, fromAt += fromStep) {
                System.arraycopy(from, fromAt, to, toAt, width);
            }
        } else if (width == 8) {
            for (; rows > 0; rows--, toAt += toStep, fromAt += fromStep) {
                store(to, toAt, load(from, fromAt));
            }
        } else if (width <= 16) {
            int last = width - 8;
            for (; rows > 0; rows--, toAt += toStep, fromAt += fromStep) {
                store(to, toAt, load(from, fromAt));
                store(to, toAt + last, load(from, fromAt + last));
            }
        } else {
            int last = width - 16;
            for (; rows > 0; rows--, toAt += toStep, fromAt += fromStep) {
                store(to, toAt, load(from, fromAt));
                store(to, toAt + 8, load(from, fromAt + 8));
                store(to, toAt + last, load(from, fromAt + last));
                store(to, toAt + last + 8, load(from, fromAt + last + 8));
            }
        }
    }

    void fill(byte[] to, int toAt, int toStep, int width, int rows, int colour) {
        if (width > 16) {
            for (; rows > 0; rows--, toAt += toStep) {
                Arrays.fill(to, toAt, toAt + width, (byte) colour);
            }
            return;
        }
        long lanes = Lanes.repeat(colour);
        if (width >= 8) {
            for (; rows > 0; rows--, toAt += toStep) {
                store(to, toAt, lanes);
                store(to, toAt + width - 8, lanes);
            }
        } else {
            long edge = Lanes.first(width);
            for (; rows > 0; rows--, toAt += toStep) {
                Lanes.merge(to, toAt, lanes, edge);
            }
        }
    }

    /** Repeats eight pixels along one row, for at least one pixel. */
    void span(byte[] to, int at, int end, long pattern) {
        for (; at + 8 < end; at += 8) {
            store(to, at, pattern);
        }
        Lanes.merge(to, at, pattern, Lanes.first(end - at));
    }

    /** Copies the pixels that are not {@code key}, keeping only their bits in {@code allOnes}. */
    void keyed(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            int key,
            int allOnes) {
        long keys = Lanes.repeat(key);
        long ones = Lanes.repeat(allOnes);
        for (; rows > 0; rows--, toAt += toStep, fromAt += fromStep) {
            for (int x = 0; x < width; x += 8) {
                long source = load(from, fromAt + x);
                Lanes.merge(to, toAt + x, source & ones, Lanes.nonZero(source ^ keys) & Lanes.first(width - x));
            }
        }
    }

    /** All 256 operations without a branch: {@code D = c0 ^ (c1 & S) ^ (D & (c2 ^ (c3 & S)))}. */
    void combine(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            long c0,
            long c1,
            long c2,
            long c3) {
        int x = 0;
        for (; x + 16 <= width; x += 16) {
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                store(to, t, apply(load(to, t), load(from, f), c0, c1, c2, c3));
                store(to, t + 8, apply(load(to, t + 8), load(from, f + 8), c0, c1, c2, c3));
            }
        }
        for (; x < width; x += 8) {
            // Past the edge the terms become those of D = D.
            long edge = Lanes.first(width - x);
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                store(to, t, apply(load(to, t), load(from, f), c0 & edge, c1 & edge, c2 | ~edge, c3 & edge));
            }
        }
    }

    private static long apply(long target, long source, long c0, long c1, long c2, long c3) {
        return c0 ^ (c1 & source) ^ (target & (c2 ^ (c3 & source)));
    }

    /** {@code D = (D & mask) ^ image}, for the part of {@code image} whose corner is at {@code fromAt}. */
    void masked(byte[] to, int toAt, int toStep, MaskedImage image, int fromAt, int width, int rows) {
        byte[] colours = image.colours;
        byte[] mask = image.mask;
        int fromStep = image.stride;
        int x = 0;
        for (; x + 32 <= width; x += 32) {
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                mask(to, t, mask, colours, f);
                mask(to, t + 8, mask, colours, f + 8);
                mask(to, t + 16, mask, colours, f + 16);
                mask(to, t + 24, mask, colours, f + 24);
            }
        }
        if (x + 16 <= width) {
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                mask(to, t, mask, colours, f);
                mask(to, t + 8, mask, colours, f + 8);
            }
            x += 16;
        }
        for (; x < width; x += 8) {
            long edge = Lanes.first(width - x);
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                store(to, t, (load(to, t) & (load(mask, f) | ~edge)) ^ (load(colours, f) & edge));
            }
        }
    }

    /** Copies the rectangle to rows {@code width} apart in {@code saved}, and then does {@link #masked}. */
    void saveAndMask(
            byte[] to,
            int toAt,
            int toStep,
            MaskedImage image,
            int fromAt,
            int width,
            int rows,
            byte[] saved,
            int savedAt) {
        copy(saved, savedAt, width, to, toAt, toStep, width, rows);
        masked(to, toAt, toStep, image, fromAt, width, rows);
    }

    private static void mask(byte[] to, int toAt, byte[] mask, byte[] colours, int fromAt) {
        store(to, toAt, (load(to, toAt) & load(mask, fromAt)) ^ load(colours, fromAt));
    }
}
