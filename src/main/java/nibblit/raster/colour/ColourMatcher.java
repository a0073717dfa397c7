package nibblit.raster.colour;

import java.util.Arrays;

/**
 * Gives {@link ColourSearch}'s answers for all the pixels of a picture, faster, on one thread. RGB is cut into cubes,
 * and each cube that is met learns the few colours that can be nearest inside it, which is often just one.
 */
public final class ColourMatcher {
    private static final int[] CORNERS = {0x000000, 0x00000f, 0x000f00, 0x000f0f, 0x0f0000, 0x0f000f, 0x0f0f00, 0x0f0f0f
    };
    private static final int MOST_RECENT = 1 << 15;

    private final long[] points;
    private final ColourSearch whole;

    /** By the top four bits of red, green and blue. */
    private final byte[][] candidates = new byte[1 << 12][];

    private final byte[] found;

    /** Recent answers by a hash of their colour, which is kept above the index. */
    private final int[] recent;

    private final int hashShift;

    /** Makes a matcher whose memory suits about so many {@code lookups}. */
    public ColourMatcher(int[] rgb, int lookups) {
        points = Arrays.stream(rgb).mapToLong(ColourSpace::pointOf).toArray();
        whole = new ColourSearch(points);
        found = new byte[points.length];
        hashShift = Integer.numberOfLeadingZeros(Math.max(2, Math.min(MOST_RECENT, lookups)) - 1);
        recent = new int[1 << (32 - hashShift)];
        // An unused slot reads as black, which is only ever sought in the first.
        recent[0] = search(0);
    }

    /** Returns an index. Bits of {@code colour} above the low 24 are ignored. */
    public int nearest(int colour) {
        int rgb = colour & 0xffffff;
        int known = recent[slot(rgb, hashShift)];
        if (known >>> 8 != rgb) {
            known = rgb << 8 | search(rgb);
            recent[slot(rgb, hashShift)] = known;
        }
        return known & 255;
    }

    /** Gives each pixel its index, or {@code transparent} if it is less than half opaque. */
    public void match(int[] argb, byte[] indices, byte transparent) {
        // The JIT does not always inline nearest, which would double the time that art takes.
        int[] answers = recent;
        int shift = hashShift;
        for (int at = 0; at < argb.length; at++) {
            int rgb = argb[at] & 0xffffff;
            int known = answers[slot(rgb, shift)];
            indices[at] = argb[at] >= 0 ? transparent : (byte) (known >>> 8 == rgb ? known : nearest(rgb));
        }
    }

    private static int slot(int rgb, int shift) {
        return (rgb * 0x9e3779b1) >>> shift;
    }

    private int search(int rgb) {
        int cube = (rgb >> 20) << 8 | (rgb >> 12 & 15) << 4 | (rgb >> 4 & 15);
        byte[] near = candidates[cube];
        if (near == null) {
            near = candidatesAround(centre(rgb));
            candidates[cube] = near;
        }
        if (near.length == 1) {
            return near[0] & 255;
        }
        long wanted = ColourSpace.pointOf(rgb);
        long best = Long.MAX_VALUE;
        for (byte index : near) {
            best = ColourSearch.better(best, wanted, points[index & 255], index & 255);
        }
        return (int) best & 255;
    }

    static int centre(int rgb) {
        return (rgb & 0xf0f0f0) | 0x080808;
    }

    /** Returns the square of a distance from the centre that no colour of the cube passes. A corner is about the furthest. */
    static long squaredReach(int centre) {
        long point = ColourSpace.pointOf(centre);
        long furthest = 0;
        for (int corner : CORNERS) {
            furthest = Math.max(
                    furthest, ColourSpace.squaredDistance(point, ColourSpace.pointOf((centre & 0xf0f0f0) | corner)));
        }
        return furthest + furthest / 64;
    }

    /** A colour can win only if the plane halfway between it and the centre's nearest comes within reach. */
    private byte[] candidatesAround(int centre) {
        long point = ColourSpace.pointOf(centre);
        int nearest = whole.nearest(point);
        long least = ColourSpace.squaredDistance(point, points[nearest]);
        double reach = (double) squaredReach(centre);
        double beyond = Math.sqrt((double) least) + 2 * Math.sqrt(reach);
        long tooFar = (long) (beyond * beyond) + 1;
        int count = 0;
        for (int index = 0; index < points.length; index++) {
            long distance = ColourSpace.squaredDistance(point, points[index]);
            if (distance < tooFar) {
                double lag = (double) (distance - least);
                if (lag * lag <= 4 * reach * (double) ColourSpace.squaredDistance(points[nearest], points[index])) {
                    found[count++] = (byte) index;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }
}
