package nibblit.inspect;

import java.util.List;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/**
 * One operation as the blitter did it. Every array holds the pixels of {@code area}, row after row.
 *
 * @param layer which of the capture's surfaces it was on
 * @param stencil how many times it reached each pixel, or null for once each. The result counts only where it did
 * @param counted the part whose bytes count as moved. A sprite's two passes are one write, without its empty margins
 */
@SuppressWarnings("ArrayRecordComponent")
record Step(
        int layer,
        Mark mark,
        Purpose purpose,
        Rect area,
        Rule rule,
        List<Operand> operands,
        byte @Nullable [] stencil,
        Rect counted,
        byte[] result) {
    enum Purpose {
        DRAW,
        ERASE,
        /** A save changes nothing. A GET writes its copy to a surface of its own. */
        SAVE
    }

    String title() {
        return mark.title();
    }

    Step with(Mark newMark, Rect nowCounted, byte[] newResult) {
        return new Step(layer, newMark, purpose, area, rule, operands, stencil, nowCounted, newResult);
    }

    int offset(int x, int y) {
        return (y - area.y()) * area.width() + x - area.x();
    }

    boolean reaches(int x, int y) {
        return area.contains(x, y) && (stencil == null || stencil[offset(x, y)] != 0);
    }

    /** Returns where the source came from, if its pixels can be followed there. */
    Operand.@Nullable Link link() {
        for (Operand operand : operands) {
            if (operand.link() != null && operand.link().columns().length > 0) {
                return operand.link();
            }
        }
        return null;
    }
}
