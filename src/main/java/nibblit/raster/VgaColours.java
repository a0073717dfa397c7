package nibblit.raster;

/** The table that a VGA BIOS loads for 256 colours: EGA's 16, 16 greys, nine rings of 24 hues, and 8 blacks. */
final class VgaColours {
    private static final int[] GREYS = {0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63};

    /** The five levels of each ring: three brightnesses, each in three saturations. */
    private static final int[][] RINGS = {
        {0, 16, 31, 47, 63}, {31, 39, 47, 55, 63}, {45, 49, 54, 58, 63},
        {0, 7, 14, 21, 28}, {14, 17, 21, 24, 28}, {20, 22, 24, 26, 28},
        {0, 4, 8, 12, 16}, {8, 10, 12, 14, 16}, {11, 12, 13, 15, 16}
    };

    private VgaColours() {}

    static int[] defaults(Palette ega) {
        int[] colours = ega.resized(256).toArray();
        int next = ega.size();
        for (int grey : GREYS) {
            colours[next++] = Palette.vgaColour(grey, grey, grey);
        }
        for (int[] levels : RINGS) {
            for (int hue = 0; hue < 24; hue++) {
                colours[next++] = Palette.vgaColour(levels[wave(hue)], levels[wave(hue + 16)], levels[wave(hue + 8)]);
            }
        }
        return colours;
    }

    /** A channel rises for 4 hues, stays up for 8, falls for 4 and stays down for 8. */
    private static int wave(int hue) {
        int step = hue % 24;
        return Math.max(0, Math.min(4, Math.min(step, 16 - step)));
    }
}
