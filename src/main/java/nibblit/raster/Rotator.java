package nibblit.raster;

import java.util.Arrays;
import nibblit.raster.clip.Area;
import nibblit.raster.kernel.NeverInlined;

/**
 * Draws a masked image turned about its centre, by walking each target row through the image in fixed point. A surface
 * keeps one of these and reuses it.
 */
final class Rotator {
    static final int FRACTION_BITS = 32;

    private static final double ONE = 1L << FRACTION_BITS;
    private static final double HALF = ONE / 2;

    /** More, as a share of a distance, than the walk's rounding can add to it at any scale. */
    private static final double ROUNDING = 1e-4;

    private final Surface target;
    private final Spans spans;

    // The area's first pixel shows (u, v) of the image, and a step to the right adds (du, dv).
    private long u;
    private long v;
    private long du;
    private long dv;

    Rotator(Surface target, Spans spans) {
        this.target = target;
        this.spans = spans;
    }

    /** Returns the cosine, exactly for right angles. StrictMath gives the same pixels on every JVM. */
    static double cos(double degrees) {
        double turn = Math.abs(withinTurn(degrees));
        return turn == 90 || turn == 270 ? 0 : StrictMath.cos(Math.toRadians(turn));
    }

    static double sin(double degrees) {
        return cos(withinTurn(degrees) - 90);
    }

    /** The remainder of a double is slow, and seldom needed. */
    private static double withinTurn(double degrees) {
        return Math.abs(degrees) < 360 ? degrees : degrees % 360;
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

    void draw(MaskedImage image, int centreX, int centreY, double degrees, double scale) {
        double cos = cos(degrees);
        double sin = sin(degrees);
        int width = extent(image.width() * scale, image.height() * scale, cos, sin);
        int height = extent(image.height() * scale, image.width() * scale, cos, sin);
        long left = (long) centreX - width / 2;
        long top = (long) centreY - height / 2;
        long box = Area.clip(target.clip, left, top, width, height);
        // However it is turned, the ink stays inside one circle.
        double radius = image.inkRadius * scale * (1 + ROUNDING);
        long reach = (long) (radius + 0.5);
        long area = Area.clip(box, centreX - reach, centreY - reach, 2 * reach + width % 2, 2 * reach + height % 2);
        if (area != Area.NONE) {
            // Measured in half pixels from the centre, so that clipping cannot change the rounding.
            long halfCos = Math.round(cos / scale * HALF);
            long halfSin = Math.round(sin / scale * HALF);
            long dx = 2 * (Area.left(area) - left) + 1 - width;
            long dy = 2 * (Area.top(area) - top) + 1 - height;
            u = ((long) image.width() << (FRACTION_BITS - 1)) + dx * halfCos + dy * halfSin;
            v = ((long) image.height() << (FRACTION_BITS - 1)) - dx * halfSin + dy * halfCos;
            du = 2 * halfCos;
            dv = -2 * halfSin;
            findSpans(area, image, (double) -dx / 2, (double) dy / 2, radius);
            Footprints.turn(target, area, spans, u, v, du, dv);
            if (image.keyed != null && FastPaths.prefersKeys()) {
                drawKeyed(area, image, image.keyed);
            } else {
                andThenXor(area, image.fittedTo(target));
            }
        }
        target.watchers.tell(DrawEvent.Kind.TRANSFORM, box, Rop.XOR, Brush.WHITE, image);
    }

    /** Finds the steps along each row that are inside both the ink's box and its circle. Both count from the area's corner. */
    private void findSpans(long area, MaskedImage image, double stepsToCentre, double belowCentre, double radius) {
        // The box's edges lie half a unit off the walk's whole numbers, so rounding cannot carry a pixel across one.
        double toLeft = image.inkX * ONE - 0.5 - (double) u;
        double toTop = image.inkY * ONE - 0.5 - (double) v;
        double wide = image.inkWidth * ONE;
        double high = image.inkHeight * ONE;
        double perU = 1 / (double) du;
        double perV = 1 / (double) dv;
        for (int row = 0; row < Area.height(area); row++, toLeft += (double) dv, toTop -= (double) du, belowCentre++) {
            double left = toLeft * perU;
            double right = (toLeft + wide) * perU;
            double top = toTop * perV;
            double bottom = (toTop + high) * perV;
            double half = Math.sqrt(Math.max(0, radius * radius - belowCentre * belowCentre));
            double first = Math.max(Math.min(left, right), Math.min(top, bottom));
            double past = Math.min(Math.max(left, right), Math.max(top, bottom));
            spans.side[row] = (int) Math.ceil(Math.max(first, Math.max(0, stepsToCentre - half)));
            spans.otherSide[row] = (int) Math.ceil(Math.min(past, Math.min(Area.width(area), stepsToCentre + half)));
        }
    }

    private void andThenXor(long area, MaskedImage image) {
        byte[] screen = target.pixels;
        for (int row = 0, at = target.offset(area);
                row < Area.height(area);
                row++, at += target.stride, u -= dv, v += du) {
            int first = spans.side[row];
            long across = u + first * du;
            long down = v + first * dv;
            for (int step = first, past = spans.otherSide[row]; step < past; step++, across += du, down += dv) {
                int from = image.offset((int) (across >> FRACTION_BITS), (int) (down >> FRACTION_BITS));
                screen[at + step] = (byte) ((screen[at + step] & image.mask[from]) ^ image.image[from]);
            }
        }
    }

    /** Fetching from one array, and leaving the rest to vectors, takes two thirds of the time. */
    private void drawKeyed(long area, MaskedImage image, byte[] keyed) {
        byte[] rows = target.workspace().rows(area);
        Arrays.fill(rows, 0, Area.size(area), image.key);
        Fetcher.fetch(rows, area, spans, keyed, image.width(), u, v, du, dv);
        Blitter.copyKeyed(target, area, rows, 0, Area.width(area), image.colourBits, image.key);
    }

    /** Inlined into a whole draw, this loop runs short of registers. */
    @SuppressWarnings("serial")
    private static final class Fetcher extends NeverInlined {
        static void fetch(
                byte[] rows, long area, Spans spans, byte[] from, int stride, long u, long v, long du, long dv) {
            for (int row = 0, at = 0; row < Area.height(area); row++, at += Area.width(area), u -= dv, v += du) {
                int first = spans.side[row];
                int past = spans.otherSide[row];
                if (first < past) {
                    long across = u + first * du;
                    long down = v + first * dv;
                    for (int to = at + first, end = at + past; to < end; to++, across += du, down += dv) {
                        rows[to] = from[(int) (down >> FRACTION_BITS) * stride + (int) (across >> FRACTION_BITS)];
                    }
                }
            }
        }
    }
}
