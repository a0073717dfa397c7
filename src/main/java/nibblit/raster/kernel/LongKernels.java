package nibblit.raster.kernel;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The inner loops, 8 pixels at a time in a {@code long}. AND and XOR work on each bit alone, so they do not mind where
 * one pixel ends and the next begins.
 *
 * <p>Rows are short, so loop overhead rules: a kernel runs one loop down a strip of fixed width, not a column loop in a
 * row loop.
 */
class LongKernels extends Kernels {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    @Override
    public String name() {
        return "long";
    }

    @Override
    public boolean andThenXor(
            byte[] to, int toAt, int toStep, byte[] mask, byte[] image, int fromAt, int fromStep, int width, int rows) {
        LongStrips.andThenXor(to, toAt, toStep, mask, image, fromAt, fromStep, width, rows);
        return true;
    }

    @Override
    public boolean copy(byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows) {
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
        return true;
    }

    @Override
    public boolean fill(byte[] to, int toAt, int toStep, int width, int rows, byte colour) {
        long lanes = Lanes.repeat(colour);
        if (width > 16) {
            for (; rows > 0; rows--, toAt += toStep) {
                Arrays.fill(to, toAt, toAt + width, colour);
            }
        } else if (width >= 8) {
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
        return true;
    }

    @Override
    public boolean span(byte[] to, int at, int end, long pattern) {
        for (; at + 8 < end; at += 8) {
            store(to, at, pattern);
        }
        Lanes.merge(to, at, pattern, Lanes.first(end - at));
        return true;
    }

    @Override
    public boolean copyKeyed(
            byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows, byte key) {
        long keys = Lanes.repeat(key);
        for (; rows > 0; rows--, toAt += toStep, fromAt += fromStep) {
            for (int x = 0; x < width; x += 8) {
                long source = load(from, fromAt + x);
                Lanes.merge(to, toAt + x, source, Lanes.nonZero(source ^ keys) & Lanes.first(width - x));
            }
        }
        return true;
    }

    @Override
    public boolean combine(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            long keep,
            long keepBySource,
            long flip,
            long flipBySource) {
        LongStrips.combine(
                to, toAt, toStep, from, fromAt, fromStep, width, rows, keep, keepBySource, flip, flipBySource);
        return true;
    }

    @Override
    public boolean dropHighBits(byte[] to, int toAt, int toStep, int width, int rows, int allOnes) {
        if (2 * width >= toStep) {
            // One long run is quicker than many short ones, and what lies between the rows comes to no harm.
            width += (rows - 1) * toStep;
            rows = 1;
        }
        long ones = Lanes.repeat(allOnes);
        for (; rows > 0; rows--, toAt += toStep) {
            for (int at = toAt; at < toAt + width; at += 8) {
                store(to, at, load(to, at) & ones);
            }
        }
        return true;
    }

    @Override
    final long loadLanes(byte[] pixels, int at) {
        return load(pixels, at);
    }

    @Override
    final void storeLanes(byte[] pixels, int at, long lanes) {
        store(pixels, at, lanes);
    }

    static long load(byte[] pixels, int at) {
        return (long) LONGS.get(pixels, at);
    }

    static void store(byte[] pixels, int at, long lanes) {
        LONGS.set(pixels, at, lanes);
    }
}
