package nibblit.inspect;

import nibblit.raster.DrawEvent;
import nibblit.raster.Rop;
import nibblit.raster.trace.Footprint;
import org.jspecify.annotations.Nullable;

/** Says in two or three words what an operation was. */
final class Titles {
    static final String GET = "Get";
    static final String ERASE = "Erase";
    static final String PUT_BACK = "Put back";
    static final String TWO_TONES = "Two tones";

    private static final int LONGEST_QUOTE = 80;

    private Titles() {}

    static String of(DrawEvent event, @Nullable Footprint footprint) {
        return switch (event.kind()) {
            case PUT -> "Put " + event.rop();
            case MASKED -> "Sprite";
            case TINTED -> event.blend() == null ? "Tinted sprite" : "Blended sprite";
            case FILL -> (event.rop() == Rop.PATCOPY ? "Fill" : "Fill " + event.rop()) + howPainted(event);
            case PIXEL -> "Set pixel";
            case ROWS -> event.height() == 1 ? "Set row" : "Set rows";
            case TEXT -> "Text \"" + shortened(String.valueOf(event.text())).replace('\n', ' ') + "\"";
            case SHAPE -> (footprint instanceof Footprint.Shape shape ? shape.name() : "Shape") + howPainted(event);
            case FLOOD -> "Flood fill" + howPainted(event);
            case TRANSFORM -> ofTransform(event, footprint);
            case SAVE -> "Save";
            case RESTORE -> "Restore";
            case TEXTURE -> event.height() == 1 ? "Textured span" : "Textured triangle";
        };
    }

    private static String ofTransform(DrawEvent event, @Nullable Footprint footprint) {
        String how = footprint instanceof Footprint.Sampled sampled ? sampled.name() : "Turn";
        if (event.image() != null) {
            return how.equals("Turn") ? "Turned sprite" : "Scaled sprite";
        } else if (footprint instanceof Footprint.Sampled sampled) {
            return how + (sampled.key() == Footprint.NONE ? " " + event.rop() : ", keyed");
        } else if (footprint instanceof Footprint.Selected) {
            return "Put by mask";
        }
        return event.source() == null ? "Recolour" : TWO_TONES;
    }

    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) > LONGEST_QUOTE
                ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..."
                : text;
    }

    private static String howPainted(DrawEvent event) {
        return event.brush().isSeeThrough() ? ", see-through" : "";
    }
}
