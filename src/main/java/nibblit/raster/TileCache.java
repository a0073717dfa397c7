package nibblit.raster;

import nibblit.raster.clip.Area;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of a {@link TileGrid} that are in sight, kept as pixels, so that a row of them is one copy. A tile's slot is
 * its column and row, wrapped, so scrolling paints only the tiles that come into sight. Each slot knows what it holds, and
 * is checked before it is shown.
 */
final class TileCache {
    /** The colour of what is transparent. */
    private static final int KEY = 255;

    private final TileGrid grid;
    private final int slotsAcross;
    private final Surface pixels;
    private final Row[] rows;

    /** A row of slots, and what was found when it was last checked. */
    private static final class Row {
        final @Nullable MaskedImage[] held;
        int firstPlace = -1;
        int firstSlot;
        int count;
        long version;

        int filled;
        int colourBits;
        boolean opaque;

        /** Whether {@link #KEY} tells the figure of every tile from its background. */
        boolean keyed;

        Row(int slots) {
            held = new MaskedImage[slots];
        }
    }

    TileCache(TileGrid grid, int slotsAcross, int slotsDown) {
        this.grid = grid;
        this.slotsAcross = slotsAcross;
        pixels = new Surface(slotsAcross * grid.tileWidth, slotsDown * grid.tileHeight, 8);
        pixels.clear(KEY);
        rows = new Row[slotsDown];
        for (int row = 0; row < slotsDown; row++) {
            rows[row] = new Row(slotsAcross);
        }
    }

    boolean holds(int across, int down) {
        return across <= slotsAcross && down <= rows.length;
    }

    /** Returns one that holds what this does too, unless that would be far larger than is asked for. */
    TileCache grownFor(int across, int down) {
        int wide = Math.max(across, slotsAcross);
        int high = Math.max(down, rows.length);
        return wide * high <= 2 * across * down ? new TileCache(grid, wide, high) : new TileCache(grid, across, down);
    }

    /**
     * Draws the part of a row of tiles that is in {@code band}, and returns how many are not empty, or -1 if they are
     * better drawn one by one. There are {@code count} from {@code column} on, and the first has its corner at (x, y).
     */
    int drawRow(Surface target, long band, int x, int y, long row, int rowStart, long column, int count) {
        int slotRow = Math.floorMod(row, rows.length);
        int firstSlot = Math.floorMod(column, slotsAcross);
        Row slots = refresh(slotRow, firstSlot, rowStart, Math.floorMod(column, grid.columns), count);
        if (!slots.opaque && (!slots.keyed || grid.isSparse(slots.filled, count))) {
            return slots.filled == 0 ? 0 : -1;
        }
        // The slots wrap, so the row is in two pieces.
        for (int piece = 0, left = x - firstSlot * grid.tileWidth; piece < 2; piece++, left += pixels.width()) {
            long area = Area.clip(band, left, y, pixels.width(), grid.tileHeight);
            int from = pixels.offset(Area.left(area) - left, slotRow * grid.tileHeight + Area.top(area) - y);
            if (area != Area.NONE && slots.opaque) {
                Blitter.combine(
                        target, area, pixels.pixels, from, pixels.stride, slots.colourBits, Rop.COPY, Brush.WHITE);
            } else if (area != Area.NONE) {
                Blitter.copyKeyed(target, area, pixels.pixels, from, pixels.stride, slots.colourBits, (byte) KEY);
            }
        }
        return slots.filled;
    }

    private Row refresh(int slotRow, int slot, int rowStart, int column, int count) {
        Row row = rows[slotRow];
        if (row.firstPlace == rowStart + column
                && row.firstSlot == slot
                && row.count == count
                && row.version == grid.version) {
            return row;
        }
        row.firstPlace = rowStart + column;
        row.firstSlot = slot;
        row.count = count;
        row.version = grid.version;
        int filled = 0;
        int colourBits = 0;
        boolean opaque = true;
        boolean keyed = true;
        for (int i = 0; i < count; i++) {
            MaskedImage image = grid.images[rowStart + column];
            if (!isSame(image, row.held[slot])) {
                row.held[slot] = image;
                paint(image, slot * grid.tileWidth, slotRow * grid.tileHeight);
            }
            if (image != null) {
                filled++;
                colourBits |= image.colourBits;
                opaque &= image.opaque;
                keyed &= image.leaves255;
            }
            column = column + 1 == grid.columns ? 0 : column + 1;
            slot = slot + 1 == slotsAcross ? 0 : slot + 1;
        }
        row.filled = filled;
        row.colourBits = colourBits;
        row.opaque = opaque && filled == count;
        row.keyed = keyed;
        return row;
    }

    @SuppressWarnings("ReferenceEquality") // An equal one is only painted again.
    private static boolean isSame(@Nullable MaskedImage image, @Nullable MaskedImage other) {
        return image == other;
    }

    private void paint(@Nullable MaskedImage image, int x, int y) {
        if (image == null || !image.opaque) {
            pixels.fill(x, y, grid.tileWidth, grid.tileHeight, KEY);
        }
        if (image != null) {
            image.draw(pixels, x, y);
        }
    }
}
