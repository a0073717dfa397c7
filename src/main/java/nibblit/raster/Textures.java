package nibblit.raster;

/**
 * Triangles and rows filled from a picture, the texture, whose pixels are called texels. A texture may have any size,
 * and repeats where it ends. Any coordinates are safe, and one that is NaN or infinite draws nothing. The clip hides
 * pixels but moves none. A surface may be its own texture, and is then read as it was before the call.
 */
public final class Textures {
    private Textures() {}

    /**
     * Fills the pixels whose centres are inside a triangle, as {@link Shapes#fillTriangle} does, so that neighbours with
     * two corners in common share no pixel and leave no gap. Each shows the texel under its centre.
     *
     * <p>If the corners' z differ, the texture is in perspective, and strays by less than a pixel. All three must then be more than
     * 0, in front of the eye, or nothing is drawn.
     */
    public static void triangle(Surface target, Surface texture, Corner a, Corner b, Corner c) {
        keyedTriangle(target, texture, TableBlits.NO_KEY, a, b, c, ColourMap.UNCHANGED);
    }

    /** Fills a triangle, with each texel passed through {@code shade}. */
    public static void triangle(Surface target, Surface texture, Corner a, Corner b, Corner c, ColourMap shade) {
        keyedTriangle(target, texture, TableBlits.NO_KEY, a, b, c, shade);
    }

    /** Fills a triangle, except where the texel is {@code keyColour}. A key that no texel has, such as -1, hides none. */
    public static void keyedTriangle(Surface target, Surface texture, int keyColour, Corner a, Corner b, Corner c) {
        keyedTriangle(target, texture, keyColour, a, b, c, ColourMap.UNCHANGED);
    }

    /** Fills a triangle, except where the texel is {@code keyColour} before it is shaded. */
    public static void keyedTriangle(
            Surface target, Surface texture, int keyColour, Corner a, Corner b, Corner c, ColourMap shade) {
        target.workspace().triangle().between(a, b, c).draw(texture, keyColour, shade);
    }

    /**
     * Fills {@code length} pixels of a row from (x, y) rightwards. The first shows the texel at (u, v), and each one
     * after moves on by (du, dv). A row at a time, that makes a floor in perspective or a turning, zooming picture.
     */
    public static void span(
            Surface target, int x, int y, int length, Surface texture, double u, double v, double du, double dv) {
        keyedSpan(target, x, y, length, texture, TableBlits.NO_KEY, u, v, du, dv, ColourMap.UNCHANGED);
    }

    /** Fills part of a row, with each texel passed through {@code shade}. */
    public static void span(
            Surface target,
            int x,
            int y,
            int length,
            Surface texture,
            double u,
            double v,
            double du,
            double dv,
            ColourMap shade) {
        keyedSpan(target, x, y, length, texture, TableBlits.NO_KEY, u, v, du, dv, shade);
    }

    /** Fills part of a row, except where the texel is {@code keyColour}. */
    public static void keyedSpan(
            Surface target,
            int x,
            int y,
            int length,
            Surface texture,
            int keyColour,
            double u,
            double v,
            double du,
            double dv) {
        keyedSpan(target, x, y, length, texture, keyColour, u, v, du, dv, ColourMap.UNCHANGED);
    }

    /** Fills part of a row, except where the texel is {@code keyColour} before it is shaded. */
    public static void keyedSpan(
            Surface target,
            int x,
            int y,
            int length,
            Surface texture,
            int keyColour,
            double u,
            double v,
            double du,
            double dv,
            ColourMap shade) {
        target.workspace().texturer().drawSpan(x, y, length, texture, keyColour, shade, u, v, du, dv);
    }
}
