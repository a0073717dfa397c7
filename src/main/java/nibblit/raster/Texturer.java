package nibblit.raster;

import nibblit.raster.clip.Area;
import nibblit.raster.kernel.NeverInlined;

/**
 * Walks through a texture along the rows of one surface. A place in the texture is a fraction of its width and one of
 * its height, each filling a {@code long}, so that going off one side and coming back on the other is mere overflow.
 *
 * <p>Texels that need nothing more go straight to the surface. Others are gathered in its workspace first, and are
 * keyed and shaded from there.
 */
final class Texturer {
    /** More texels than rounding loses, so that a walk which should land on a texel's very edge is inside it. */
    private static final double HAIR = 1e-7;

    private final Surface target;

    // The texture, between begin and end.
    private byte[] texels;
    private int stride;
    private int width;
    private int height;
    private double perColumn;
    private double perRow;

    private long area;

    /** Where texels go: pixel (x, y) is at {@code origin + y * step + x}. */
    private byte[] to;

    private int origin;
    private int step;

    Texturer(Surface target) {
        this.target = target;
        texels = to = target.pixels;
    }

    void drawSpan(
            int x,
            int y,
            int length,
            Surface texture,
            int key,
            ColourMap shade,
            double u,
            double v,
            double du,
            double dv) {
        long row = Area.clipIfNeeded(target.clip, x, y, length, 1);
        if (row != Area.NONE && Double.isFinite(u + v + du + dv)) {
            double hidden = Math.max(0, -(double) x);
            boolean gathered = begin(row, texture, key, shade);
            walk(y, Math.max(0, x), Area.right(row), u + hidden * du, v + hidden * dv, du, dv);
            if (gathered) {
                show(y, Area.left(row), Area.right(row), texture, key, shade);
            }
            end(texture, shade);
        }
    }

    /** Starts on a clipped area, and tells whether its rows will need {@link #show}. */
    @SuppressWarnings("ReferenceEquality") // An equal map only takes the longer way.
    boolean begin(long newArea, Surface texture, int key, ColourMap shade) {
        area = newArea;
        texels = texture.pixels;
        stride = texture.stride;
        width = texture.width();
        height = texture.height();
        perColumn = 1.0 / width;
        perRow = 1.0 / height;
        boolean gathered =
                key >= 0 || shade != ColourMap.UNCHANGED || texture.allOnes > target.allOnes || texture == target;
        to = gathered ? target.workspace().rows(area) : target.pixels;
        step = gathered ? Area.width(area) : target.stride;
        origin = gathered ? -(Area.top(area) * step + Area.left(area)) : 0;
        return gathered;
    }

    /** Fetches texels for the columns from {@code first} up to {@code past}, where those are in the area. */
    void walk(int y, int first, int past, double u, double v, double du, double dv) {
        int left = Math.max(first, Area.left(area));
        long stepAcross = fraction(du * perColumn);
        long stepDown = fraction(dv * perRow);
        long across = fraction((u + HAIR) * perColumn) + (left - first) * stepAcross;
        long down = fraction((v + HAIR) * perRow) + (left - first) * stepDown;
        int row = origin + y * step;
        Loops.walk(this, row + left, row + Math.min(past, Area.right(area)), across, down, stepAcross, stepDown);
    }

    private static long fraction(double turns) {
        return (long) ((turns - Math.floor(turns)) * 0x1p63) << 1;
    }

    /** Draws the texels that were gathered for part of a row. */
    void show(int y, int first, int past, Surface texture, int key, ColourMap shade) {
        long row = Area.clip(area, first, y, past - first, 1);
        if (row != Area.NONE) {
            TableBlits.tint(
                    target, row, to, origin + y * step + Area.left(row), step, texture.allOnes, key, shade.table, 0);
        }
    }

    void end(Surface texture, ColourMap shade) {
        // The surface must not keep the texture alive.
        texels = target.pixels;
        target.watchers.tell(DrawEvent.Kind.TEXTURE, area, Rop.COPY, Brush.WHITE, texture);
    }

    @SuppressWarnings("serial")
    private static final class Loops extends NeverInlined {
        static void walk(Texturer texturer, int at, int end, long across, long down, long stepAcross, long stepDown) {
            byte[] to = texturer.to;
            byte[] texels = texturer.texels;
            int stride = texturer.stride;
            long width = texturer.width;
            long height = texturer.height;
            for (; at < end; at++, across += stepAcross, down += stepDown) {
                to[at] =
                        texels[(int) ((down >>> 16) * height >>> 48) * stride + (int) ((across >>> 16) * width >>> 48)];
            }
        }
    }
}
