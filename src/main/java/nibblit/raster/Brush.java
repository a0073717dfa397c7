package nibblit.raster;

import java.util.stream.IntStream;
import nibblit.raster.kernel.Lanes;
import org.jspecify.annotations.Nullable;

/**
 * An immutable colour or pattern to paint with. A pattern is pinned to the surface, not to the shape: pixel (x, y)
 * takes the cell {@code (x - originX, y - originY)}, wrapped, so shapes that touch line up.
 *
 * <p>A brush that {@linkplain #tint tints} or is {@linkplain #blended blended} is see-through: what it paints depends on
 * what is there. A shape paints each of its pixels once.
 */
public final class Brush {
    private static final Brush[] SOLID = IntStream.range(0, 256)
            .mapToObj(colour -> new Brush(new long[] {Lanes.repeat(colour)}))
            .toArray(Brush[]::new);

    /** The brush of a blit that names none: all ones at any depth. */
    static final Brush WHITE = solid(255);

    /** Eight pixels a row, for a surface's columns 0 to 7 and its rows from 0. */
    private final long[] rows;

    /** If the brush is see-through, what it paints over each of the 256 colours. A pattern has such a row for each of its own. */
    final byte @Nullable [] table;

    private Brush(long[] rows) {
        this(rows, null);
    }

    private Brush(long[] rows, byte @Nullable [] table) {
        this.rows = rows;
        this.table = table;
    }

    /** Returns the brush of one colour. */
    public static Brush solid(int colour) {
        return SOLID[colour & 255];
    }

    /** Returns a brush that repeats a copy of {@code tile}, which is 1, 2, 4 or 8 pixels wide and of any height. */
    public static Brush pattern(Surface tile) {
        if (8 % tile.width() != 0) {
            throw new IllegalArgumentException("A brush's tile is 1, 2, 4 or 8 pixels wide, not " + tile.width());
        }
        long[] rows = new long[tile.height()];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < 8; x++) {
                rows[y] |= (long) tile.pixel(x % tile.width(), y) << (8 * x);
            }
        }
        return new Brush(rows);
    }

    /** Returns an ordered dither in which {@code amount}, 0 to 1, of the pixels have the second colour. */
    public static Brush dither(int colour, int secondColour, double amount) {
        long[] rows = new long[8];
        for (int y = 0; y < 8; y++) {
            for (int x = 0; x < 8; x++) {
                rows[y] |= ((ditherRank(x, y) + 0.5 < amount * 64 ? secondColour : colour) & 255L) << (8 * x);
            }
        }
        return new Brush(rows);
    }

    /** Returns a pixel's place, 0 to 63, in the 8x8 Bayer matrix that {@link #dither} fills in order. */
    public static int ditherRank(int x, int y) {
        int rank = 0;
        for (int bit = 0; bit < 3; bit++) {
            rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
        }
        return rank;
    }

    /** Returns a brush that passes what is there through a map: a shadow, a pool of light, a shadebob. */
    public static Brush tint(ColourMap map) {
        return new Brush(solid(0).rows, map.table);
    }

    /** Returns a brush that blends what this one paints with what is there. */
    public Brush blended(BlendTable blend) {
        if (table == null && !isSolid()) {
            return new Brush(rows, blend.table);
        }
        byte[] both = new byte[table == null ? 256 : table.length];
        for (int at = 0; at < both.length; at++) {
            both[at] = (byte) blend.apply(table == null ? colourAt(0, 0) : table[at], at);
        }
        return new Brush(rows, both);
    }

    /** Returns this brush with its pattern moved right and down. */
    public Brush shifted(int dx, int dy) {
        long[] moved = new long[rows.length];
        for (int y = 0; y < rows.length; y++) {
            moved[Math.floorMod((long) y + dy, rows.length)] = Long.rotateLeft(rows[y], 8 * dx);
        }
        return new Brush(moved, table);
    }

    /** Returns the colour that the brush has at a pixel of a surface, before any blending. */
    public int colourAt(int x, int y) {
        return (int) lanesAt(x, y) & 255;
    }

    /** Returns the colour that it paints at a pixel whose colour is {@code under}, on a surface of {@code depth} bits. */
    public int colourOver(int under, int x, int y, int depth) {
        int own = colourAt(x, y);
        return (table == null ? own : table[(own << 8 | (under & 255)) & (table.length - 1)]) & ((1 << depth) - 1);
    }

    /** Tells whether what the brush paints depends on what is there. */
    public boolean isSeeThrough() {
        return table != null;
    }

    /** Tells whether the brush paints one colour only. */
    public boolean isSolid() {
        return table == null && rows.length == 1 && rows[0] == Long.rotateLeft(rows[0], 8);
    }

    /** Returns after how many rows the pattern repeats. */
    int period() {
        return rows.length;
    }

    /** Returns what it paints over the eight pixels {@code under}, which start at (x, y). */
    long lanesOver(long under, int x, int y, int depth) {
        long lanes = 0;
        for (int lane = 0; lane < 8; lane++) {
            lanes |= (long) colourOver((int) (under >> (8 * lane)), x + lane, y, depth) << (8 * lane);
        }
        return lanes;
    }

    /** Returns the eight pixels from (x, y) rightwards. */
    long lanesAt(int x, int y) {
        return Long.rotateRight(rows[rows.length == 1 ? 0 : Math.floorMod(y, rows.length)], 8 * x);
    }
}
