package nibblit.raster.colour;

/** Converts sRGB to CIELAB (D65), in which distance follows what the eye sees. One instance holds one colour. */
public final class Lab {
    private static final int STEPS = 2048;
    private static final float[] LINEAR = new float[256];

    /** CIELAB's cube-root curve from 0 to 1, which is interpolated because {@code Math.cbrt} is slow. */
    private static final float[] CURVE = new float[STEPS + 2];

    static {
        for (int level = 0; level < LINEAR.length; level++) {
            double value = level / 255.0;
            LINEAR[level] =
                    (float) (STEPS * (value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4)));
        }
        for (int step = 0; step < CURVE.length; step++) {
            double value = (double) step / STEPS;
            CURVE[step] = (float) (value > 216.0 / 24389 ? StrictMath.cbrt(value) : (24389.0 / 27 * value + 16) / 116);
        }
    }

    public float lightness;
    public float a;
    public float b;

    public Lab set(int rgb) {
        float red = LINEAR[rgb >> 16 & 255];
        float green = LINEAR[rgb >> 8 & 255];
        float blue = LINEAR[rgb & 255];
        float x = curve(0.43395f * red + 0.37621f * green + 0.18984f * blue);
        float y = curve(0.21267f * red + 0.71515f * green + 0.07218f * blue);
        float z = curve(0.01776f * red + 0.10948f * green + 0.87276f * blue);
        lightness = 116 * y - 16;
        a = 500 * (x - y);
        b = 200 * (y - z);
        return this;
    }

    private static float curve(float position) {
        int step = (int) position;
        return CURVE[step] + (CURVE[step + 1] - CURVE[step]) * (position - (float) step);
    }

    public float squaredDistance(float otherLightness, float otherA, float otherB) {
        float dl = lightness - otherLightness;
        float da = a - otherA;
        float db = b - otherB;
        return dl * dl + da * da + db * db;
    }
}
