package nibblit.raster.kernel;

/** Cuts each rectangle into the strips of {@link VectorStrips} and {@link VectorTables}. A last strip may overlap the one before, so there are no tail loops. */
final class VectorKernels extends LongKernels {
    /** Past this, the JDK's own fill is quicker than strips. */
    private static final int WIDEST_FILL = 256;

    /** Shrunk further, a vector of the source holds too few of the pixels that are wanted. */
    private static final int MOST_SHRINKING = 4;

    @Override
    public String name() {
        return "vector";
    }

    @Override
    public boolean prefersKeys() {
        return true;
    }

    /** Small enough for the JIT to inline, which saves a fifth of a small sprite's time. */
    @Override
    public boolean copyKeyed(
            byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows, byte key) {
        if (width == 16) {
            VectorStrips.keyed16(to, toAt, toStep, from, fromAt, fromStep, rows, key);
        } else if (width < 16) {
            VectorStrips.keyedNarrow(to, toAt, toStep, from, fromAt, fromStep, rows, key, width);
        } else if (width <= 32) {
            VectorStrips.keyed32(to, toAt, toStep, from, fromAt, fromStep, rows, key, width - 16);
        } else if (width <= 48) {
            VectorStrips.keyed48(to, toAt, toStep, from, fromAt, fromStep, rows, key, width - 16);
        } else if (width <= 64) {
            VectorStrips.keyed64(to, toAt, toStep, from, fromAt, fromStep, rows, key, width - 16);
        } else {
            copyKeyedWide(to, toAt, toStep, from, fromAt, fromStep, width, rows, key);
        }
        return true;
    }

    private void copyKeyedWide(
            byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows, byte key) {
        for (; width > 64; width -= 64, toAt += 64, fromAt += 64) {
            VectorStrips.keyed64(to, toAt, toStep, from, fromAt, fromStep, rows, key, 48);
        }
        // Drawing a keyed pixel twice does no harm, so a narrow rest reaches back to be a whole vector.
        int back = Math.max(0, 16 - width);
        copyKeyed(to, toAt - back, toStep, from, fromAt - back, fromStep, width + back, rows, key);
    }

    /** Where a row is one vector, saving and drawing share its load. */
    @Override
    public boolean saveAndCopyKeyed(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            byte key,
            byte[] saved,
            int savedAt) {
        if (width != 16) {
            return false;
        }
        VectorStrips.saveKeyed16(to, toAt, toStep, from, fromAt, fromStep, rows, key, saved, savedAt);
        return true;
    }

    @Override
    public boolean copy(byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows) {
        if (width == 16) {
            VectorStrips.copy16(to, toAt, toStep, from, fromAt, fromStep, rows);
        } else if (width < 16 || width > 64) {
            return super.copy(to, toAt, toStep, from, fromAt, fromStep, width, rows);
        } else if (width <= 32) {
            VectorStrips.copy32(to, toAt, toStep, from, fromAt, fromStep, rows, width - 16);
        } else {
            VectorStrips.copy64(to, toAt, toStep, from, fromAt, fromStep, rows, width - 32);
        }
        return true;
    }

    @Override
    public boolean fill(byte[] to, int toAt, int toStep, int width, int rows, byte colour) {
        if (width < 16 || width > WIDEST_FILL) {
            return super.fill(to, toAt, toStep, width, rows, colour);
        }
        int x = 0;
        for (; width - x > 32; x += 64) {
            VectorStrips.fill64(to, toAt + x, toStep, rows, colour, Math.min(64, width - x) - 32);
        }
        if (x < width) {
            int first = Math.min(x, width - 16);
            VectorStrips.fill32(to, toAt + first, toStep, rows, colour, width - 16 - first);
        }
        return true;
    }

    @Override
    public boolean span(byte[] to, int at, int end, long pattern) {
        if (end - at < 32 || pattern != Long.rotateLeft(pattern, 8)) {
            return super.span(to, at, end, pattern);
        }
        VectorStrips.span(to, at, end, (byte) pattern);
        return true;
    }

    @Override
    public boolean fillSpans(byte[] to, int toStep, int[] side, int[] otherSide, int top, int bottom, byte colour) {
        VectorStrips.spans(to, toStep, side, otherSide, top, bottom, colour);
        return true;
    }

    @Override
    public boolean tint(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            byte key,
            byte[] table,
            int allOnes) {
        for (int x = 0; x < width; x += 16) {
            VectorTables.tint(
                    to, toAt + x, toStep, from, fromAt + x, fromStep, rows, Math.min(16, width - x), key, table, (byte)
                            allOnes);
        }
        return true;
    }

    @Override
    public boolean blend(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            byte key,
            byte[] nibbles,
            int allOnes) {
        for (int x = 0; x < width; x += 16) {
            VectorTables.blend(
                    to,
                    toAt + x,
                    toStep,
                    from,
                    fromAt + x,
                    fromStep,
                    rows,
                    Math.min(16, width - x),
                    key,
                    nibbles,
                    (byte) allOnes);
        }
        return true;
    }

    @Override
    public boolean stretch(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromStep,
            int width,
            int rows,
            long column,
            long columnStep,
            long row,
            long rowStep,
            int key) {
        long pace = Math.abs(columnStep);
        if (pace >>> FRACTION_BITS >= MOST_SHRINKING) {
            return false;
        }
        // A strip is as many columns as surely find their sources in one vector.
        int strip = pace <= 1L << FRACTION_BITS ? 16 : (int) ((15L << FRACTION_BITS) / pace) + 1;
        for (int x = 0; x < width; x += strip, column += strip * columnStep) {
            int wide = Math.min(strip, width - x);
            int first = (int) (Math.min(column, column + (wide - 1) * columnStep) >> FRACTION_BITS);
            long inVector = column - ((long) first << FRACTION_BITS);
            long low = eightColumns(inVector, columnStep);
            long high = eightColumns(inVector + 8 * columnStep, columnStep);
            if (key < 0 && width - x >= 16) {
                // What this writes right of a narrower strip, the next one covers.
                VectorTables.stretch(to, toAt + x, toStep, from, first, fromStep, rows, row, rowStep, low, high);
            } else {
                VectorTables.stretchKeyed(
                        to, toAt + x, toStep, from, first, fromStep, rows, row, rowStep, low, high, wide, key);
            }
        }
        return true;
    }

    private static long eightColumns(long column, long step) {
        long lanes = 0;
        for (int lane = 0; lane < 8; lane++, column += step) {
            lanes |= (column >>> FRACTION_BITS & 15) << (8 * lane);
        }
        return lanes;
    }

    @Override
    public boolean combine(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            long keep,
            long keepBySource,
            long flip,
            long flipBySource) {
        if (width <= 16) {
            VectorStrips.combine16(
                    to, toAt, toStep, from, fromAt, fromStep, rows, keep, keepBySource, flip, flipBySource, width);
            return true;
        }
        for (; width >= 64; width -= 64, toAt += 64, fromAt += 64) {
            VectorStrips.combine64(
                    to, toAt, toStep, from, fromAt, fromStep, rows, keep, keepBySource, flip, flipBySource);
        }
        for (; width > 16; width -= 32, toAt += 32, fromAt += 32) {
            VectorStrips.combine32(
                    to, toAt, toStep, from, fromAt, fromStep, rows, keep, keepBySource, flip, flipBySource, width - 16);
        }
        if (width > 0) {
            VectorStrips.combine16(
                    to, toAt, toStep, from, fromAt, fromStep, rows, keep, keepBySource, flip, flipBySource, width);
        }
        return true;
    }
}
