package nibblit.raster.kernel;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static nibblit.raster.kernel.Kernels.FRACTION_BITS;
import static nibblit.raster.kernel.VectorStrips.BYTES;
import static nibblit.raster.kernel.VectorStrips.EDGES;
import static nibblit.raster.kernel.VectorStrips.LONGS;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/**
 * The loops that use a vector as a table of 16 bytes, in which one instruction looks up 16 pixels. Each goes down one
 * strip, at most 16 pixels wide. The rules of {@link VectorStrips} hold here too.
 */
@SuppressWarnings("serial")
final class VectorTables extends NeverInlined {
    private VectorTables() {}

    static void tint(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            int width,
            byte key,
            byte[] table,
            byte allOnes) {
        ByteVector colours = ByteVector.fromArray(BYTES, table, 0).and(allOnes);
        // Lanes past the edge compare 0 with 0, and so count as background.
        ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - width);
        ByteVector keys = ByteVector.broadcast(BYTES, key).and(edge);
        for (long left = rows; left > 0; left--, t += toStep, f += fromStep) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f).and(edge);
            a.and((byte) 15)
                    .selectFrom(colours)
                    .blend(ByteVector.fromArray(BYTES, to, t), a.eq(keys))
                    .intoArray(to, t);
        }
    }

    /** What is under each pixel is looked up in all eight rows of the table, and then the source's bits choose one. */
    static void blend(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            int width,
            byte key,
            byte[] nibbles,
            byte allOnes) {
        ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - width);
        ByteVector keys = ByteVector.broadcast(BYTES, key).and(edge);
        ByteVector row0 = ByteVector.fromArray(BYTES, nibbles, 0);
        ByteVector row1 = ByteVector.fromArray(BYTES, nibbles, 16);
        ByteVector row2 = ByteVector.fromArray(BYTES, nibbles, 32);
        ByteVector row3 = ByteVector.fromArray(BYTES, nibbles, 48);
        ByteVector row4 = ByteVector.fromArray(BYTES, nibbles, 64);
        ByteVector row5 = ByteVector.fromArray(BYTES, nibbles, 80);
        ByteVector row6 = ByteVector.fromArray(BYTES, nibbles, 96);
        ByteVector row7 = ByteVector.fromArray(BYTES, nibbles, 112);
        long blank = Lanes.repeat(key);
        for (long left = rows; left > 0; left--, t += toStep, f += fromStep) {
            if (((LongKernels.load(from, f) ^ blank) | (LongKernels.load(from, f + 8) ^ blank)) == 0) {
                continue;
            }
            ByteVector a = ByteVector.fromArray(BYTES, from, f).and(edge);
            ByteVector old = ByteVector.fromArray(BYTES, to, t);
            VectorShuffle<Byte> under = old.and((byte) 15).toShuffle();
            VectorMask<Byte> ones = a.and((byte) 1).eq((byte) 1);
            VectorMask<Byte> twos = a.and((byte) 2).eq((byte) 2);
            ByteVector low = row0.rearrange(under)
                    .blend(row1.rearrange(under), ones)
                    .blend(row2.rearrange(under).blend(row3.rearrange(under), ones), twos);
            ByteVector high = row4.rearrange(under)
                    .blend(row5.rearrange(under), ones)
                    .blend(row6.rearrange(under).blend(row7.rearrange(under), ones), twos);
            ByteVector pair = low.blend(high, a.and((byte) 4).eq((byte) 4));
            pair.blend(pair.lanewise(LSHR, 4), a.compare(GT, (byte) 7))
                    .and(allOnes)
                    .blend(old, a.eq(keys))
                    .intoArray(to, t);
        }
    }

    /** The table is the source itself, from column {@code f} on. The lanes of {@code low} and {@code high} pick from it. */
    static void stretch(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            long row,
            long rowStep,
            long low,
            long high) {
        VectorShuffle<Byte> picks = LongVector.broadcast(LONGS, low)
                .withLane(1, high)
                .reinterpretAsBytes()
                .toShuffle();
        for (; rows > 0; rows--, t += toStep, row += rowStep) {
            ByteVector.fromArray(BYTES, from, f + (int) (row >> FRACTION_BITS) * fromStep)
                    .rearrange(picks)
                    .intoArray(to, t);
        }
    }

    static void stretchKeyed(
            byte[] to,
            int t,
            int toStep,
            byte[] from,
            int f,
            int fromStep,
            int rows,
            long row,
            long rowStep,
            long low,
            long high,
            int width,
            int key) {
        VectorShuffle<Byte> picks = LongVector.broadcast(LONGS, low)
                .withLane(1, high)
                .reinterpretAsBytes()
                .toShuffle();
        ByteVector edge = ByteVector.fromArray(BYTES, EDGES, 32 - width);
        // With no key, every lane inside the edge compares 0 with 255.
        ByteVector seen = edge.and((byte) (key < 0 ? 0 : -1));
        ByteVector keys = edge.and((byte) key);
        for (; rows > 0; rows--, t += toStep, row += rowStep) {
            ByteVector a = ByteVector.fromArray(BYTES, from, f + (int) (row >> FRACTION_BITS) * fromStep)
                    .rearrange(picks);
            a.blend(ByteVector.fromArray(BYTES, to, t), a.and(seen).eq(keys)).intoArray(to, t);
        }
    }
}
