package nibblit.file.colour;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import nibblit.raster.Palette;

/** Reads a picture of a palette: a strip or a grid of plain rectangles, at any scale, whose order is the point. */
final class Swatches {
    /** Every swatch of the largest palette, and a transparent gap on each side of it. */
    private static final int MOST_RUNS = 2 * 256 + 1;

    private Swatches() {}

    /** Returns the colours in reading order, or nothing if this is some other picture or they are too many. */
    static Optional<Palette> of(Bitmap picture, int maxColours) {
        int[] tops = runStarts(picture.height(), picture.width(), (y, x) -> picture.argb(x, y));
        if (tops.length > MOST_RUNS) {
            return Optional.empty();
        }
        int[] lefts = runStarts(picture.width(), tops.length, (x, row) -> picture.argb(x, tops[row]));
        if (lefts.length > MOST_RUNS || tops.length * lefts.length > 3 * MOST_RUNS) {
            return Optional.empty();
        }
        boolean strip = tops.length == 1 || lefts.length == 1;
        int[] columns = tops.length == 1 ? withRepeats(lefts, picture.width()) : lefts;
        int[] rows = lefts.length == 1 ? withRepeats(tops, picture.height()) : tops;
        int[] cells = Arrays.stream(rows)
                .flatMap(y -> Arrays.stream(columns).map(x -> picture.argb(x, y)))
                .filter(Bitmap::isOpaque)
                .map(argb -> argb & 0xffffff)
                .toArray();
        int[] distinct = Arrays.stream(cells).distinct().toArray();
        int count = cells.length;
        // A grid's last row may be filled up with one colour.
        while (!strip && count > 1 && cells[count - 1] == cells[count - 2]) {
            count--;
        }
        // A drawing comes back to its colours all the time, and a palette seldom does.
        if (count == 0 || distinct.length > maxColours || (!strip && 8 * distinct.length < 7 * count)) {
            return Optional.empty();
        }
        return Optional.of(Palette.of(count <= maxColours ? Arrays.copyOf(cells, count) : distinct));
    }

    /** Returns each line that differs from the one before, and stops once they are too many. */
    private static int[] runStarts(int lines, int lineLength, IntBinaryOperator colourAt) {
        return IntStream.range(0, lines)
                .filter(line -> line == 0
                        || IntStream.range(0, lineLength)
                                .anyMatch(at -> colourAt.applyAsInt(line, at) != colourAt.applyAsInt(line - 1, at)))
                .limit(MOST_RUNS + 1L)
                .toArray();
    }

    /** A run as long as two swatches is a colour that comes twice, and the indices after it depend on that. */
    private static int[] withRepeats(int[] starts, int length) {
        int swatch = IntStream.range(0, starts.length)
                .map(run -> (run + 1 < starts.length ? starts[run + 1] : length) - starts[run])
                .min()
                .orElseThrow();
        boolean even = length % swatch == 0 && Arrays.stream(starts).allMatch(start -> start % swatch == 0);
        return even ? IntStream.range(0, length / swatch).map(at -> at * swatch).toArray() : starts;
    }
}
