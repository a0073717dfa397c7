package nibblit.inspect;

import java.util.Arrays;

/** A {@link Mark} for each pixel of a surface. A row in which all are the same holds only one. */
final class Marks {
    private final int width;
    private final Mark[][] rows;

    Marks(int width, int height, Mark all) {
        this.width = width;
        rows = new Mark[height][];
        Arrays.fill(rows, new Mark[] {all});
    }

    Mark at(int x, int y) {
        return rows[y][rows[y].length == 1 ? 0 : x];
    }

    /** Marks the pixels of a row from {@code first} up to {@code past}. */
    void set(int first, int past, int y, Mark mark) {
        if (past - first == width && rows[y].length == 1) {
            rows[y] = new Mark[] {mark};
            return;
        } else if (rows[y].length == 1) {
            Mark all = rows[y][0];
            rows[y] = new Mark[width];
            Arrays.fill(rows[y], all);
        }
        Arrays.fill(rows[y], first, past, mark);
    }

    Marks copy() {
        Marks copy = new Marks(width, rows.length, rows[0][0]);
        Arrays.setAll(copy.rows, y -> rows[y].clone());
        return copy;
    }
}
