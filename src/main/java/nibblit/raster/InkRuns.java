package nibblit.raster;

import java.util.stream.IntStream;

/** The unbroken runs of ink in each row of a {@link MaskedImage}, so that a loop need not ask about every pixel. */
final class InkRuns {
    /** Each run's first column, and the column past it. */
    private final int[] edges;

    private final int[] firstRuns;

    InkRuns(MaskedImage image) {
        IntStream.Builder found = IntStream.builder();
        firstRuns = new int[image.height() + 1];
        for (int y = 0, count = 0; y < image.height(); y++) {
            for (int x = 0; x <= image.width(); x++) {
                boolean inRun = count % 2 == 1;
                if (inRun != (x < image.width() && image.isInk(image.offset(x, y)))) {
                    found.add(x);
                    count++;
                }
            }
            firstRuns[y + 1] = count / 2;
        }
        edges = found.build().toArray();
    }

    /** Returns the number of a row's first run. The row past the last has one too. */
    int firstOf(int row) {
        return firstRuns[row];
    }

    int first(int run) {
        return edges[2 * run];
    }

    int past(int run) {
        return edges[2 * run + 1];
    }
}
