package nibblit.raster.colour;

import java.util.stream.IntStream;

/**
 * Places colours so that the straight distance between two is how different they look. It is Björn Ottosson's Oklab
 * with two changes for small palettes. CIELAB's curve replaces the cube root, which sets dark greys too far from black.
 * And chroma counts three times near grey but less and less beyond, so that a grey stays grey, and a vivid colour
 * gives up some vividness before its hue or its lightness.
 *
 * <p>A point is a {@code long} that holds three coordinates: lightness, green to red, and blue to yellow. No two
 * colours share one, and darker ones sort first. The tables are whole numbers and the rest is exactly rounded, so every host gets the same points.
 */
public final class ColourSpace {
    /** A hundredth of the way from black to white. */
    public static final int UNIT = 1 << 12;

    public static final int LIGHTNESS = 0;
    public static final int AXES = 3;

    private static final int FIELD_BITS = 21;
    private static final int FIELD = (1 << FIELD_BITS) - 1;
    private static final int ORIGIN = 1 << (FIELD_BITS - 1);

    private static final int FULL_LIGHT = 1 << 20;
    private static final int STEP_BITS = 10;

    /** How much each level of a channel excites the eye's three kinds of cone, a field for each. */
    private static final long[] RED = cones(0.4122214708, 0.2119034982, 0.0883024619);

    private static final long[] GREEN = cones(0.5363325363, 0.6806995451, 0.2817188376);
    private static final long[] BLUE = cones(0.0514459929, 0.1073969566, 0.6299787005);

    private static final int[] CURVE = IntStream.rangeClosed(0, (FULL_LIGHT >> STEP_BITS) + 1)
            .mapToDouble(step -> (double) (step << STEP_BITS) / FULL_LIGHT)
            .map(light -> light > 216.0 / 24389 ? 116 * StrictMath.cbrt(light) - 16 : 24389.0 / 27 * light)
            .mapToInt(lightness -> (int) (lightness * UNIT + 0.5))
            .toArray();

    private static final float CHROMA_GAIN = 3;

    /** The chroma at which the gain is halved; that of pure red is 30. */
    private static final float KNEE = 32 * UNIT;

    private ColourSpace() {}

    private static long[] cones(double longWaves, double mediumWaves, double shortWaves) {
        return IntStream.range(0, 256)
                .mapToDouble(level -> level / 255.0)
                .map(value -> value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4))
                .map(light -> light * FULL_LIGHT)
                .mapToLong(light -> pack((int) (light * longWaves + 0.5), (int) (light * mediumWaves + 0.5), (int)
                        (light * shortWaves + 0.5)))
                .toArray();
    }

    /** Returns a colour's point. Bits above the low 24 are ignored. */
    public static long pointOf(int rgb) {
        long cones = RED[rgb >> 16 & 255] + GREEN[rgb >> 8 & 255] + BLUE[rgb & 255];
        int medium = curve(field(cones, 1));
        float longOverMedium = (float) (curve(field(cones, 0)) - medium);
        float shortOverMedium = (float) (curve(field(cones, 2)) - medium);
        float a = 1.9779985f * longOverMedium + 0.4505937f * shortOverMedium;
        float b = 0.02590404f * longOverMedium - 0.80867577f * shortOverMedium;
        float gain = CHROMA_GAIN * KNEE / (KNEE + (float) Math.sqrt(a * a + b * b));
        int lightness = medium + (int) (0.21045426f * longOverMedium - 0.004072047f * shortOverMedium);
        return point(lightness, (int) (a * gain), (int) (b * gain));
    }

    private static int curve(int light) {
        int step = light >> STEP_BITS;
        int between = light & ((1 << STEP_BITS) - 1);
        return CURVE[step] + (((CURVE[step + 1] - CURVE[step]) * between) >> STEP_BITS);
    }

    public static long point(int lightness, int a, int b) {
        return pack(lightness + ORIGIN, a + ORIGIN, b + ORIGIN);
    }

    public static int coordinate(long point, int axis) {
        return field(point, axis) - ORIGIN;
    }

    /** Returns less than 2 to the 40th, which leaves room for an index below it in a {@code long}. */
    public static long squaredDistance(long one, long other) {
        int lightness = field(one, 0) - field(other, 0);
        int a = field(one, 1) - field(other, 1);
        int b = field(one, 2) - field(other, 2);
        return (long) lightness * lightness + (long) a * a + (long) b * b;
    }

    private static long pack(long first, long second, long third) {
        return first << (2 * FIELD_BITS) | second << FIELD_BITS | third;
    }

    private static int field(long fields, int number) {
        return (int) (fields >> ((2 - number) * FIELD_BITS)) & FIELD;
    }
}
