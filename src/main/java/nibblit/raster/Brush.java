package nibblit.raster;

import java.util.List;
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

    /** Null unless the brush is see-through. */
    private final @Nullable Glaze glaze;

    /** What a see-through brush paints: {@code colour} is as for {@link #colourOver}. */
    private interface Paint {
        int colour(int under, int x, int y, int depth);
    }

    /** Where the paint is the same at every place, it is also a map for each of the four depths. */
    private record Glaze(Paint paint, List<ColourMap> maps) {}

    private Brush(long[] rows) {
        this(rows, null);
    }

    private Brush(long[] rows, @Nullable Glaze glaze) {
        this.rows = rows;
        this.glaze = glaze;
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

    /** Returns a brush that passes what is there through a map: a shadow, or a pool of light. */
    public static Brush tint(ColourMap map) {
        return new Brush(
                solid(0).rows, new Glaze((under, x, y, depth) -> map.applyAsInt(under), List.of(map, map, map, map)));
    }

    /** Returns a brush that blends what this one paints with what is there. */
    public Brush blended(BlendTable blend) {
        Paint paint = (under, x, y, depth) -> blend.apply(colourOver(under, x, y, depth), under);
        List<ColourMap> maps = IntStream.of(1, 2, 4, 8)
                .filter(depth -> isSolid() || asMap(depth) != null)
                .mapToObj(depth -> ColourMap.of(1 << depth, under -> paint.colour(under, 0, 0, depth)))
                .toList();
        return new Brush(rows, new Glaze(paint, maps));
    }

    /** Returns this brush with its pattern moved right and down. */
    public Brush shifted(int dx, int dy) {
        long[] moved = new long[rows.length];
        for (int y = 0; y < rows.length; y++) {
            moved[Math.floorMod((long) y + dy, rows.length)] = Long.rotateLeft(rows[y], 8 * dx);
        }
        Glaze old = glaze;
        return new Brush(
                moved,
                old == null
                        ? null
                        : new Glaze(
                                (under, x, y, depth) ->
                                        old.paint.colour(under, wrapped(x, dx, 8), wrapped(y, dy, rows.length), depth),
                                old.maps));
    }

    private static int wrapped(int position, int shift, int period) {
        return Math.floorMod((long) position - shift, period);
    }

    /** Returns the colour that the brush has at a pixel of a surface. For a see-through one, ask {@link #colourOver}. */
    public int colourAt(int x, int y) {
        return (int) lanesAt(x, y) & 255;
    }

    /** Returns the colour that it paints at a pixel whose colour is {@code under}, on a surface of {@code depth} bits. */
    public int colourOver(int under, int x, int y, int depth) {
        return (glaze == null ? colourAt(x, y) : glaze.paint.colour(under & 255, x, y, depth)) & ((1 << depth) - 1);
    }

    /** Returns what a see-through brush does to a surface of this depth, unless that differs from place to place. */
    @Nullable
    ColourMap asMap(int depth) {
        return glaze == null || glaze.maps.isEmpty() ? null : glaze.maps.get(Integer.numberOfTrailingZeros(depth));
    }

    /** Tells whether what the brush paints depends on what is there. */
    public boolean isSeeThrough() {
        return glaze != null;
    }

    /** Tells whether the brush paints one colour only. */
    public boolean isSolid() {
        return glaze == null && rows.length == 1 && rows[0] == Long.rotateLeft(rows[0], 8);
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
