package nibblit.window.screen;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import nibblit.raster.Mode;
import nibblit.raster.Palette;

/**
 * Turns rows of colour indices into RGB. With up to 16 colours it looks up two pixels at once, which halves the stores.
 * Java cannot store a long in an {@code int[]}, so they go by way of bytes; even so it takes a third less time.
 */
final class RowColours {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final int width;
    private final int[] colours;

    /** How many of a row's pixels go in pairs. */
    private final int paired;

    /** Two pixels' colours, at the index that their two bytes make. */
    private final long[] pairs = new long[0x1000];

    private final byte[] row;
    private final IntBuffer rowAsInts;

    RowColours(Mode mode) {
        width = mode.width();
        colours = new int[mode.colours()];
        paired = colours.length <= 16 ? width - width % 4 : 0;
        row = new byte[Integer.BYTES * paired];
        rowAsInts = ByteBuffer.wrap(row).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }

    void setPalette(Palette palette) {
        for (int index = 0; index < colours.length; index++) {
            colours[index] = palette.rgb(index);
        }
        for (int right = 0; paired > 0 && right < colours.length; right++) {
            for (int left = 0; left < colours.length; left++) {
                pairs[right << 8 | left] = (long) colours[right] << 32 | colours[left];
            }
        }
    }

    /** Does the row that begins at {@code start} in both arrays. */
    void expand(byte[] indices, int[] rgb, int start) {
        expandPairs(indices, start, paired, pairs, row);
        rowAsInts.get(0, rgb, start, paired);
        for (int at = start + paired, end = start + width; at < end; at++) {
            rgb[at] = colours[indices[at] & (colours.length - 1)];
        }
    }

    /** Does four pixels a turn. With eight, JDK 17 takes nearly half as long again. */
    private static void expandPairs(byte[] indices, int start, int count, long[] pairs, byte[] row) {
        // Masking by an array's length lets the JIT drop the bounds checks.
        int pairMask = pairs.length - 1;
        for (int x = 0; x < count; x += 4) {
            int four = (int) INTS.get(indices, start + x);
            LONGS.set(row, Integer.BYTES * x, pairs[four & pairMask]);
            LONGS.set(row, Integer.BYTES * x + Long.BYTES, pairs[(four >> 16) & pairMask]);
        }
    }
}
