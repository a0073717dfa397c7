package nibblit.raster;

import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The inner loops on the Vector API, 16 pixels at a time. A width that is no multiple of 16 is met by letting a row's
 * last vector overlap the one before, so there are no tail loops.
 *
 * <p>No vector is passed to a method of ours: if the JIT did not inline it, every vector would become an object and the
 * blit ten times slower. That is why the strips are written out. The wider ones count rows in a {@code long},
 * which keeps the JIT from unrolling them; that is worth a tenth.
 */
final class VectorKernels extends Kernels {
    private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_128;
    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_128;

    /** Past this, the JDK's own fill is quicker than strips. */
    private static final int WIDEST_FILL = 256;

    /** Read from {@code 32 - n} on, it has ones in the first n lanes. */
    private static final byte[] EDGES = new byte[64];

    static {
        Arrays.fill(EDGES, 0, 32, (byte) -1);
    }

    @Override
    String name() {
        return "vector";
    }

    @Override
    void copy(byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows) {
        if (width == 16) {
            copy16(to, toAt, toStep, from, fromAt, fromStep, rows);
        } else if (width < 16 || width > 64) {
            super.copy(to, toAt, toStep, from, fromAt, fromStep, width, rows);
        } else if (width <= 32) {
            copy32(to, toAt, toStep, from, fromAt, fromStep, rows, width - 16);
        } else {
            copy64(to, toAt, toStep, from, fromAt, fromStep, rows, width - 32);
        }
    }

