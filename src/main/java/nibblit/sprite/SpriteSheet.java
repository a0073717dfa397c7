package nibblit.sprite;

import java.util.Arrays;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import org.jspecify.annotations.Nullable;

/**
 * An immutable picture cut into cells, numbered from 0, left to right and top to bottom. A strip at the right or bottom
 * that is too small for a cell is left out.
 */
public final class SpriteSheet {
    /** The side of a cell when none is given. */
    public static final int DEFAULT_CELL_SIZE = 32;

    private final String path;
    private final Surface image;
    private final Surface mask;
    private final int cellWidth;
    private final int cellHeight;
    private final int margin;
    private final int spacing;
    private final int columns;
    private final int rows;

    /** The cells that were asked for, a row at a time, so that a sheet of tiny cells costs nothing until used. */
    private final @Nullable Sprite[] @Nullable [] cells;

    private SpriteSheet(
            String path, Surface image, Surface mask, int cellWidth, int cellHeight, int margin, int spacing) {
        this.path = path;
        this.image = image;
        this.mask = mask;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        this.margin = margin;
        this.spacing = spacing;
        if (cellWidth < 1 || cellHeight < 1) {
            throw new IllegalArgumentException(
                    path + ": a cell cannot be " + cellWidth + "x" + cellHeight + "; each side must be at least 1");
        }
        if (margin < 0 || spacing < 0) {
            throw new IllegalArgumentException(
                    path + ": the margin (" + margin + ") and the spacing (" + spacing + ") cannot be negative");
        }
        columns = fit(image.width(), cellWidth);
        rows = fit(image.height(), cellHeight);
        cells = new Sprite[rows][];
    }

    /** The margin is needed only at the left and top, as in Tiled. */
    private int fit(int side, int cellSide) {
        return (int) Math.max(0, ((long) side - margin + spacing) / ((long) cellSide + spacing));
    }

    /**
     * Makes a sheet of 32x32 cells from copies of an image and a mask, as {@link Sprite#of} takes them.
     *
     * @param path where the picture came from, for messages
     */
    public static SpriteSheet of(String path, Surface image, Surface mask) {
        if (image.width() != mask.width() || image.height() != mask.height()) {
            throw new IllegalArgumentException(path + " is " + image.width() + "x" + image.height()
                    + " but its mask is " + mask.width() + "x" + mask.height());
        }
        return new SpriteSheet(path, image.copy(), mask.copy(), DEFAULT_CELL_SIZE, DEFAULT_CELL_SIZE, 0, 0);
    }

    /** Makes a sheet from a picture in which {@code keyColour} is transparent. */
    public static SpriteSheet keyed(Surface picture, int keyColour, int cellWidth, int cellHeight) {
        Sprite whole = Sprite.keyed(picture, keyColour);
        return of("the sheet", whole.image(), whole.mask()).withCellSize(cellWidth, cellHeight);
    }

    /** Returns the same picture cut into cells of another size, of which at least one must fit. */
    public SpriteSheet withCellSize(int width, int height) {
        if (width > width() || height > height()) {
            throw new IllegalArgumentException(
                    path + " is " + width() + "x" + height() + ", too small for a cell of " + width + "x" + height);
        }
        return new SpriteSheet(path, image, mask, width, height, margin, spacing);
    }

    /** Returns the same picture with its first cell {@code pixels} in from the left and top. */
    public SpriteSheet withMargin(int pixels) {
        return new SpriteSheet(path, image, mask, cellWidth, cellHeight, pixels, spacing);
    }

    /** Returns the same picture with a gap of {@code pixels} between cells. */
    public SpriteSheet withSpacing(int pixels) {
        return new SpriteSheet(path, image, mask, cellWidth, cellHeight, margin, pixels);
    }

    /** Returns where the picture came from. */
    public String path() {
        return path;
    }

    /** Returns the width of the whole picture. */
    public int width() {
        return image.width();
    }

    /** Returns the height of the whole picture. */
    public int height() {
        return image.height();
    }

    /** Returns the width of a cell. */
    public int cellWidth() {
        return cellWidth;
    }

    /** Returns the height of a cell. */
    public int cellHeight() {
        return cellHeight;
    }

    /** Returns the pixels before the first column and row. */
    public int margin() {
        return margin;
    }

    /** Returns the pixels between cells. */
    public int spacing() {
        return spacing;
    }

    /** Returns the number of cells across. */
    public int columns() {
        return columns;
    }

    /** Returns the number of cells down. */
    public int rows() {
        return rows;
    }

    /** Returns the number of cells. */
    public int count() {
        return columns * rows;
    }

    /** Returns where a cell lies in the picture. */
    public Rect bounds(int index) {
        checkCell(index);
        return new Rect(
                margin + index % columns * (cellWidth + spacing),
                margin + index / columns * (cellHeight + spacing),
                cellWidth,
                cellHeight);
    }

    /** Returns a cell. It is cut out once and kept. */
    public Sprite sprite(int index) {
        checkCell(index);
        return sprite(index % columns, index / columns);
    }

    /** Returns the cell in a column and row, both from 0. */
    public Sprite sprite(int column, int row) {
        checkRange("column", column, columns);
        checkRange("row", row, rows);
        @Nullable Sprite[] cellsOfRow = cells[row];
        Sprite kept = cellsOfRow == null ? null : cellsOfRow[column];
        return kept == null ? cutOnce(column, row) : kept;
    }

    private synchronized Sprite cutOnce(int column, int row) {
        @Nullable Sprite[] cellsOfRow = cells[row];
        if (cellsOfRow == null) {
            cellsOfRow = new Sprite[columns];
            cells[row] = cellsOfRow;
        }
        Sprite cell = cellsOfRow[column];
        if (cell == null) {
            Rect area = bounds(row * columns + column);
            cell = sprite(area.x(), area.y(), cellWidth, cellHeight);
            cellsOfRow[column] = cell;
        }
        return cell;
    }

    /** Cuts out any rectangle, for a sheet whose figures differ in size. */
    public Sprite sprite(int x, int y, int width, int height) {
        if (x < 0 || y < 0 || width < 1 || height < 1 || width > width() - x || height > height() - y) {
            throw new IndexOutOfBoundsException(path + " is " + width() + "x" + height() + ", so it has no " + width
                    + "x" + height + " sprite at (" + x + "," + y + ")");
        }
        return Sprite.of(image.get(x, y, width, height), mask.get(x, y, width, height));
    }

    /** Returns a looping animation of the cells listed, each shown for {@code frameMillis}. */
    public Animation animation(int frameMillis, int... indices) {
        return Animation.of(
                frameMillis, Arrays.stream(indices).mapToObj(this::sprite).toArray(Sprite[]::new));
    }

    void checkCell(int index) {
        checkRange("cell", index, count());
    }

    private void checkRange(String what, int index, int limit) {
        if (index < 0 || index >= limit) {
            throw new IndexOutOfBoundsException(path + " has no " + what + " " + index + ": at " + cellWidth + "x"
                    + cellHeight + " a cell, its " + width() + "x" + height() + " pixels hold "
                    + (limit == 0 ? "none" : what + "s 0 to " + (limit - 1)));
        }
    }
}
