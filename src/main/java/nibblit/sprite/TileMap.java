package nibblit.sprite;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import nibblit.raster.MaskedImage;
import nibblit.raster.Surface;
import nibblit.raster.TileGrid;

/**
 * A grid of a sheet's cells: a level or a backdrop. Draw it yourself, or {@linkplain SpriteManager#add add} it. One thread
 * at a time may use a map, for drawing too.
 */
public final class TileMap {
    /** The tile of a place that has none. */
    public static final int EMPTY = -1;

    /** The most places that a map may have: 4096 by 4096. */
    public static final int MAX_TILES = TileGrid.MAX_TILES;

    /** Changes whenever the map's picture may have. */
    int version;

    /** Whether every tile that it has ever had is {@linkplain MaskedImage#isPlain plain}. */
    boolean plain = true;

    private final SpriteSheet sheet;
    private final int columns;
    private final int rows;
    private final int[] tiles;
    private final TileGrid grid;
    private final Map<Integer, Sprite> transposed = new HashMap<>();
    private final BitSet solid = new BitSet();
    private boolean wrapsAcross;
    private boolean wrapsDown;

    /** Makes an empty map whose tiles are the cells of {@code sheet}. */
    public TileMap(SpriteSheet sheet, int columns, int rows) {
        if (columns < 1
                || rows < 1
                || (long) columns * rows > MAX_TILES
                || (long) columns * sheet.cellWidth() > Integer.MAX_VALUE
                || (long) rows * sheet.cellHeight() > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("A tile map cannot be " + columns + "x" + rows + ": it holds 1 to "
                    + MAX_TILES + " tiles, and each side is under 2^31 pixels");
        }
        this.sheet = sheet;
        this.columns = columns;
        this.rows = rows;
        tiles = new int[columns * rows];
        grid = new TileGrid(sheet.cellWidth(), sheet.cellHeight(), columns, rows);
        Arrays.fill(tiles, EMPTY);
    }

    /**
     * Makes a map from typed rows, a character a tile; a string may hold several lines. Character {@code i} of
     * {@code legend} stands for cell {@code i} of the sheet. A space or a dot is empty, as is the end of a short row.
     * Spaces that pad every row to one length count. Blank lines are no rows: an empty row is a dot.
     */
    public static TileMap parse(SpriteSheet sheet, String legend, String... typedRows) {
        TypedRows typed = new TypedRows(String.join("\n", typedRows));
        TileMap map = new TileMap(sheet, typed.columns, typed.rows.size());
        for (int row = 0; row < map.rows; row++) {
            TypedRows.Row line = typed.rows.get(row);
            map.parseRow(row, line.tiles().codePoints().toArray(), legend, line.number());
        }
        return map;
    }

    private void parseRow(int row, int[] characters, String legend, int line) {
        for (int column = 0; column < characters.length; column++) {
            int character = characters[column];
            if (character != '.' && !Character.isSpaceChar(character)) {
                int at = legend.indexOf(character);
                if (at < 0) {
                    throw new IllegalArgumentException("Line " + line + ", column " + (column + 1) + ": "
                            + (character == '\t' ? "a tab" : "'" + new String(characters, column, 1) + "'")
                            + " is not in the legend \"" + legend + "\"");
                }
                setTile(column, row, legend.codePointCount(0, at));
            }
        }
    }

    /** Returns the sheet that the tiles come from. */
    public SpriteSheet sheet() {
        return sheet;
    }

    /** Returns the number of tiles across. */
    public int columns() {
        return columns;
    }

    /** Returns the number of tiles down. */
    public int rows() {
        return rows;
    }

    /** Returns the width in pixels. */
    public int width() {
        return columns * sheet.cellWidth();
    }

    /** Returns the height in pixels. */
    public int height() {
        return rows * sheet.cellHeight();
    }

    /** Makes the map repeat without end across, down or both, for drawing, reading and setting alike. */
    public void setWrapping(boolean across, boolean down) {
        wrapsAcross = across;
        wrapsDown = down;
        version++;
    }

    /** Returns the sheet's cell at a place, or {@link #EMPTY}, which is also what lies off the map. */
    public int tile(int column, int row) {
        int index = indexOf(column, row);
        return index < 0 ? EMPTY : tiles[index];
    }

