package nibblit.raster;

import java.util.stream.IntStream;
import nibblit.raster.kernel.Lanes;

/**
 * A raster operation: one of the 256 ways to make a bit from a brush bit P, a source bit S and a destination bit D.
 * The result is bit {@code 4P + 2S + D} of the code. It works on the bits of colour indices, never on colours.
 * There is one instance for each code.
 */
public final class Rop {
    private static final Rop[] ALL = IntStream.range(0, 256).mapToObj(Rop::new).toArray(Rop[]::new);

    /** S. */
    public static final Rop SRCCOPY = of(0xcc);
    /** S OR D. */
    public static final Rop SRCPAINT = of(0xee);
    /** S AND D. */
    public static final Rop SRCAND = of(0x88);
    /** S XOR D. */
    public static final Rop SRCINVERT = of(0x66);
    /** S AND NOT D. */
    public static final Rop SRCERASE = of(0x44);
    /** NOT S. */
    public static final Rop NOTSRCCOPY = of(0x33);
    /** NOT (S OR D). */
    public static final Rop NOTSRCERASE = of(0x11);
    /** P AND S. */
    public static final Rop MERGECOPY = of(0xc0);
    /** NOT S OR D. */
    public static final Rop MERGEPAINT = of(0xbb);
    /** P. */
    public static final Rop PATCOPY = of(0xf0);
    /** P OR NOT S OR D. */
    public static final Rop PATPAINT = of(0xfb);
    /** P XOR D. */
    public static final Rop PATINVERT = of(0x5a);
    /** NOT D. */
    public static final Rop DSTINVERT = of(0x55);
    /** All zeros. */
    public static final Rop BLACKNESS = of(0x00);
    /** All ones. */
    public static final Rop WHITENESS = of(0xff);

    /** The source replaces the destination: QBasic's PSET. */
    public static final Rop COPY = SRCCOPY;
    /** A bit stays set only where the source's is set too. */
    public static final Rop AND = SRCAND;
    /** A bit becomes set where the source's is. */
    public static final Rop OR = SRCPAINT;
    /** A bit flips where the source's is set, so doing it twice undoes it. */
    public static final Rop XOR = SRCINVERT;
    /** The inverse of the source replaces the destination: QBasic's PRESET. */
    public static final Rop NOT = NOTSRCCOPY;

    private final int code;

    private Rop(int code) {
        this.code = code;
    }

    /** Returns the operation with this truth table, 0 to 255. */
    public static Rop of(int code) {
        if (code < 0 || code > 255) {
            throw new IllegalArgumentException("A raster operation's code is 0 to 255, not " + code
                    + "; for a 32-bit Windows constant use Rop.ofWindows");
        }
        return ALL[code];
    }

    /** Returns the operation of a 32-bit Windows constant, such as {@code 0x00CC0020}. Only its third byte counts. */
    public static Rop ofWindows(int constant) {
        return ALL[constant >> 16 & 255];
    }

    /** Returns the truth table. */
    public int code() {
        return code;
    }

    /** Tells whether the source can change the result. */
    public boolean usesSource() {
        return ((code >> 2 ^ code) & 0x33) != 0;
    }

    /** Tells whether the brush can change the result. */
    public boolean usesBrush() {
        return ((code >> 4 ^ code) & 0x0f) != 0;
    }

    /** Tells whether the destination can change the result. */
    public boolean usesDestination() {
        return ((code >> 1 ^ code) & 0x55) != 0;
    }

    /** Returns the result for one pixel of {@code depth} bits. */
    public int apply(int brush, int source, int destination, int depth) {
        return (int) applyToBits(brush, source, destination) & ((1 << depth) - 1);
    }

    /** Looks 64 bits up in the truth table at once: S and D choose a row of it, and P has chosen the half. */
    long applyToBits(long brush, long source, long destination) {
        return Lanes.choose(
                source,
                Lanes.choose(destination, row(3, brush), row(2, brush)),
                Lanes.choose(destination, row(1, brush), row(0, brush)));
    }

    private long row(int index, long brush) {
        return Lanes.choose(brush, -(code >> (4 + index) & 1), -(code >> index & 1));
    }

    /** Returns the short name, the Windows name or, failing both, the code. */
    @Override
    public String toString() {
        return switch (code) {
            case 0xcc -> "COPY";
            case 0xee -> "OR";
            case 0x88 -> "AND";
            case 0x66 -> "XOR";
            case 0x44 -> "SRCERASE";
            case 0x33 -> "NOT";
            case 0x11 -> "NOTSRCERASE";
            case 0xc0 -> "MERGECOPY";
            case 0xbb -> "MERGEPAINT";
            case 0xf0 -> "PATCOPY";
            case 0xfb -> "PATPAINT";
            case 0x5a -> "PATINVERT";
            case 0x55 -> "DSTINVERT";
            case 0x00 -> "BLACKNESS";
            case 0xff -> "WHITENESS";
            default -> "ROP 0x%02X".formatted(code);
        };
    }
}
