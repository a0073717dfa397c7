package nibblit.raster.trace;

import java.util.function.IntBinaryOperator;
import java.util.function.LongFunction;

/**
 * What an operation did inside its rectangle. Each operator takes a pixel of the target, as x and y, and is good only
 * while watchers are being told. A key is the source colour that was left out, or {@link #NONE}.
 */
public interface Footprint {
    /** What an operator gives for a pixel that the operation did not reach. */
    int NONE = -1;

    /** A shape or text. Given the event's area, {@code inside} returns an operator that is more than 0 on the shape. */
    record Shape(String name, LongFunction<IntBinaryOperator> inside) implements Footprint {}

    /** A blit in which each pixel came from this column and row of the source. */
    record Sampled(String name, IntBinaryOperator column, IntBinaryOperator row, int key) implements Footprint {}

    /** A span or a triangle, with the texel that each pixel took before any shading. */
    record Textured(IntBinaryOperator texel, int key, boolean shaded) implements Footprint {}

    /** A blit that used a second operation where the mask is 0. The shifts lead to the source's pixel. */
    record Selected(int shiftX, int shiftY, IntBinaryOperator mask, int codeWhereClear) implements Footprint {}
}
