package nibblit.inspect;

import nibblit.raster.Rect;
import nibblit.raster.Rop;
import org.jspecify.annotations.Nullable;

/**
 * One operation as the blitter did it. Every array holds the pixels of {@code area}, row after row.
 *
 * @param layer which of the capture's surfaces it was on
 * @param formula how a pixel was made, with {@code {D}}, {@code {S}} and {@code {P}} for destination, source and brush
 * @param rop the truth table, where one describes every pixel of the area
 * @param sourceName what the source is called: source, mask or image
 */
@SuppressWarnings("ArrayRecordComponent")
record Step(
        int layer,
        String title,
        Origin origin,
        Rect area,
        String formula,
        @Nullable Rop rop,
        String sourceName,
        byte @Nullable [] source,
        byte @Nullable [] brush,
        byte[] result) {}
