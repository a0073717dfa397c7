package nibblit.raster;

import java.util.function.IntPredicate;

/**
 * Where the pixels of a {@link MaskedImage} lie that can change a target.
 *
 * @param box their bounds, widened to whole strips where there is room
 * @param radius no part of one is further than this from the image's centre
 */
record Ink(Rect box, double radius) {
    /** Asks {@code isInk} about pixels by their number, counted row by row. */
    static Ink find(int width, int height, IntPredicate isInk) {
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        double furthest = 0;
        for (int y = 0; y < height; y++) {
            int first = 0;
            int past = width;
            while (first < past && !isInk.test(y * width + first)) {
                first++;
            }
            while (first < past && !isInk.test(y * width + past - 1)) {
                past--;
            }
            if (first < past) {
                left = Math.min(left, first);
                top = Math.min(top, y);
                right = Math.max(right, past);
                bottom = y + 1;
                double across = Math.max(width / 2.0 - first, past - width / 2.0);
                double down = Math.abs(y + 0.5 - height / 2.0) + 0.5;
                furthest = Math.max(furthest, across * across + down * down);
            }
        }
        if (bottom == 0) {
            return new Ink(new Rect(0, 0, 0, 0), 0);
        }
        int strips = Math.min(width, (right - left + 15) & -16);
        return new Ink(new Rect(Math.min(left, width - strips), top, strips, bottom - top), Math.sqrt(furthest));
    }
}
