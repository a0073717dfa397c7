package nibblit.raster;

/**
 * A corner of a {@linkplain Textures#triangle textured triangle}. Like a polygon's, whole numbers lie between pixels, so
 * a texture of 64x64 runs from (0, 0) to (64, 64).
 *
 * @param x its place on the surface, already projected
 * @param z its distance from the eye, in any unit
 * @param u its place on the texture, in texels from the left
 * @param v the same from the top
 */
public record Corner(double x, double y, double z, double u, double v) {
    /** Makes a corner of a flat triangle, which has no perspective. */
    public Corner(double x, double y, double u, double v) {
        this(x, y, 1, u, v);
    }
}
