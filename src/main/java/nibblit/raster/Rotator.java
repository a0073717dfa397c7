package nibblit.raster;

import nibblit.raster.clip.Area;

/** Draws a masked image turned about its centre, by walking each target row through the image in fixed point. */
final class Rotator {
    private static final int FRACTION_BITS = 32;
    private static final double HALF = 1L << (FRACTION_BITS - 1);

    private Rotator() {}

    /** Returns the cosine, exactly for right angles. StrictMath gives the same pixels on every JVM. */
    static double cos(double degrees) {
        double turn = Math.abs(degrees % 360);
        return turn == 90 || turn == 270 ? 0 : StrictMath.cos(Math.toRadians(turn));
    }

    static double sin(double degrees) {
        return cos(degrees % 360 - 90);
    }

    /**
     * Returns the side of the box round a turned rectangle. It is odd or even as the rectangle's nearer side is, which
     * puts the centre where right angles move whole pixels and a spin does not wobble.
     */
    static int extent(double along, double across, double cos, double sin) {
        double half = (along * Math.abs(cos) + across * Math.abs(sin)) / 2;
        boolean odd = Math.round(Math.abs(cos) >= Math.abs(sin) ? along : across) % 2 == 1;
        return odd ? 2 * (int) Math.ceil(half) - 1 : 2 * (int) Math.ceil(half - 0.5);
    }

    static void draw(Surface target, MaskedImage image, int centreX, int centreY, double degrees, double scale) {
        double cos = cos(degrees);
        double sin = sin(degrees);
        int width = extent(image.width() * scale, image.height() * scale, cos, sin);
        int height = extent(image.height() * scale, image.width() * scale, cos, sin);
        long left = (long) centreX - width / 2;
        long top = (long) centreY - height / 2;
        long area = Area.clip(target.clip, left, top, width, height);
        if (area == Area.NONE) {
            return;
        }
        // Measured in half pixels from the centre, so that clipping cannot change the rounding.
        long halfCos = Math.round(cos / scale * HALF);
        long halfSin = Math.round(sin / scale * HALF);
        long dx = 2 * (Area.left(area) - left) + 1 - width;
        long dy = 2 * (Area.top(area) - top) + 1 - height;
        long uLimit = (long) image.width() << FRACTION_BITS;
        long vLimit = (long) image.height() << FRACTION_BITS;
        long u = uLimit / 2 + dx * halfCos + dy * halfSin;
        long v = vLimit / 2 - dx * halfSin + dy * halfCos;
        long du = 2 * halfCos;
        long dv = -2 * halfSin;
        for (int row = 0, at = target.offset(area);
                row < Area.height(area);
                row++, at += target.stride, u -= dv, v += du) {
            long first = Math.max(0, Math.max(entry(u, du, uLimit), entry(v, dv, vLimit)));
            long end = Math.min(Area.width(area), Math.min(exit(u, du, uLimit), exit(v, dv, vLimit)));
            if (first < end) {
                drawRun(target, at + (int) first, at + (int) end, image, u + first * du, v + first * dv, du, dv);
            }
        }
        target.watchers.tell(DrawEvent.Kind.TRANSFORM, area, Rop.XOR, Brush.WHITE, image);
    }

    /** Returns the first step at which a walk from {@code at} is within 0 to {@code limit}. */
    private static long entry(long at, long step, long limit) {
        if (step == 0) {
            return at >= 0 && at < limit ? 0 : Long.MAX_VALUE;
        }
        return -Math.floorDiv(step > 0 ? at : limit - 1 - at, Math.abs(step));
    }

    /** Returns the first step at which the walk has left again. */
    private static long exit(long at, long step, long limit) {
        return step == 0 ? Long.MAX_VALUE : Math.floorDiv(step > 0 ? limit - 1 - at : at, Math.abs(step)) + 1;
    }

    private static void drawRun(Surface target, int at, int end, MaskedImage image, long u, long v, long du, long dv) {
        byte[] to = target.pixels;
        byte[] mask = image.mask;
        byte[] colours = image.image;
        int stride = image.width();
        int allOnes = target.allOnes;
        for (; at < end; at++, u += du, v += dv) {
            int from = (int) (v >> FRACTION_BITS) * stride + (int) (u >> FRACTION_BITS);
            to[at] = (byte) ((to[at] & mask[from]) ^ (colours[from] & allOnes));
        }
    }
}
