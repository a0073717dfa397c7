package nibblit.raster;

import java.util.Objects;
import nibblit.raster.clip.Area;
import org.jspecify.annotations.Nullable;

/**
 * A grid of masked images of one size, laid out for the blitter. Programs use it through {@code nibblit.sprite.TileMap}.
 *
 * <p>Drawing thousands of small tiles costs far more than their pixels do. So a grid that is drawn at nearly the same
 * place again and again, as in scrolling, keeps what is in sight in a {@link TileCache}.
 */
public final class TileGrid {
    /** The most places that a grid may have. */
    public static final int MAX_TILES = 1 << 24;

    /** Larger tiles, or fewer, are drawn nearly as fast one by one. */
    private static final int LARGEST_CACHED_TILE = 32 * 32;

    private static final int FEWEST_CACHED_TILES = 64;

    /** Drawing a tile by itself costs about as much as copying so many pixels, besides its own. */
    private static final int TILE_COST = 256;

    final int tileWidth;
    final int tileHeight;
    final int columns;
    final @Nullable MaskedImage[] images;

    /** Counts the changes of a tile's picture. */
    long version;

    private final int rows;
    private @Nullable TileCache cache;

    // The first tile that the last large draw showed, the version then, and whether most places were empty.
    private long lastColumn;
    private long lastRow;
    private long lastVersion;
    private boolean lastWasSparse = true;

    /** Makes an empty grid. */
    public TileGrid(int tileWidth, int tileHeight, int columns, int rows) {
        Surface.checkShape("tile", tileWidth, tileHeight, 8, Surface.MAX_SIDE);
        if (columns < 1 || rows < 1 || (long) columns * rows > MAX_TILES) {
            throw new IllegalArgumentException(
                    "A grid cannot be " + columns + "x" + rows + ": it holds 1 to " + MAX_TILES + " tiles");
        }
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        this.columns = columns;
        this.rows = rows;
        images = new MaskedImage[columns * rows];
    }

    /** Sets a place, counted row by row, or with null empties it. Tells whether the picture has changed. */
    public boolean set(int place, @Nullable MaskedImage image) {
        if (image != null && (image.width() != tileWidth || image.height() != tileHeight)) {
            throw new IllegalArgumentException(
                    "A tile here is " + tileWidth + "x" + tileHeight + ", not " + image.width() + "x" + image.height());
        } else if (Objects.equals(image, images[place])) {
            return false;
        }
        images[place] = image;
        version++;
        return true;
    }

    /** Draws with the top left corner at (x, y), repeating without end across, down or both if asked to. */
    public void draw(Surface target, long x, long y, boolean wrapsAcross, boolean wrapsDown) {
        long area = Area.clip(
                target.clip,
                wrapsAcross ? 0 : x,
                wrapsDown ? 0 : y,
                wrapsAcross ? target.width() : (long) columns * tileWidth,
                wrapsDown ? target.height() : (long) rows * tileHeight);
        if (area == Area.NONE) {
            return;
        }
        long firstColumn = Math.floorDiv(Area.left(area) - x, tileWidth);
        long firstRow = Math.floorDiv(Area.top(area) - y, tileHeight);
        int left = (int) (x + firstColumn * tileWidth);
        int top = (int) (y + firstRow * tileHeight);
        int across = (Area.right(area) - 1 - left) / tileWidth + 1;
        int down = (Area.bottom(area) - 1 - top) / tileHeight + 1;
        // Watchers hear of every tile.
        boolean mayKeep = FastPaths.prefersKeys()
                && tileWidth * tileHeight <= LARGEST_CACHED_TILE
                && across * down >= FEWEST_CACHED_TILES
                && !target.watchers.any();
        TileCache kept = mayKeep ? cacheFor(firstColumn, firstRow, across, down) : null;
        int filled = 0;
        for (long row = firstRow; row < firstRow + down; row++, top += tileHeight) {
            int rowStart = Math.floorMod(row, rows) * columns;
            long band = Area.clip(area, left, top, (long) across * tileWidth, tileHeight);
            int drawn = kept == null ? -1 : kept.drawRow(target, band, left, top, row, rowStart, firstColumn, across);
            filled += drawn >= 0
                    ? drawn
                    : drawEach(target, left, top, rowStart, Math.floorMod(firstColumn, columns), across);
        }
        if (mayKeep) {
            lastColumn = firstColumn;
            lastRow = firstRow;
            lastVersion = version;
            lastWasSparse = isSparse(filled, (long) across * down);
        }
    }

    /** Tells whether so few tiles are drawn sooner one by one than the pixels of all the places are. */
    boolean isSparse(long filled, long places) {
        return filled * ((long) tileWidth * tileHeight + TILE_COST) < places * tileWidth * tileHeight;
    }

    /** Returns how many of the places had a tile. */
    private int drawEach(Surface target, int x, int y, int rowStart, int column, int count) {
        int filled = 0;
        for (; count > 0; count--, x += tileWidth) {
            MaskedImage image = images[rowStart + column];
            if (image != null) {
                image.draw(target, x, y);
                filled++;
            }
            column = column + 1 == columns ? 0 : column + 1;
        }
        return filled;
    }

    /** Returns the cache, unless so many of the tiles differ from the last draw's that keeping them would cost more. */
    private @Nullable TileCache cacheFor(long column, long row, int across, int down) {
        double differing = Math.abs((double) column - (double) lastColumn) * down
                + Math.abs((double) row - (double) lastRow) * across
                + (double) (version - lastVersion);
        // Scrolling may bring one more tile into sight each way.
        if (lastWasSparse
                || differing > across * down / 3.0
                || (across + 1) * tileWidth > Surface.MAX_SIDE
                || (down + 1) * tileHeight > Surface.MAX_SIDE) {
            return null;
        } else if (cache == null || !cache.holds(across, down)) {
            cache = cache == null ? new TileCache(this, across + 1, down + 1) : cache.grownFor(across + 1, down + 1);
        }
        return cache;
    }
}
