package nibblit.raster;

import static nibblit.raster.StretchAxis.FRACTION_BITS;
import static nibblit.raster.TableBlits.NO_KEY;

import nibblit.raster.StretchAxis.Keep;
import nibblit.raster.clip.Area;
import nibblit.raster.kernel.NeverInlined;

/** How a rectangle of a source lies over one of another size on a target. A surface keeps one of these and reuses it. */
final class Stretch {
    final StretchAxis across = new StretchAxis();
    final StretchAxis down = new StretchAxis();

    private final Surface target;
    private final int[] sourceColumns;

    Stretch(Surface target) {
        this.target = target;
        sourceColumns = new int[target.width()];
    }

    /** Takes the two rectangles of a StretchBlt. */
    Stretch likeGdi(int x, int y, int width, int height, Surface source, int sourceX, int sourceY, int wide, int high) {
        across.set(x, width, sourceX, wide, source.width(), Keep.LAST);
        down.set(y, height, sourceY, high, source.height(), Keep.FIRST);
        return this;
    }

    /** Lays all of an image over a rectangle. */
    Stretch evenly(int x, int y, int width, int height, MaskedImage image) {
        across.set(x, width, 0, image.width(), image.width(), Keep.MIDDLE);
        down.set(y, height, 0, image.height(), image.height(), Keep.MIDDLE);
        return this;
    }

    /** Returns the part of the target's rectangle that is inside the clip. */
    long clipToTarget() {
        return Area.clip(target.clip, across.lowEdge(), down.lowEdge(), across.length(), down.length());
    }

    /** Returns the part of that whose pixels have a source. */
    long clipToBoth() {
        long area = clipToTarget();
        int width = Area.width(area);
        int height = Area.height(area);
        int left = Area.left(area) + across.countWithoutSource(Area.left(area), 1, width);
        int top = Area.top(area) + down.countWithoutSource(Area.top(area), 1, height);
        int right = Area.right(area) - across.countWithoutSource(Area.right(area) - 1, -1, width);
        int bottom = Area.bottom(area) - down.countWithoutSource(Area.bottom(area) - 1, -1, height);
        return Area.clip(area, left, top, (long) right - left, (long) bottom - top);
    }

    /** Returns the source pixels that an area shows, in rows as wide as the area. The array is the target's workspace. */
    byte[] sample(long area, byte[] source, int sourceStride) {
        byte[] rows = target.workspace().rows(area);
        if (!FastPaths.stretch(rows, 0, Area.width(area), area, source, sourceStride, across, down, NO_KEY)) {
            Sampler.sample(rows, area, source, sourceStride, across, down, sourceColumns);
        }
        return rows;
    }

    /** Draws the source pixels that an area shows, except those that are {@code key}. */
    void copy(long area, byte[] source, int sourceStride, int sourceOnes, int key) {
        if (source != target.pixels
                && FastPaths.stretch(
                        target.pixels,
                        target.offset(area),
                        target.stride,
                        area,
                        source,
                        sourceStride,
                        across,
                        down,
                        key)) {
            Blitter.dropHighBits(target, area, sourceOnes);
        } else if (key == NO_KEY) {
            Blitter.combine(
                    target,
                    area,
                    sample(area, source, sourceStride),
                    0,
                    Area.width(area),
                    sourceOnes,
                    Rop.COPY,
                    Brush.WHITE);
        } else {
            Blitter.copyKeyed(
                    target, area, sample(area, source, sourceStride), 0, Area.width(area), sourceOnes, (byte) key);
        }
    }

    /** Inlined into a whole stretch, the loop along a row runs short of registers and takes a fifth longer. */
    @SuppressWarnings("serial")
    private static final class Sampler extends NeverInlined {
        static void sample(
                byte[] rows,
                long area,
                byte[] source,
                int stride,
                StretchAxis across,
                StretchAxis down,
                int[] columns) {
            int width = Area.width(area);
            long left = across.sourceOf(Area.left(area));
            long columnStep = across.sourceStep();
            for (int x = 0; x < width; x++) {
                columns[x] = (int) ((left + x * columnStep) >> FRACTION_BITS);
            }
            long top = down.sourceOf(Area.top(area));
            long rowStep = down.sourceStep();
            for (int at = 0, end = Area.size(area), lastRow = -1; at < end; at += width, top += rowStep) {
                int row = (int) (top >> FRACTION_BITS) * stride;
                if (row == lastRow) {
                    System.arraycopy(rows, at - width, rows, at, width);
                } else if (columnStep == 1L << FRACTION_BITS) {
                    System.arraycopy(source, row + columns[0], rows, at, width);
                } else {
                    sampleRow(rows, at, source, row, columns, width);
                }
                lastRow = row;
            }
        }

        private static void sampleRow(byte[] to, int at, byte[] from, int row, int[] columns, int width) {
            for (int x = 0; x < width; x++) {
                to[at + x] = from[row + columns[x]];
            }
        }
    }
}
