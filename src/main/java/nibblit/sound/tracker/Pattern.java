package nibblit.sound.tracker;

import java.util.List;

/** Rows of cells, one row after another. Any that are missing from the end are empty. */
public record Pattern(int rows, List<Cell> cells) {
    public static final int USUAL_ROWS = 64;
    public static final Pattern EMPTY = new Pattern(USUAL_ROWS, List.of());

    Cell cell(int index) {
        return index < cells.size() ? cells.get(index) : Cell.EMPTY;
    }
}
