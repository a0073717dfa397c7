package nibblit.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A {@link Mark} for each pixel of a surface. The pixels hold numbers into a list, since filling with references is
 * several times slower. A row that has never been marked holds nothing.
 */
final class Marks {
    private static final int[] ALL_THE_FIRST = {};

    private final int width;
    private final int[][] rows;
    private List<Mark> marks = new ArrayList<>();
    private int tidyAt;

    Marks(int width, int height, Mark first) {
        this.width = width;
        rows = new int[height][];
        Arrays.fill(rows, ALL_THE_FIRST);
        marks.add(first);
    }

    Mark at(int x, int y) {
        return marks.get(rows[y].length == 0 ? 0 : rows[y][x]);
    }

    /** Marks the pixels of a row from {@code first} up to {@code past}. */
    void set(int first, int past, int y, Mark mark) {
        if (!marks.get(marks.size() - 1).equals(mark)) {
            if (marks.size() > tidyAt) {
                dropUnused();
            }
            marks.add(mark);
        }
        if (rows[y].length == 0) {
            rows[y] = new int[width];
        }
        Arrays.fill(rows[y], first, past, marks.size() - 1);
    }

    private void dropUnused() {
        List<Mark> used = new ArrayList<>(marks.subList(0, 1));
        int[] newNumbers = new int[marks.size()];
        for (int[] row : rows) {
            for (int x = 0; x < row.length; x++) {
                if (row[x] != 0 && newNumbers[row[x]] == 0) {
                    newNumbers[row[x]] = used.size();
                    used.add(marks.get(row[x]));
                }
                row[x] = newNumbers[row[x]];
            }
        }
        marks = used;
        tidyAt = 2 * used.size() + width * rows.length / 16;
    }

    Marks copy() {
        Marks copy = new Marks(width, rows.length, marks.get(0));
        copy.marks = new ArrayList<>(marks);
        Arrays.setAll(copy.rows, y -> rows[y].clone());
        return copy;
    }
}
