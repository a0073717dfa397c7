package nibblit.file.tilemap;

import java.util.List;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;

/** Reads tile maps: Tiled's CSV export, or text with a character a tile. */
public final class TileMapFile {
    private static final int FLIPPED_ACROSS = 1 << 31;
    private static final int FLIPPED_DOWN = 1 << 30;
    private static final int FLIPPED_DIAGONALLY = 1 << 29;
    private static final int TILE_BITS = (1 << 28) - 1;

    private TileMapFile() {}

    /** Reads typed rows, as {@link TileMap#parse} does. */
    public static TileMap readText(FileContent file, SpriteSheet sheet, String legend) {
        String text = file.text();
        if (text.isBlank()) {
            throw file.problem("the map has no rows");
        }
        try {
            return TileMap.parse(sheet, legend, text);
        } catch (IllegalArgumentException | IndexOutOfBoundsException wrong) {
            throw new FileException(file.name(), String.valueOf(wrong.getMessage()), wrong);
        }
    }

    /** Reads rows of cell numbers, in which -1 or nothing is empty and the top three bits are Tiled's flips. */
    public static TileMap readCsv(FileContent file, SpriteSheet sheet) {
        return toMap(CsvRows.read(file, (cell, column) -> tile(sheet, cell, column)), sheet);
    }

    private static int tile(SpriteSheet sheet, String cell, int column) {
        long value;
        try {
            // A spreadsheet may write 3 as 3.0, and use a true minus sign.
            value = Long.parseLong(
                    (cell.endsWith(".0") ? cell.substring(0, cell.length() - 2) : cell).replace('\u2212', '-'));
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

    private static TileMap toMap(List<int[]> rows, SpriteSheet sheet) {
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
