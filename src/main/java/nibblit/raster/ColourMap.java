package nibblit.raster;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable table that turns each colour into another: a hit flash, a team's colours, a level of light. Build it
 * once; drawing through it allocates nothing. On a surface, a result that is too large keeps its low bits.
 */
public final class ColourMap implements IntUnaryOperator {
    static final ColourMap UNCHANGED = of(colour -> colour);

    /** The new colour of each of the 256. */
    final byte[] table;

    private ColourMap(byte[] table) {
        this.table = table;
    }

    /**
     * Asks {@code newColour} about each colour now. It may look colours up in an array or a palette of any size: those
     * past its end then stay as they are.
     */
    public static ColourMap of(IntUnaryOperator newColour) {
        byte[] table = unchanged();
        int colour = 0;
        try {
            for (; colour < 256; colour++) {
                table[colour] = (byte) newColour.applyAsInt(colour);
            }
        } catch (IndexOutOfBoundsException pastTheEnd) {
            if (colour == 0) {
                throw pastTheEnd;
            }
        }
        return new ColourMap(table);
    }

    /** Asks {@code newColour} about the first {@code colours} only. The others stay as they are. */
    public static ColourMap of(int colours, IntUnaryOperator newColour) {
        checkColours(colours);
        byte[] table = unchanged();
        for (int colour = 0; colour < colours; colour++) {
            table[colour] = (byte) newColour.applyAsInt(colour);
        }
        return new ColourMap(table);
    }

    /** Moves each colour {@code amount} of the way, 0 to 1, towards {@code 0xRRGGBB}: black for night, grey for fog. */
    public static ColourMap shade(Palette palette, int towardsRgb, double amount) {
        return between(palette.faded(towardsRgb, amount), palette);
    }

    /** Turns each colour of one palette into the nearest of another. */
    public static ColourMap between(Palette from, Palette to) {
        return of(from.size(), colour -> nearest(to, from.rgb(colour), colour));
    }

    /** A palette may hold one colour twice, to cycle or fade one of them, so an index that is exact already stays. */
    static int nearest(Palette palette, int rgb, int index) {
        return index < palette.size() && palette.rgb(index) == rgb ? index : palette.nearest(rgb);
    }

    static void checkColours(int colours) {
        if (colours < 1 || colours > 256) {
            throw new IllegalArgumentException("A table is for 1 to 256 colours, not " + colours);
        }
    }

    private static byte[] unchanged() {
        byte[] table = new byte[256];
        for (int colour = 0; colour < 256; colour++) {
            table[colour] = (byte) colour;
        }
        return table;
    }

    /** Returns what a colour becomes. */
    @Override
    public int applyAsInt(int colour) {
        return table[colour & 255] & 255;
    }

    /** Returns the map that does this one and then {@code next}. */
    public ColourMap then(ColourMap next) {
        return of(andThen(next));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ColourMap map && Arrays.equals(table, map.table);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(table);
    }
}
