package nibblit.sprite;

import java.util.ArrayList;
import java.util.List;
import nibblit.text.TextLines;

/**
 * Finds the rows and the width of a typed map. The hard part is what cannot be seen: spaces at a line's end, and blank
 * lines, are sky in one map and an accident in another.
 */
final class TypedRows {
    /** A line without the white space at its end, and its length with that if it is all spaces. */
    record Row(int number, String tiles, int paddedWidth) {
        static Row of(int number, String line) {
            String tiles = line.stripTrailing();
            String counted = line.indexOf('\t', tiles.length()) < 0 ? line : tiles;
            return new Row(number, tiles, counted.codePointCount(0, counted.length()));
        }

        int width() {
            return tiles.codePointCount(0, tiles.length());
        }
    }

    final List<Row> rows;
    final int columns;

    TypedRows(String text) {
        List<Row> lines = new ArrayList<>();
        TextLines.of(text).forEach(line -> lines.add(Row.of(lines.size() + 1, line)));
        List<Row> filled = lines.stream().filter(line -> line.width() > 0).toList();
        int width = filled.stream().mapToInt(Row::width).max().orElse(0);
        int paddedWidth = filled.stream().mapToInt(Row::paddedWidth).max().orElse(0);
        rows = lines.stream()
                .filter(line -> line.width() > 0 || (width > 0 && line.paddedWidth == paddedWidth))
                .toList();

        boolean spacesAreSky = rows.stream().anyMatch(row -> row.width() < width || row.tiles.contains(" "));
        boolean rectangle = rows.stream().allMatch(row -> row.paddedWidth == paddedWidth);
        if (spacesAreSky) {
            refuseBlankLines();
        }
        boolean endTogether = filled.stream().allMatch(row -> row.width() == width);
        int overhang = paddedWidth - width;
        boolean doubtful;
        if (!spacesAreSky) {
            // Where the sky is dots, spaces are a slip.
            doubtful = rectangle && overhang > 0 && !text.contains(".");
        } else if (rectangle) {
            // One space after every row evens nothing out, so an editor may have put it there.
            doubtful = overhang == 1 && endTogether;
        } else {
            doubtful = overhang > 1;
        }
        if (doubtful) {
            Row longest = rows.stream()
                    .filter(row -> row.paddedWidth == paddedWidth)
                    .findFirst()
                    .orElseThrow();
            throw new IllegalArgumentException("Line " + longest.number + " ends in spaces, so the map may have "
                    + width + " columns or " + paddedWidth + ": end the line with a dot, or delete the spaces");
        }
        columns = spacesAreSky && rectangle ? paddedWidth : width;
    }

    private void refuseBlankLines() {
        for (int at = 0; at < rows.size(); at++) {
            if (rows.get(at).number != at + 1) {
                throw new IllegalArgumentException(
                        "Line " + (at + 1) + " is blank: type a dot for an empty row, or delete it");
            }
        }
    }
}
