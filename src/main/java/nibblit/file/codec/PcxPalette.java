package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.file.colour.Bitmap;
import nibblit.file.colour.Channels;
import nibblit.file.content.FileContent;
import nibblit.raster.Mode;
import nibblit.raster.Palette;

/**
 * Finds the colours of an indexed PCX: after the pixels, in the header, or as CGA's two selectors. Those lie where the
 * first two reds would, and no flag says which is meant.
 */
final class PcxPalette {
    private static final int VERSION_WITHOUT_PALETTE = 3;
    private static final int TABLE_OFFSET = 16;
    private static final int TRAILER_BYTES = 1 + 3 * 256;
    private static final int TRAILER_MARK = 12;

    /** By the selector's top three bits: colour burst off, cyan and not green, bright. */
    private static final List<Palette> CGA = List.of(
            Palette.CGA_0,
            Palette.CGA_0_BRIGHT,
            Palette.CGA_1,
            Palette.CGA_1_BRIGHT,
            Palette.CGA_2,
            Palette.CGA_2_BRIGHT,
            Palette.CGA_2,
            Palette.CGA_2_BRIGHT);

    private PcxPalette() {}

    /** {@code in} stands after the last pixel. */
    static int[] read(FileContent file, ByteBuffer in, int colours, int width, byte[] indices) {
        if (colours > 16) {
            return trailer(file, in);
        }
        int[] table = Channels.RGB.read(in.position(TABLE_OFFSET), colours);
        int chosenColour = (in.get(TABLE_OFFSET) & 255) >> 4;
        int[] standard = Bitmap.opaque(Mode.of(1, 1, Bitmap.depthFor(colours)).palette());
        if (in.get(1) == VERSION_WITHOUT_PALETTE && colours > 2) {
            return standard;
        } else if (colours == 4 && holdsSelectors(table, indices)) {
            Palette three = CGA.get((in.get(TABLE_OFFSET + 3) & 255) >> 5);
            return Bitmap.opaque(three.with(0, Palette.EGA.rgb(chosenColour)));
        } else if (colours == 2 && width == 640 && indices.length == 640 * 200 && hasOnlySelectorBits(table)) {
            // At 640x200 it is the foreground that CGA lets one choose.
            return chosenColour == 0 ? standard : Bitmap.opaque(Palette.EGA.pick(0, chosenColour));
        }
        boolean unfilled = Arrays.stream(table).distinct().count() == 1
                || (colours == 2 && ((table[0] | table[1]) & 0xf0f0f0) == 0);
        return unfilled ? standard : table;
    }

    /** The last two colours are blank. A picture in just the first two might be red and black, so it needs more. */
    private static boolean holdsSelectors(int[] table, byte[] indices) {
        return ((table[0] | table[1]) & 0xffff) == 0
                && ((table[2] | table[3]) & 0xffffff) == 0
                && (hasOnlySelectorBits(table)
                        || IntStream.range(0, indices.length).anyMatch(at -> indices[at] > 1));
    }

    private static boolean hasOnlySelectorBits(int[] table) {
        return (table[0] & 0x0fffff) == 0 && (table[1] & 0x1fffff) == 0;
    }

    private static int[] trailer(FileContent file, ByteBuffer in) {
        int trailer = in.limit() - TRAILER_BYTES;
        if (trailer >= in.position() && in.get(trailer) == TRAILER_MARK) {
            return Channels.RGB.read(in.position(trailer + 1), 256);
        } else if (in.hasRemaining() || in.getChar(68) != 2) {
            throw file.problem("the palette at the end of the PCX is cut off or missing");
        }
        return Bitmap.opaque(Palette.gradient(256, 0, 0xffffff));
    }
}
