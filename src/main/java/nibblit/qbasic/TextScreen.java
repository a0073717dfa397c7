package nibblit.qbasic;

import java.util.Arrays;
import nibblit.raster.Brush;
import nibblit.raster.Font;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.text.Cp437;

/** The grid of characters and its cursor. Rows and columns count from 1. */
final class TextScreen {
    private static final int ZONE_WIDTH = 14;
    private static final int MOST_CELLS = 80 * 60;

    private final Video video;
    private final Colours colours;
    private final Clock clock;
    private final StringBuilder glyph = new StringBuilder(" ");
    /** The code in each cell of each page, for the SCREEN function. */
    private final byte[][] cells = new byte[8][MOST_CELLS];

    private int row;
    /** One past the last column after a character went there: the line ends only if another follows. */
    private int column;

    private int top;
    private int bottom;
    private boolean confined;

    TextScreen(Video video, Colours colours, Clock clock) {
        this.video = video;
        this.colours = colours;
        this.clock = clock;
        reset();
    }

    /** The last row is left out of scrolling until VIEW PRINT takes it in. */
    void reset() {
        confine(1, rows() - 1);
        confined = false;
        for (byte[] page : cells) {
            Arrays.fill(page, (byte) ' ');
        }
    }

    void confine(int firstRow, int lastRow) {
        int checkedTop = Numbers.within("VIEW PRINT's top row", firstRow, 1, rows());
        bottom = Numbers.within("VIEW PRINT's bottom row", lastRow, checkedTop, rows());
        top = checkedTop;
        confined = true;
        home();
    }

    private void home() {
        row = top;
        column = 1;
    }

    int rows() {
        return video.screen.rows();
    }

    int row() {
        return row;
    }

    int column() {
        return Math.min(column, columns());
    }

    int columns() {
        return video.screen.columns();
    }

    void locate(double newRow, double newColumn) {
        int checkedRow = newRow == Numbers.OMITTED ? row : Numbers.within("LOCATE's row", newRow, top, lastRow());
        column = newColumn == Numbers.OMITTED ? column : Numbers.within("LOCATE's column", newColumn, 1, columns());
        row = checkedRow;
        clock.spend(Cost.PIXEL);
    }

    private int lastRow() {
        return confined ? bottom : rows();
    }

    void clearViewport() {
        clearRows(top, lastRow());
        home();
    }

    void clearAll() {
        clearRows(1, rows());
        home();
    }

    private void clearRows(int first, int last) {
        Surface page = video.whole();
        int height = video.screen.font().height();
        // Some grids leave a few rows of pixels below them.
        int end = last == rows() ? page.height() : last * height;
        page.fill(0, (first - 1) * height, page.width(), end - (first - 1) * height, colours.background);
        Arrays.fill(cells[video.activeNumber], cell(first, 1), cell(last + 1, 1), (byte) ' ');
    }

    private int cell(int atRow, int atColumn) {
        return (atRow - 1) * columns() + atColumn - 1;
    }

    int codeAt(double atRow, double atColumn) {
        int cell =
                cell(Numbers.within("the row", atRow, 1, rows()), Numbers.within("the column", atColumn, 1, columns()));
        return cells[video.activeNumber][cell] & 255;
    }

    void copyPage(int from, int to) {
        System.arraycopy(cells[from], 0, cells[to], 0, MOST_CELLS);
    }

    /** Prints one item. As in QBasic, one that does not fit the rest of the line starts on the next. */
    void item(String text) {
        if (column > 1 && column + text.length() - 1 > columns() && text.indexOf('\n') < 0 && text.indexOf('\r') < 0) {
            newLine();
        }
        write(text);
    }

    void write(String text) {
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            write(text.codePointAt(at));
        }
        clock.spend(Cost.STATEMENT * text.length());
    }

    private void write(int character) {
        switch (character) {
            case 7 -> video.machine.beeper().beep();
            case '\t' -> write(" ".repeat(8 - (column - 1) % 8));
            case '\n', '\r' -> newLine();
            case 11 -> home();
            case 12 -> clearViewport();
            case 28 -> column = Math.min(columns(), column + 1);
            case 29 -> column = Math.max(1, column - 1);
            case 30 -> row = Math.max(top, row - 1);
            case 31 -> row = Math.min(lastRow(), row + 1);
            default -> put(Cp437.code(character));
        }
    }

    private void put(int code) {
        wrap();
        Font font = video.screen.font();
        glyph.setCharAt(0, Cp437.character(code));
        font.draw(
                video.whole(),
                glyph,
                (column - 1) * font.width(),
                (row - 1) * font.height(),
                colours.foreground,
                colours.background);
        cells[video.activeNumber][cell(row, column++)] = (byte) code;
    }

    void wrap() {
        if (column > columns()) {
            newLine();
        }
    }

    void newLine() {
        column = 1;
        if (row < bottom) {
            row++;
            return;
        }
        row = bottom;
        Surface page = video.whole();
        int height = video.screen.font().height();
        page.put(page, 0, top * height, page.width(), (bottom - top) * height, 0, (top - 1) * height, Rop.COPY);
        byte[] codes = cells[video.activeNumber];
        System.arraycopy(codes, cell(top + 1, 1), codes, cell(top, 1), (bottom - top) * columns());
        clearRows(bottom, bottom);
        clock.spend(Cost.SCREEN);
    }

    void nextZone() {
        int next = ((column - 1) / ZONE_WIDTH + 1) * ZONE_WIDTH + 1;
        tab(next + ZONE_WIDTH - 1 > columns() ? 1 : next);
    }

    void tab(int wanted) {
        int target = Math.floorMod(Math.max(1, wanted) - 1, columns()) + 1;
        if (column > target || (target == 1 && wanted > 1)) {
            newLine();
        }
        write(" ".repeat(target - column));
    }

    /** Rubs out the character before the cursor, which may be on the row above. */
    void backSpace() {
        if (column == 1 && row > top) {
            row--;
            column = columns() + 1;
        }
        column = Math.max(1, column - 1);
        put(' ');
        column--;
    }

    /** Shows the cursor, or takes it away again. */
    void flipCursor() {
        Font font = video.screen.font();
        video.whole()
                .fill(
                        (column - 1) * font.width(),
                        row * font.height() - 2,
                        font.width(),
                        2,
                        Brush.solid(colours.foreground ^ colours.background),
                        Rop.PATINVERT);
    }
}
