package nibblit.raster;

import nibblit.raster.kernel.Lanes;
import nibblit.raster.kernel.NeverInlined;

/**
 * Fetches rows of texels. A place in a texture is one {@code long}: a fraction of the height in its high half, and of the
 * width in its low half. A step is then one addition, and going off one side to come back on the other is mere overflow.
 */
final class TexelWalk {
    /** In perspective, the pixels that share one division. */
    private static final int PIECE = 4;

    /** A whole width or height, in the units of a place. */
    private static final double WHOLE = 0x1p32;

    private static final byte[] NONE = {};

    private byte[] texels = NONE;
    private int stride;
    private int width;
    private int height;

    /** Where both sides are 2, 4, 8 and so on, a shift turns a fraction into a texel, in little over half the time. */
    private boolean shifts;

    private int columnShift;
    private int rowShift;

    void use(Surface texture) {
        texels = texture.pixels;
        stride = texture.stride;
        width = texture.width();
        height = texture.height();
        shifts = ((width & (width - 1)) | (height & (height - 1)) | ((width | height) & 1)) == 0;
        columnShift = Integer.numberOfLeadingZeros(width) + 1;
        rowShift = Integer.numberOfLeadingZeros(height) + 33;
    }

    /** A surface must not keep its last texture alive. */
    void release() {
        texels = NONE;
    }

    /**
     * Returns a place or a step, given in whole widths and heights. It errs only upwards, so that a walk which should land
     * on a texel's very edge is inside it.
     */
    static long place(double u, double v) {
        return packed((u - Math.floor(u)) * WHOLE + 1.01, (v - Math.floor(v)) * WHOLE + 1.01);
    }

    private static long packed(double u, double v) {
        return ((long) v << 32) + (long) u;
    }

    byte texel(long place) {
        return texels[
                (int) (((place >>> 32) * height) >>> 32) * stride + (int) (((place & 0xffffffffL) * width) >>> 32)];
    }

    private byte texelByShifts(long place) {
        return texels[(int) (place >>> rowShift) * stride + ((int) place >>> columnShift)];
    }

    private void piece(byte[] to, int at, long place, long step) {
        if (shifts) {
            byte first = texelByShifts(place);
            byte second = texelByShifts(place += step);
            byte third = texelByShifts(place += step);
            byte fourth = texelByShifts(place + step);
            to[at] = first;
            to[at + 3] = fourth;
            to[at + 1] = second;
            to[at + 2] = third;
        } else {
            for (int i = 0; i < PIECE; i++, place += step) {
                to[at + i] = texel(place);
            }
        }
    }

    /** Fills {@code to} from {@code at} up to {@code end}, with even steps. */
    void evenly(byte[] to, int at, int end, long place, long step) {
        if (shifts) {
            Loops.evenlyByShifts(this, to, at, end, place, step);
        } else {
            Loops.evenly(this, to, at, end, place, step);
        }
    }

    /** The same in perspective, for one pixel or more, from 1/z, u/z and v/z at the first and what a step adds to each. */
    void inPerspective(
            byte[] to,
            int at,
            int end,
            double near,
            double uz,
            double vz,
            double nearStep,
            double uStep,
            double vStep) {
        Loops.inPerspective(this, to, at, end, near, uz, vz, nearStep, uStep, vStep);
    }

    /** Inlined into a loop over rows, these run short of registers and take up to twice as long. */
    @SuppressWarnings("serial")
    private static final class Loops extends NeverInlined {
        static void evenly(TexelWalk walk, byte[] to, int at, int end, long place, long step) {
            for (; at < end; at++, place += step) {
                to[at] = walk.texel(place);
            }
        }

        static void evenlyByShifts(TexelWalk walk, byte[] to, int at, int end, long place, long step) {
            for (; at < end; at++, place += step) {
                to[at] = walk.texelByShifts(place);
            }
        }

        static void inPerspective(
                TexelWalk walk,
                byte[] to,
                int at,
                int end,
                double near,
                double uz,
                double vz,
                double nearStep,
                double uStep,
                double vStep) {
            // Places are divided by a piece's length, so that the difference of two is the step for one pixel.
            double z = WHOLE / PIECE / near;
            long last = packed(uz * z, vz * z);
            for (; at < end - PIECE; at += PIECE) {
                near += PIECE * nearStep;
                uz += PIECE * uStep;
                vz += PIECE * vStep;
                z = WHOLE / PIECE / near;
                long next = packed(uz * z, vz * z);
                walk.piece(to, at, PIECE * last, next - last);
                last = next;
            }
            // The last piece aims at the last pixel: aimed past it, it could show a texel from outside the shape.
            double lastZ = WHOLE / (near + (end - 1 - at) * nearStep);
            double growth = nearStep * z * (PIECE / WHOLE);
            long step = packed((uStep - uz * growth) * lastZ, (vStep - vz * growth) * lastZ);
            long beyond = Lanes.load(to, end);
            walk.piece(to, at, PIECE * last, step);
            Lanes.store(to, end, beyond);
        }
    }
}
