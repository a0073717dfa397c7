package nibblit.file.tilemap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nibblit.file.content.FileContent;
import nibblit.sprite.TileMap;

/**
 * Reads a map's cells as a spreadsheet shows them: a cleared cell or row keeps its place. The map ends at the last
 * column and the last row with a number, because spreadsheets leave separators past those.
 */
final class CsvRows {
    private static final Pattern SEPARATOR = Pattern.compile(" *[,;\t] *| +");
    private static final Pattern TAB_BETWEEN_NUMBERS = Pattern.compile("\\d[ \"]*+\t[\t \"]*+[-\\d]");

    /** A line's tiles up to its last number, and how many cells it has with the empty ones after that. */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    private record Row(int line, int[] tiles, int cells) {}

    private final ToIntBiFunction<String, Integer> tileOfCell;
    private final boolean tabsSeparate;
    private final List<Row> rows = new ArrayList<>();
    private int line;
    private int columns;
    private int filledRows;
    private boolean firstColumnIsFilled;

    private CsvRows(String text, ToIntBiFunction<String, Integer> tileOfCell) {
        this.tileOfCell = tileOfCell;
        tabsSeparate = TAB_BETWEEN_NUMBERS.matcher(text).find()
                || (text.contains("\t") && text.chars().noneMatch(character -> ",; ".indexOf(character) >= 0));
    }

    /** Returns rows of one length. {@code tileOfCell} is given a cell's text and its column, from 1. */
    static List<int[]> read(FileContent file, ToIntBiFunction<String, Integer> tileOfCell) {
        CsvRows table = new CsvRows(file.text(), tileOfCell);
        file.forEachRawLine(table::add);
        if (table.columns == 0) {
            throw file.problem("the map has no rows");
        } else if (table.tabsSeparate && !table.firstColumnIsFilled) {
            throw file.problem("every row starts with a tab; delete those or, for an empty column, type -1 in it");
        }
        return table.rectangle(file);
    }

    private List<int[]> rectangle(FileContent file) {
        Row widest = rows.stream()
                .filter(row -> row.tiles.length == columns)
                .findFirst()
                .orElseThrow();
        return rows.stream()
                .limit(filledRows)
                .map(row -> asLongAs(widest, row, file))
                .toList();
    }

    private void add(String typed) {
        line++;
        String text = tabsSeparate ? typed : typed.strip().replace('\t', ' ');
        if (text.chars().allMatch(character -> character == ' ') || text.strip().matches("(?i)\"?sep=.?\"?")) {
            return;
        }
        String[] cells = SEPARATOR.split(withoutOuterSpaces(text.replace("\"", "")), TileMap.MAX_TILES + 1);
        int filled = cells.length;
        while (filled > 0 && cells[filled - 1].isEmpty()) {
            filled--;
        }
        if (rows.isEmpty() && areHeadings(cells)) {
            throw new IllegalArgumentException(
                    "it looks like the columns' numbers; export without them or, if these are tiles, type -1 before them");
        }
        columns = Math.max(columns, filled);
        if ((rows.size() + 1L) * Math.max(1, columns) > TileMap.MAX_TILES) {
            throw new IllegalArgumentException("a map holds at most " + TileMap.MAX_TILES + " tiles");
        }
        int[] tiles = new int[filled];
        Arrays.setAll(tiles, at -> cells[at].isEmpty() ? TileMap.EMPTY : tileOfCell.applyAsInt(cells[at], at + 1));
        rows.add(new Row(line, tiles, cells.length));
        filledRows = filled > 0 ? rows.size() : filledRows;
        firstColumnIsFilled |= !cells[0].isEmpty();
    }

    private static String withoutOuterSpaces(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && text.charAt(start) == ' ') {
            start++;
        }
        while (end > start && text.charAt(end - 1) == ' ') {
            end--;
        }
        return text.substring(start, end);
    }

    /** A data frame is saved with an empty corner, and then 0, 1, 2 and so on. */
    private static boolean areHeadings(String[] cells) {
        return cells.length > 3
                && cells[0].isEmpty()
                && IntStream.range(1, cells.length).allMatch(at -> cells[at].equals(String.valueOf(at - 1)));
    }

    /** A spreadsheet gives every row the same separators. A row that has fewer has lost a tile, nobody knows where. */
    private static int[] asLongAs(Row widest, Row row, FileContent file) {
        if (row.tiles.length < widest.tiles.length && row.cells != widest.cells) {
            throw file.problem("line " + row.line + ": it has " + row.tiles.length + " tiles, but line " + widest.line
                    + " has " + widest.tiles.length + "; an empty place is -1");
        }
        int[] tiles = Arrays.copyOf(row.tiles, widest.tiles.length);
        Arrays.fill(tiles, row.tiles.length, tiles.length, TileMap.EMPTY);
        return tiles;
    }
}
