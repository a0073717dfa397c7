package nibblit.raster.kernel;

import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The inner loops on the Vector API, 16 pixels at a time, each down a strip of one width.
 *
 * <p>If the JIT fails to inline any part of that API, every vector becomes an object and a blit takes 6 to 30 times as
 * long. So these are {@link NeverInlined}, and no vector is passed to a method of ours, which is why they are written out.
 *
 * <p>Keep to one size of vector: a second spoils the JIT's profile of the API, and copies took ten times as long.
 *
 * <p>The wider strips count rows in a {@code long}, which keeps the JIT from unrolling them; that is worth a tenth.
 */
@SuppressWarnings("serial")
final class VectorStrips extends NeverInlined {
    static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_128;
    static final VectorSpecies<Long> LONGS = LongVector.SPECIES_128;

    /** Read from {@code 32 - n} on, it has ones in the first n lanes. */
    static final byte[] EDGES = new byte[64];

    static {
        Arrays.fill(EDGES, 0, 32, (byte) -1);
    }

    private VectorStrips() {}

    static void copy16(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows) {
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector.fromArray(BYTES, from, f).intoArray(to, t);
        }
    }

    static void copy32(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, int last) {
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector.fromArray(BYTES, from, f).intoArray(to, t);
            ByteVector.fromArray(BYTES, from, f + last).intoArray(to, t + last);
        }
    }

    static void copy64(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, int last) {
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector.fromArray(BYTES, from, f).intoArray(to, t);
            ByteVector.fromArray(BYTES, from, f + 16).intoArray(to, t + 16);
            ByteVector.fromArray(BYTES, from, f + last).intoArray(to, t + last);
            ByteVector.fromArray(BYTES, from, f + last + 16).intoArray(to, t + last + 16);
        }
    }

    static void keyedNarrow(
            byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int width) {
        // Lanes past the edge compare 0 with 0, and so count as background.
        ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - width);
        ByteVector keys = ByteVector.broadcast(BYTES, key).and(edge);
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f).and(edge);
            a.blend(ByteVector.fromArray(BYTES, to, t), a.eq(keys)).intoArray(to, t);
        }
    }

    static void keyed16(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key) {
        ByteVector keys = ByteVector.broadcast(BYTES, key);
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f);
            a = a.blend(ByteVector.fromArray(BYTES, to, t), a.eq(keys));
            a.intoArray(to, t);
        }
    }

    static void keyed32(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int last) {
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

    static void keyed48(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int last) {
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

    static void keyed64(byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int last) {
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

    static void combine16(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            long keep,
            long keepBySource,
            long flip,
            long flipBySource,
            int lastWidth) {
        ByteVector flips = LongVector.broadcast(LONGS, flip).reinterpretAsBytes();
        ByteVector flipsBy = LongVector.broadcast(LONGS, flipBySource).reinterpretAsBytes();
        ByteVector keeps = LongVector.broadcast(LONGS, keep).reinterpretAsBytes();
        ByteVector keepsBy = LongVector.broadcast(LONGS, keepBySource).reinterpretAsBytes();
        // Past the edge every bit is kept and none is flipped.
        ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - Math.min(16, lastWidth));
        ByteVector lastFlips = flips.and(edge);
        ByteVector lastFlipsBy = flipsBy.and(edge);
        ByteVector lastKeeps = keeps.or(edge.not());
        ByteVector lastKeepsBy = keepsBy.and(edge);
        for (; rows > 0; rows--, t += toStep, f += fromStep) {
            ByteVector s = ByteVector.fromArray(BYTES, from, f);
            ByteVector d = ByteVector.fromArray(BYTES, to, t);
            lastFlips
                    .lanewise(XOR, lastFlipsBy.and(s))
                    .lanewise(XOR, d.and(lastKeeps.lanewise(XOR, lastKeepsBy.and(s))))
                    .intoArray(to, t);
        }
    }

    static void combine32(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            long keep,
            long keepBySource,
            long flip,
            long flipBySource,
            int lastWidth) {
        ByteVector flips = LongVector.broadcast(LONGS, flip).reinterpretAsBytes();
        ByteVector flipsBy = LongVector.broadcast(LONGS, flipBySource).reinterpretAsBytes();
        ByteVector keeps = LongVector.broadcast(LONGS, keep).reinterpretAsBytes();
        ByteVector keepsBy = LongVector.broadcast(LONGS, keepBySource).reinterpretAsBytes();
        // Past the edge every bit is kept and none is flipped.
        ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - Math.min(16, lastWidth));
        ByteVector lastFlips = flips.and(edge);
        ByteVector lastFlipsBy = flipsBy.and(edge);
        ByteVector lastKeeps = keeps.or(edge.not());
        ByteVector lastKeepsBy = keepsBy.and(edge);
        for (long left = rows; left > 0; left--, t += toStep, f += fromStep) {
            ByteVector s = ByteVector.fromArray(BYTES, from, f);
            ByteVector d = ByteVector.fromArray(BYTES, to, t);
            flips.lanewise(XOR, flipsBy.and(s))
                    .lanewise(XOR, d.and(keeps.lanewise(XOR, keepsBy.and(s))))
                    .intoArray(to, t);
            s = ByteVector.fromArray(BYTES, from, f + 16);
            d = ByteVector.fromArray(BYTES, to, t + 16);
            lastFlips
                    .lanewise(XOR, lastFlipsBy.and(s))
                    .lanewise(XOR, d.and(lastKeeps.lanewise(XOR, lastKeepsBy.and(s))))
                    .intoArray(to, t + 16);
        }
    }

    static void combine64(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            long keep,
            long keepBySource,
            long flip,
            long flipBySource) {
        ByteVector flips = LongVector.broadcast(LONGS, flip).reinterpretAsBytes();
        ByteVector flipsBy = LongVector.broadcast(LONGS, flipBySource).reinterpretAsBytes();
        ByteVector keeps = LongVector.broadcast(LONGS, keep).reinterpretAsBytes();
        ByteVector keepsBy = LongVector.broadcast(LONGS, keepBySource).reinterpretAsBytes();
        for (long left = rows; left > 0; left--, t += toStep, f += fromStep) {
            ByteVector s = ByteVector.fromArray(BYTES, from, f);
            ByteVector d = ByteVector.fromArray(BYTES, to, t);
            flips.lanewise(XOR, flipsBy.and(s))
                    .lanewise(XOR, d.and(keeps.lanewise(XOR, keepsBy.and(s))))
                    .intoArray(to, t);
            s = ByteVector.fromArray(BYTES, from, f + 16);
            d = ByteVector.fromArray(BYTES, to, t + 16);
            flips.lanewise(XOR, flipsBy.and(s))
                    .lanewise(XOR, d.and(keeps.lanewise(XOR, keepsBy.and(s))))
                    .intoArray(to, t + 16);
            s = ByteVector.fromArray(BYTES, from, f + 32);
            d = ByteVector.fromArray(BYTES, to, t + 32);
            flips.lanewise(XOR, flipsBy.and(s))
                    .lanewise(XOR, d.and(keeps.lanewise(XOR, keepsBy.and(s))))
                    .intoArray(to, t + 32);
            s = ByteVector.fromArray(BYTES, from, f + 48);
            d = ByteVector.fromArray(BYTES, to, t + 48);
            flips.lanewise(XOR, flipsBy.and(s))
                    .lanewise(XOR, d.and(keeps.lanewise(XOR, keepsBy.and(s))))
                    .intoArray(to, t + 48);
        }
    }

    static void fill32(byte[] to, int t, int toStep, int rows, byte colour, int last) {
        ByteVector lanes = ByteVector.broadcast(BYTES, colour);
        for (; rows > 0; rows--, t += toStep) {
            lanes.intoArray(to, t);
            lanes.intoArray(to, t + last);
        }
    }

    static void fill64(byte[] to, int t, int toStep, int rows, byte colour, int last) {
        ByteVector lanes = ByteVector.broadcast(BYTES, colour);
        for (; rows > 0; rows--, t += toStep) {
            lanes.intoArray(to, t);
            lanes.intoArray(to, t + 16);
            lanes.intoArray(to, t + last);
            lanes.intoArray(to, t + last + 16);
        }
    }

    static void span(byte[] to, int at, int end, byte colour) {
        ByteVector lanes = ByteVector.broadcast(BYTES, colour);
        // A long counter keeps the JIT from unrolling, whose set-up costs more than a short row does.
        for (long t = at; t < end - 32; t += 32) {
            lanes.intoArray(to, (int) t);
            lanes.intoArray(to, (int) t + 16);
        }
        lanes.intoArray(to, end - 32);
        lanes.intoArray(to, end - 16);
    }

    /**
     * A wide row is read before it is filled. That has its cache lines fetched together, which saves a quarter of the time.
     * The sum is returned only so that the JIT keeps those reads.
     */
    static int spans(byte[] to, int step, int[] side, int[] otherSide, int top, int bottom, byte colour) {
        ByteVector lanes = ByteVector.broadcast(BYTES, colour);
        int fetched = 0;
        for (int y = top, row = top * step; y < bottom; y++, row += step) {
            int at = row + Math.min(side[y], otherSide[y]);
            int end = row + Math.max(side[y], otherSide[y]);
            if (end - at < 16) {
                ByteVector old = ByteVector.fromArray(BYTES, to, at);
                ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - (end - at));
                old.lanewise(XOR, lanes).and(edge).lanewise(XOR, old).intoArray(to, at);
            } else if (end - at <= 32) {
                lanes.intoArray(to, at);
                lanes.intoArray(to, end - 16);
            } else if (end - at <= 64) {
                lanes.intoArray(to, at);
                lanes.intoArray(to, at + 16);
                lanes.intoArray(to, end - 32);
                lanes.intoArray(to, end - 16);
            } else {
                fetched += to[at] + to[(at + end) >>> 1] + to[end];
                do {
                    lanes.intoArray(to, at);
                    lanes.intoArray(to, at + 16);
                    at += 32;
                } while (end - at > 32);
                lanes.intoArray(to, end - 32);
                lanes.intoArray(to, end - 16);
            }
        }
        return fetched;
    }

    static void saveKeyed16(
            byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, byte[] saved, int s) {
        ByteVector keys = ByteVector.broadcast(BYTES, key);
        for (; rows > 0; rows--, t += toStep, f += fromStep, s += 16) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f);
            ByteVector under = ByteVector.fromArray(BYTES, to, t);
            under.intoArray(saved, s);
            a.blend(under, a.eq(keys)).intoArray(to, t);
        }
    }
}
