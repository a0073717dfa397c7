package nibblit.file.colour;

import java.util.Arrays;
import nibblit.raster.Palette;
import nibblit.raster.colour.Lab;

/**
 * Finds the palette's nearest colour in CIELAB; of equal ones, the first. The space is cut into cubes, and each cube
 * that is met learns the few colours that can be nearest inside it, so the answer is that of a full search.
 */
public final class ColourMatcher {
    private static final float SIDE = 4;

    /** Twice the distance from a cube's centre to its corner, rounded up. */
    private static final float DIAGONAL = SIDE * 1.74f;

    private static final int MOST_RECENT = 1 << 15;

    private final Lab[] colours;
    private final Lab wanted = new Lab();
    /** By lightness, and then by a and b. */
    private final byte[][][] candidates = new byte[26][][];

    /** Recent answers by a hash of their colour, which is kept above the index. */
    private final int[] recent;

    private final int hashShift;

    /** Makes a matcher whose memory suits about so many {@code lookups}. */
    public ColourMatcher(Palette palette, int lookups) {
        colours = new Lab[palette.size()];
        Arrays.setAll(colours, index -> new Lab().set(palette.rgb(index)));
        hashShift = Integer.numberOfLeadingZeros(Math.max(2, Math.min(MOST_RECENT, lookups)) - 1);
        recent = new int[1 << (32 - hashShift)];
        // An unused slot reads as black, which is only ever sought in the first.
        recent[0] = search(wanted.set(0));
    }

    /** Returns an index. Bits of {@code colour} above the low 24 are ignored. */
    public int nearest(int colour) {
        int rgb = colour & 0xffffff;
        int slot = (rgb * 0x9e3779b1) >>> hashShift;
        int known = recent[slot];
        if (known >>> 8 != rgb) {
            known = rgb << 8 | search(wanted.set(rgb));
            recent[slot] = known;
        }
        return known & 255;
    }

    private int search(Lab lab) {
        int l = (int) (lab.lightness / SIDE);
        int a = (int) ((lab.a + 128) / SIDE);
        int b = (int) ((lab.b + 128) / SIDE);
        if (candidates[l] == null) {
            candidates[l] = new byte[1 << 12][];
        }
        byte[] near = candidates[l][a << 6 | b];
        if (near == null) {
            near = candidatesAround((l + 0.5f) * SIDE, (a + 0.5f) * SIDE - 128, (b + 0.5f) * SIDE - 128);
            candidates[l][a << 6 | b] = near;
        }
        if (near.length == 1) {
            return near[0] & 255;
        }
        // The bits of a positive float sort as it does, so one branch-free minimum carries the index along.
        long best = Long.MAX_VALUE;
        for (byte index : near) {
            float distance = colours[index & 255].squaredDistance(lab.lightness, lab.a, lab.b);
            long lead = ((long) Float.floatToRawIntBits(distance) << 8 | (index & 255)) - best;
            best += lead & (lead >> 63);
        }
        return (int) best & 255;
    }

    private byte[] candidatesAround(float lightness, float a, float b) {
        float least = Float.MAX_VALUE;
        for (Lab colour : colours) {
            float distance = colour.squaredDistance(lightness, a, b);
            least = distance < least ? distance : least;
        }
        float reach = (float) Math.sqrt(least) + DIAGONAL;
        byte[] near = new byte[colours.length];
        int count = 0;
        for (int index = 0; index < colours.length; index++) {
            if (colours[index].squaredDistance(lightness, a, b) <= reach * reach) {
                near[count++] = (byte) index;
            }
        }
        return Arrays.copyOf(near, count);
    }
}
