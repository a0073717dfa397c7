package nibblit.raster.colour;

import java.util.Arrays;

/** Finds the nearest of some colours; of equal ones, the first. It is immutable, so threads may share it. */
public final class ColourSearch {
    private final Lab[] colours;

    public ColourSearch(int[] rgb) {
        colours = Arrays.stream(rgb).mapToObj(colour -> new Lab().set(colour)).toArray(Lab[]::new);
    }

    public int nearest(int rgb) {
        Lab wanted = new Lab().set(rgb);
        int best = 0;
        float least = Float.MAX_VALUE;
        for (int index = 0; index < colours.length; index++) {
            float distance = colours[index].squaredDistance(wanted.lightness, wanted.a, wanted.b);
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }
}
