package nibblit.inspect;

import org.jspecify.annotations.Nullable;

/**
 * One of the pictures that go into a step, laid over the step's area.
 *
 * @param letter its place in the {@link Rule}'s formula, S or P, or another for one that is only shown
 * @param partial whether it has pixels only where the step's stencil does
 * @param link where its pixels were taken from, if that is one of the capture's surfaces
 */
@SuppressWarnings("ArrayRecordComponent")
record Operand(
        char letter,
        String name,
        byte[] pixels,
        boolean partial,
        @Nullable Link link) {
    Operand(char letter, String name, byte[] pixels) {
        this(letter, name, pixels, false, null);
    }

    /**
     * The source's column for each column of the area, and its row for each row. One number alone is the first of a
     * run, and with none the pixels cannot be followed there.
     */
    record Link(int layer, int[] columns, int[] rows) {
        static int place(int[] places, int index) {
            return places.length == 1 ? places[0] + index : places[index];
        }
    }
}
