package nibblit.raster;

import nibblit.raster.clip.Area;

/**
 * A shape with one run of pixels in each row, such as a disc or a triangle. Row {@code y} runs from the lesser of {@code
 * side[y]} and {@code otherSide[y]} up to the greater. A surface keeps one of these and reuses it.
 */
final class Spans {
    final int[] side;
    final int[] otherSide;

    private final Surface target;

    Spans(Surface target) {
        this.target = target;
        side = new int[target.height()];
        otherSide = new int[target.height()];
    }

    int first(int y) {
        return Math.min(side[y], otherSide[y]);
    }

    int past(int y) {
        return Math.max(side[y], otherSide[y]);
    }

    /** Paints the rows of an area, which holds all their runs. */
    void paint(long area, Brush brush) {
        if (FastPaths.fillSpans(target, area, side, otherSide, brush)) {
            return;
        }
        for (int y = Area.top(area); y < Area.bottom(area); y++) {
            if (first(y) < past(y)) {
                Blitter.span(target, y, first(y), past(y), brush);
            }
        }
    }
}
