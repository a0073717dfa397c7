package nibblit.file;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;

/** Reads tile maps: Tiled's CSV export, or text with a character a tile. */
public final class TileMapFile {
    private static final int FLIPPED_ACROSS = 1 << 31;
    private static final int FLIPPED_DOWN = 1 << 30;
    private static final int FLIPPED_DIAGONALLY = 1 << 29;
    private static final int TILE_BITS = (1 << 28) - 1;
    private static final Pattern SEPARATOR = Pattern.compile(" *[,;\t] *| +");

    private final SpriteSheet sheet;
    private final List<int[]> rows = new ArrayList<>();

    private TileMapFile(SpriteSheet sheet) {
        this.sheet = sheet;
    }

    /** Reads typed rows, as {@link TileMap#parse} does. */
    public static TileMap readText(FileContent file, SpriteSheet sheet, String legend) {
        if (file.text().isBlank()) {
            throw file.problem("the map has no rows");
        }
        try {
            return TileMap.parse(sheet, legend, file.text());
        } catch (IllegalArgumentException | IndexOutOfBoundsException wrong) {
            throw new FileException(file.name(), String.valueOf(wrong.getMessage()), wrong);
        }
    }

    /** Reads rows of cell numbers, in which -1 is empty and the top three bits are Tiled's flips. */
    public static TileMap readCsv(FileContent file, SpriteSheet sheet) {
        TileMapFile reader = new TileMapFile(sheet);
        file.forEachLine(reader::addRow);
        if (reader.rows.isEmpty()) {
            throw file.problem("the map has no rows");
        }
        return reader.toMap();
    }

    private void addRow(String line) {
        String[] cells = SEPARATOR
                .splitAsStream(line.replace("\"", ""))
                .limit(TileMap.MAX_TILES + 1L)
                .toArray(String[]::new);
        if (cells.length == 0 || line.matches("(?i)sep=.?")) {
            return;
        } else if (!rows.isEmpty() && cells.length != rows.get(0).length) {
            throw new IllegalArgumentException(
                    "it has " + cells.length + " tiles, but the first row has " + rows.get(0).length);
        } else if ((rows.size() + 1L) * cells.length > TileMap.MAX_TILES) {
            throw new IllegalArgumentException("a map holds at most " + TileMap.MAX_TILES + " tiles");
        }
        rows.add(IntStream.range(0, cells.length)
                .map(column -> tile(cells[column], column + 1))
                .toArray());
    }

    private int tile(String cell, int column) {
        long value;
        try {
            value = Long.parseLong(cell);
        } catch (NumberFormatException wrong) {
            throw new IllegalArgumentException(
                    "column " + column + " is not a tile number; an empty place is -1", wrong);
        }
        if (value != TileMap.EMPTY
                && (value < Integer.MIN_VALUE || value > 0xffffffffL || (value & TILE_BITS) >= sheet.count())) {
            throw new IllegalArgumentException("column " + column + " has tile " + value + ", but " + sheet.path()
                    + " has cells 0 to " + (sheet.count() - 1));
        }
        if (value != TileMap.EMPTY && (value & FLIPPED_DIAGONALLY) != 0 && sheet.cellWidth() != sheet.cellHeight()) {
            throw new IllegalArgumentException("column " + column + " has a turned tile, but the cells are not square");
        }
        return (int) value;
    }

    private TileMap toMap() {
        TileMap map = new TileMap(sheet, rows.get(0).length, rows.size());
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                int tile = rows.get(row)[column];
                if (tile != TileMap.EMPTY) {
                    map.setTile(
                            column,
                            row,
                            tile & TILE_BITS,
                            (tile & FLIPPED_ACROSS) != 0,
                            (tile & FLIPPED_DOWN) != 0,
                            (tile & FLIPPED_DIAGONALLY) != 0);
                }
            }
        }
        return map;
    }
}