    private static void copy16(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows) {
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector.fromArray(BYTES, from, f).intoArray(to, t);
        }
    }

    private static void copy32(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, int last) {
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector.fromArray(BYTES, from, f).intoArray(to, t);
            ByteVector.fromArray(BYTES, from, f + last).intoArray(to, t + last);
        }
    }

    private static void copy64(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, int last) {
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector.fromArray(BYTES, from, f).intoArray(to, t);
            ByteVector.fromArray(BYTES, from, f + 16).intoArray(to, t + 16);
            ByteVector.fromArray(BYTES, from, f + last).intoArray(to, t + last);
            ByteVector.fromArray(BYTES, from, f + last + 16).intoArray(to, t + last + 16);
        }
    }

    @Override
    void fill(byte[] to, int toAt, int toStep, int width, int rows, int colour) {
        if (width < 16 || width > WIDEST_FILL) {
            super.fill(to, toAt, toStep, width, rows, colour);
            return;
        }
        ByteVector lanes = ByteVector.broadcast(BYTES, (byte) colour);
        if (width <= 32) {
            for (int last = width - 16; rows > 0; rows--, toAt += toStep) {
                lanes.intoArray(to, toAt);
                lanes.intoArray(to, toAt + last);
            }
            return;
        }
        int last = Math.min(64, width) - 32;
        for (int x = 0; x < width; x += 64) {
            for (int row = rows, t = toAt + Math.min(x, width - last - 32); row > 0; row--, t += toStep) {
                lanes.intoArray(to, t);
                lanes.intoArray(to, t + 16);
                lanes.intoArray(to, t + last);
                lanes.intoArray(to, t + last + 16);
            }
        }
    }

    @Override
    void span(byte[] to, int at, int end, long pattern) {
        if (end - at < 32 || pattern != Long.rotateLeft(pattern, 8)) {
            super.span(to, at, end, pattern);
            return;
        }
        ByteVector lanes = ByteVector.broadcast(BYTES, (byte) pattern);
        // A long counter keeps the JIT from unrolling, whose set-up costs more than a short row does.
        for (long t = at; t < end - 32; t += 32) {
            lanes.intoArray(to, (int) t);
            lanes.intoArray(to, (int) t + 16);
        }
        lanes.intoArray(to, end - 32);
        lanes.intoArray(to, end - 16);
    }

    @Override
    void masked(byte[] to, int toAt, int toStep, MaskedImage image, int fromAt, int width, int rows) {
        if (image.keyed == null) {
            super.masked(to, toAt, toStep, image, fromAt, width, rows);
        } else {
            keyed(to, toAt, toStep, image.keyed, fromAt, image.stride, width, rows, image.key, 255);
        }
    }

    @Override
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
        if (allOnes != 255) {
            super.keyed(to, toAt, toStep, from, fromAt, fromStep, width, rows, key, allOnes);
        } else if (width == 16) {
            keyed16(to, toAt, toStep, from, fromAt, fromStep, rows, (byte) key);
        } else if (width < 16) {
            keyedNarrow(to, toAt, toStep, from, fromAt, fromStep, rows, (byte) key, width);
        } else if (width <= 32) {
            keyed32(to, toAt, toStep, from, fromAt, fromStep, rows, (byte) key, width - 16);
        } else {
            keyedWide(to, toAt, toStep, from, fromAt, fromStep, rows, (byte) key, width);
        }
    }

    /** Where a row is one vector, saving and drawing share its load. */
    @Override
    void saveAndMask(byte[] to, int t, int toStep, MaskedImage image, int f, int width, int rows, byte[] saved, int s) {
        byte[] from = image.keyed;
        if (width != 16 || from == null) {
            super.saveAndMask(to, t, toStep, image, f, width, rows, saved, s);
            return;
        }
        ByteVector keys = ByteVector.broadcast(BYTES, image.key);
        for (int fromStep = image.stride; rows > 0; rows--, t += toStep, f += fromStep, s += 16) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f);
            ByteVector under = ByteVector.fromArray(BYTES, to, t);
            under.intoArray(saved, s);
            a.blend(under, a.eq(keys)).intoArray(to, t);
        }
    }

    private static void keyedWide(
            byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int width) {
        // Drawing a keyed pixel twice does no harm, so the last strip may overlap the one before.
        int x = 0;
        for (; width - x > 48; x += 64) {
            keyed64(to, t + x, toStep, from, f + x, fromStep, rows, key, Math.min(48, width - x - 16));
        }
        if (width - x > 32) {
            keyed48(to, t + x, toStep, from, f + x, fromStep, rows, key, width - x - 16);
        } else if (width - x > 16) {
            keyed32(to, t + x, toStep, from, f + x, fromStep, rows, key, width - x - 16);
        } else if (width > x) {
            keyed16(to, t + width - 16, toStep, from, f + width - 16, fromStep, rows, key);
        }
    }

    private static void keyedNarrow(
            byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int width) {
        // Lanes past the edge compare 0 with 0, and so count as background.
        ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - width);
        ByteVector keys = ByteVector.broadcast(BYTES, key).and(edge);
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f).and(edge);
            a.blend(ByteVector.fromArray(BYTES, to, t), a.eq(keys)).intoArray(to, t);
        }
    }

    private static void keyed16(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key) {
        ByteVector keys = ByteVector.broadcast(BYTES, key);
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f);
            a = a.blend(ByteVector.fromArray(BYTES, to, t), a.eq(keys));
            a.intoArray(to, t);
        }
    }

    private static void keyed32(
            byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int last) {
        ByteVector keys = ByteVector.broadcast(BYTES, key);
        for (long left = rows; left > 0; left--, t += toStep, f += fromStep) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f);
            ByteVector b = ByteVector.fromArray(BYTES, from, f + last);
            a = a.blend(ByteVector.fromArray(BYTES, to, t), a.eq(keys));
            b = b.blend(ByteVector.fromArray(BYTES, to, t + last), b.eq(keys));
            a.intoArray(to, t);
            b.intoArray(to, t + last);
        }
    }

    private static void keyed48(
            byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int last) {
        ByteVector keys = ByteVector.broadcast(BYTES, key);
        for (long left = rows; left > 0; left--, t += toStep, f += fromStep) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f);
            ByteVector b = ByteVector.fromArray(BYTES, from, f + 16);
            ByteVector c = ByteVector.fromArray(BYTES, from, f + last);
            a = a.blend(ByteVector.fromArray(BYTES, to, t), a.eq(keys));
            b = b.blend(ByteVector.fromArray(BYTES, to, t + 16), b.eq(keys));
            c = c.blend(ByteVector.fromArray(BYTES, to, t + last), c.eq(keys));
            a.intoArray(to, t);
            b.intoArray(to, t + 16);
            c.intoArray(to, t + last);
        }
    }

    private static void keyed64(
            byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int last) {
        ByteVector keys = ByteVector.broadcast(BYTES, key);
        for (long left = rows; left > 0; left--, t += toStep, f += fromStep) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f);
            ByteVector b = ByteVector.fromArray(BYTES, from, f + 16);
            ByteVector c = ByteVector.fromArray(BYTES, from, f + 32);
            ByteVector d = ByteVector.fromArray(BYTES, from, f + last);
            a = a.blend(ByteVector.fromArray(BYTES, to, t), a.eq(keys));
            b = b.blend(ByteVector.fromArray(BYTES, to, t + 16), b.eq(keys));
            c = c.blend(ByteVector.fromArray(BYTES, to, t + 32), c.eq(keys));
            d = d.blend(ByteVector.fromArray(BYTES, to, t + last), d.eq(keys));
            a.intoArray(to, t);
            b.intoArray(to, t + 16);
            c.intoArray(to, t + 32);
            d.intoArray(to, t + last);
        }
    }

    @Override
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
        if (width <= 16) {
            combine16(to, toAt, toStep, from, fromAt, fromStep, rows, c0, c1, c2, c3, width);
        } else {
            combineWide(to, toAt, toStep, from, fromAt, fromStep, width, rows, c0, c1, c2, c3);
        }
    }

    private static void combineWide(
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
        for (; width - x >= 64; x += 64) {
            combine64(to, toAt + x, toStep, from, fromAt + x, fromStep, rows, c0, c1, c2, c3);
        }
        for (; width - x > 16; x += 32) {
            combine32(to, toAt + x, toStep, from, fromAt + x, fromStep, rows, c0, c1, c2, c3, width - x - 16);
        }
        if (width > x) {
            combine16(to, toAt + x, toStep, from, fromAt + x, fromStep, rows, c0, c1, c2, c3, width - x);
        }
    }

    private static void combine16(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            long c0,
            long c1,
            long c2,
            long c3,
            int lastWidth) {
        ByteVector k0 = LongVector.broadcast(LONGS, c0).reinterpretAsBytes();
        ByteVector k1 = LongVector.broadcast(LONGS, c1).reinterpretAsBytes();
        ByteVector k2 = LongVector.broadcast(LONGS, c2).reinterpretAsBytes();
        ByteVector k3 = LongVector.broadcast(LONGS, c3).reinterpretAsBytes();
        // Past the edge the terms become those of D = D.
        ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - Math.min(16, lastWidth));
        ByteVector e0 = k0.and(edge);
        ByteVector e1 = k1.and(edge);
        ByteVector e2 = k2.or(edge.not());
        ByteVector e3 = k3.and(edge);
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector s = ByteVector.fromArray(BYTES, from, f);
            ByteVector d = ByteVector.fromArray(BYTES, to, t);
            e0.lanewise(XOR, e1.and(s))
                    .lanewise(XOR, d.and(e2.lanewise(XOR, e3.and(s))))
                    .intoArray(to, t);
        }
    }

    private static void combine32(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            long c0,
            long c1,
            long c2,
            long c3,
            int lastWidth) {
        ByteVector k0 = LongVector.broadcast(LONGS, c0).reinterpretAsBytes();
        ByteVector k1 = LongVector.broadcast(LONGS, c1).reinterpretAsBytes();
        ByteVector k2 = LongVector.broadcast(LONGS, c2).reinterpretAsBytes();
        ByteVector k3 = LongVector.broadcast(LONGS, c3).reinterpretAsBytes();
        // Past the edge the terms become those of D = D.
        ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - Math.min(16, lastWidth));
        ByteVector e0 = k0.and(edge);
        ByteVector e1 = k1.and(edge);
        ByteVector e2 = k2.or(edge.not());
        ByteVector e3 = k3.and(edge);
        for (long left = rows; left > 0; left--, t += toStep, f += fromStep) {
            ByteVector s = ByteVector.fromArray(BYTES, from, f);
            ByteVector d = ByteVector.fromArray(BYTES, to, t);
            k0.lanewise(XOR, k1.and(s))
                    .lanewise(XOR, d.and(k2.lanewise(XOR, k3.and(s))))
                    .intoArray(to, t);
            s = ByteVector.fromArray(BYTES, from, f + 16);
            d = ByteVector.fromArray(BYTES, to, t + 16);
            e0.lanewise(XOR, e1.and(s))
                    .lanewise(XOR, d.and(e2.lanewise(XOR, e3.and(s))))
                    .intoArray(to, t + 16);
        }
    }

    private static void combine64(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            long c0,
            long c1,
            long c2,
            long c3) {
        ByteVector k0 = LongVector.broadcast(LONGS, c0).reinterpretAsBytes();
        ByteVector k1 = LongVector.broadcast(LONGS, c1).reinterpretAsBytes();
        ByteVector k2 = LongVector.broadcast(LONGS, c2).reinterpretAsBytes();
        ByteVector k3 = LongVector.broadcast(LONGS, c3).reinterpretAsBytes();
        for (long left = rows; left > 0; left--, t += toStep, f += fromStep) {
            ByteVector s = ByteVector.fromArray(BYTES, from, f);
            ByteVector d = ByteVector.fromArray(BYTES, to, t);
            k0.lanewise(XOR, k1.and(s))
                    .lanewise(XOR, d.and(k2.lanewise(XOR, k3.and(s))))
                    .intoArray(to, t);
            s = ByteVector.fromArray(BYTES, from, f + 16);
            d = ByteVector.fromArray(BYTES, to, t + 16);
            k0.lanewise(XOR, k1.and(s))
                    .lanewise(XOR, d.and(k2.lanewise(XOR, k3.and(s))))
                    .intoArray(to, t + 16);
            s = ByteVector.fromArray(BYTES, from, f + 32);
            d = ByteVector.fromArray(BYTES, to, t + 32);
            k0.lanewise(XOR, k1.and(s))
                    .lanewise(XOR, d.and(k2.lanewise(XOR, k3.and(s))))
                    .intoArray(to, t + 32);
            s = ByteVector.fromArray(BYTES, from, f + 48);
            d = ByteVector.fromArray(BYTES, to, t + 48);
            k0.lanewise(XOR, k1.and(s))
                    .lanewise(XOR, d.and(k2.lanewise(XOR, k3.and(s))))
                    .intoArray(to, t + 48);
        }
    }
}