    /** Returns the tile under a pixel of the map. */
    public int tileAt(int x, int y) {
        return tile(Math.floorDiv(x, sheet.cellWidth()), Math.floorDiv(y, sheet.cellHeight()));
    }

    /** Puts a cell of the sheet, or {@link #EMPTY}, at a place. */
    public void setTile(int column, int row, int tile) {
        setTile(column, row, tile, false, false, false);
    }

    /** Puts a flipped cell at a place. As in Tiled, the diagonal flip, which swaps x and y, comes first. */
    public void setTile(int column, int row, int tile, boolean leftToRight, boolean topToBottom, boolean diagonally) {
        int index = indexOf(column, row);
        if (index < 0) {
            throw new IndexOutOfBoundsException("There is no tile (" + column + "," + row
                    + "): the map has columns 0 to " + (columns - 1) + " and rows 0 to " + (rows - 1));
        }
        MaskedImage image = null;
        if (tile != EMPTY) {
            Sprite sprite = diagonally ? transposed.computeIfAbsent(tile, this::transpose) : sheet.sprite(tile);
            sprite = leftToRight ? sprite.flippedHorizontally() : sprite;
            image = (topToBottom ? sprite.flippedVertically() : sprite).pixels;
        }
        version += grid.set(index, image) ? 1 : 0;
        plain &= image == null || image.isPlain();
        tiles[index] = tile;
    }

    private Sprite transpose(int tile) {
        if (sheet.cellWidth() != sheet.cellHeight()) {
            throw new IllegalArgumentException(
                    "Only a square tile can be turned, not one of " + sheet.cellWidth() + "x" + sheet.cellHeight());
        }
        return new Sprite(sheet.sprite(tile).pixels.transposed());
    }

    /** Makes these cells of the sheet solid, and no others. At first none is. */
    public void setSolid(int... solidTiles) {
        BitSet chosen = new BitSet();
        for (int tile : solidTiles) {
            sheet.checkCell(tile);
            chosen.set(tile);
        }
        solid.clear();
        solid.or(chosen);
    }

    /** Tells whether the tile at a place is solid. */
    public boolean isSolid(int column, int row) {
        int tile = tile(column, row);
        return tile != EMPTY && solid.get(tile);
    }

    /** Tells whether a rectangle, in the map's pixels, reaches into a solid tile. */
    public boolean hitsSolid(int x, int y, int width, int height) {
        if (width < 1 || height < 1) {
            return false;
        }
        long firstColumn = first(x, sheet.cellWidth(), wrapsAcross);
        long firstRow = first(y, sheet.cellHeight(), wrapsDown);
        // Once round a wrapping map is enough.
        long lastColumn =
                Math.min(firstColumn + columns - 1, last((long) x + width, sheet.cellWidth(), columns, wrapsAcross));
        long lastRow = Math.min(firstRow + rows - 1, last((long) y + height, sheet.cellHeight(), rows, wrapsDown));
        for (long row = firstRow; row <= lastRow; row++) {
            for (long column = firstColumn; column <= lastColumn; column++) {
                if (isSolid(Math.floorMod(column, columns), Math.floorMod(row, rows))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Draws with the map's top left corner at (x, y). Only the tiles in sight cost time. */
    public void draw(Surface surface, int x, int y) {
        drawAt(surface, x, y);
    }

    void drawAt(Surface surface, long x, long y) {
        grid.draw(surface, x, y, wrapsAcross, wrapsDown);
    }

    private static long first(long pixel, int tileSide, boolean wraps) {
        long first = Math.floorDiv(pixel, tileSide);
        return wraps ? first : Math.max(0, first);
    }

    private static long last(long endPixel, int tileSide, int count, boolean wraps) {
        long last = Math.floorDiv(endPixel - 1, tileSide);
        return wraps ? last : Math.min(count - 1, last);
    }

    private int indexOf(int column, int row) {
        int x = wrapsAcross ? Math.floorMod(column, columns) : column;
        int y = wrapsDown ? Math.floorMod(row, rows) : row;
        return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : -1;
    }
}
