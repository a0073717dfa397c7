package nibblit.raster.colour;

import static nibblit.raster.colour.ColourSpace.LIGHTNESS;

import java.util.Arrays;

/**
 * Finds the nearest of up to 256 points; of equal ones, the first. It works outwards from the wanted lightness, and
 * stops where lightness alone is further than the best so far. It is immutable, so threads may share it.
 */
public final class ColourSearch {
    /** Darkest first. */
    private final long[] points;

    /** Where each of those was among the points given. */
    private final int[] indices;

    public ColourSearch(long[] given) {
        long[] order = new long[given.length];
        Arrays.setAll(order, index -> (long) ColourSpace.coordinate(given[index], LIGHTNESS) << 8 | index);
        Arrays.sort(order);
        indices = new int[given.length];
        Arrays.setAll(indices, at -> (int) order[at] & 255);
        points = new long[given.length];
        Arrays.setAll(points, at -> given[indices[at]]);
    }

    public static ColourSearch of(int[] rgb) {
        return new ColourSearch(
                Arrays.stream(rgb).mapToLong(ColourSpace::pointOf).toArray());
    }

    /** Returns the index of the point that is nearest to {@code wanted}. */
    public int nearest(long wanted) {
        int lightness = ColourSpace.coordinate(wanted, LIGHTNESS);
        int start = 0;
        for (int step = Integer.highestOneBit(points.length); step > 0; step >>= 1) {
            if (start + step <= points.length
                    && ColourSpace.coordinate(points[start + step - 1], LIGHTNESS) < lightness) {
                start += step;
            }
        }
        long best = Long.MAX_VALUE;
        for (int up = start, down = start - 1; up < points.length || down >= 0; up++, down--) {
            if (up < points.length && mayBeat(best, up, lightness)) {
                best = better(best, wanted, points[up], indices[up]);
            } else {
                up = points.length;
            }
            if (down >= 0 && mayBeat(best, down, lightness)) {
                best = better(best, wanted, points[down], indices[down]);
            } else {
                down = -1;
            }
        }
        return (int) best & 255;
    }

    private boolean mayBeat(long best, int at, int lightness) {
        int gap = ColourSpace.coordinate(points[at], LIGHTNESS) - lightness;
        return (long) gap * gap <= best >> 8;
    }

    /** A score is a squared distance above an index, so one minimum, with no branch to mispredict, settles both. */
    static long better(long score, long wanted, long point, int index) {
        long lead = (ColourSpace.squaredDistance(wanted, point) << 8 | index) - score;
        return score + (lead & (lead >> 63));
    }
}
