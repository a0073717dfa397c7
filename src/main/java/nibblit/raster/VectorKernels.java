package nibblit.raster;

/** Cuts each rectangle into {@link VectorStrips}. A last strip may overlap the one before, so there are no tail loops. */
final class VectorKernels extends Kernels {
    /** Past this, the JDK's own fill is quicker than strips. */
    private static final int WIDEST_FILL = 256;

    @Override
    String name() {
        return "vector";
    }

    @Override
    void copy(byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows) {
        if (width == 16) {
            VectorStrips.copy16(to, toAt, toStep, from, fromAt, fromStep, rows);
        } else if (width < 16 || width > 64) {
            super.copy(to, toAt, toStep, from, fromAt, fromStep, width, rows);
        } else if (width <= 32) {
            VectorStrips.copy32(to, toAt, toStep, from, fromAt, fromStep, rows, width - 16);
        } else {
            VectorStrips.copy64(to, toAt, toStep, from, fromAt, fromStep, rows, width - 32);
        }
    }

    @Override
    void fill(byte[] to, int toAt, int toStep, int width, int rows, int colour) {
        if (width < 16 || width > WIDEST_FILL) {
            super.fill(to, toAt, toStep, width, rows, colour);
            return;
        }
        int x = 0;
        for (; width - x > 32; x += 64) {
            VectorStrips.fill64(to, toAt + x, toStep, rows, (byte) colour, Math.min(64, width - x) - 32);
        }
        if (x < width) {
            int first = Math.min(x, width - 16);
            VectorStrips.fill32(to, toAt + first, toStep, rows, (byte) colour, width - 16 - first);
        }
    }

    @Override
    void span(byte[] to, int at, int end, long pattern) {
        if (end - at < 32 || pattern != Long.rotateLeft(pattern, 8)) {
            super.span(to, at, end, pattern);
            return;
        }
        VectorStrips.span(to, at, end, pattern);
    }

    @Override
    void masked(byte[] to, int toAt, int toStep, MaskedImage image, int fromAt, int width, int rows) {
        if (image.keyed == null) {
            super.masked(to, toAt, toStep, image, fromAt, width, rows);
        } else {
            keyedStrips(to, toAt, toStep, image.keyed, fromAt, image.stride, rows, image.key, width);
        }
    }

    @Override
    void keyed(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            int key,
            int allOnes) {
        if (allOnes != 255) {
            super.keyed(to, toAt, toStep, from, fromAt, fromStep, width, rows, key, allOnes);
        } else {
            keyedStrips(to, toAt, toStep, from, fromAt, fromStep, rows, (byte) key, width);
        }
    }

    /** Small enough for the JIT to inline, which saves a fifth of a small sprite's time. */
    private static void keyedStrips(
            byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int width) {
        if (width == 16) {
            VectorStrips.keyed16(to, t, toStep, from, f, fromStep, rows, key);
        } else if (width < 16) {
            VectorStrips.keyedNarrow(to, t, toStep, from, f, fromStep, rows, key, width);
        } else if (width <= 32) {
            VectorStrips.keyed32(to, t, toStep, from, f, fromStep, rows, key, width - 16);
        } else {
            keyedWide(to, t, toStep, from, f, fromStep, rows, key, width);
        }
    }

    /** Where a row is one vector, saving and drawing share its load. */
    @Override
    void saveAndMask(byte[] to, int t, int toStep, MaskedImage image, int f, int width, int rows, byte[] saved, int s) {
        byte[] from = image.keyed;
        if (width != 16 || from == null) {
            super.saveAndMask(to, t, toStep, image, f, width, rows, saved, s);
            return;
        }
        VectorStrips.saveKeyed16(to, t, toStep, from, f, image.stride, rows, image.key, saved, s);
    }

    private static void keyedWide(
            byte[] to, int t, int toStep, byte[] from, int f, int fromStep, int rows, byte key, int width) {
        // Drawing a keyed pixel twice does no harm, so the last strip may overlap the one before.
        int x = 0;
        for (; width - x > 48; x += 64) {
            VectorStrips.keyed64(to, t + x, toStep, from, f + x, fromStep, rows, key, Math.min(48, width - x - 16));
        }
        if (width - x > 32) {
            VectorStrips.keyed48(to, t + x, toStep, from, f + x, fromStep, rows, key, width - x - 16);
        } else if (width - x > 16) {
            VectorStrips.keyed32(to, t + x, toStep, from, f + x, fromStep, rows, key, width - x - 16);
        } else if (width > x) {
            VectorStrips.keyed16(to, t + width - 16, toStep, from, f + width - 16, fromStep, rows, key);
        }
    }

    @Override
    void combine(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            long c0,
            long c1,
            long c2,
            long c3) {
        if (width <= 16) {
            VectorStrips.combine16(to, toAt, toStep, from, fromAt, fromStep, rows, c0, c1, c2, c3, width);
        } else {
            combineWide(to, toAt, toStep, from, fromAt, fromStep, width, rows, c0, c1, c2, c3);
        }
    }

    private static void combineWide(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            long c0,
            long c1,
            long c2,
            long c3) {
        int x = 0;
        for (; width - x >= 64; x += 64) {
            VectorStrips.combine64(to, toAt + x, toStep, from, fromAt + x, fromStep, rows, c0, c1, c2, c3);
        }
        for (; width - x > 16; x += 32) {
            VectorStrips.combine32(
                    to, toAt + x, toStep, from, fromAt + x, fromStep, rows, c0, c1, c2, c3, width - x - 16);
        }
        if (width > x) {
            VectorStrips.combine16(to, toAt + x, toStep, from, fromAt + x, fromStep, rows, c0, c1, c2, c3, width - x);
        }
    }
}
