package nibblit.inspect;

import java.util.IdentityHashMap;
import java.util.List;
import nibblit.raster.ColourMap;
import nibblit.raster.DrawEvent;
import nibblit.raster.MaskedImage;
import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** Describes writes as steps. */
final class Steps {
    /** The formula of a step that says only what a pixel became. */
    static final String SET = "";

    /** The formula of a step that reads pixels and changes none. */
    static final String READ = "read";

    private final IdentityHashMap<MaskedImage, Surface[]> passes = new IdentityHashMap<>();

    /** Returns the steps of a write that {@code layer}'s shadow has not seen yet. */
    List<Step> of(DrawEvent event, int number, Layer layer, Origin origin) {
        Rect area = new Rect(event.x(), event.y(), event.width(), event.height());
        byte[] result = Layer.pixels(layer.surface, area);
        MaskedImage image = event.image();
        if (image != null && event.kind() != DrawEvent.Kind.TRANSFORM) {
            return sprite(event, image, number, layer, origin, area, result);
        } else if (event.kind() == DrawEvent.Kind.RESTORE) {
            return List.of(new Step(
                    number,
                    "Restore",
                    origin,
                    area,
                    formula(Rop.COPY),
                    Rop.COPY,
                    "Saved pixels",
                    result,
                    null,
                    result));
        } else if (event.kind() != DrawEvent.Kind.PUT && event.kind() != DrawEvent.Kind.FILL) {
            return List.of(plain(number, title(event), origin, area, SET, result));
        }
        Rop rop = event.rop();
        Surface from = event.source();
        byte[] source = from == null ? null : source(event, from == layer.surface ? layer.shadow : from, area);
        byte[] brush = rop.usesBrush() ? brush(event, layer.shadow, area) : null;
        String title = from != null ? "Put " + rop : (rop == Rop.PATCOPY ? "Fill" : "Fill " + rop) + howPainted(event);
        return List.of(new Step(number, title, origin, area, formula(rop), rop, "Source", source, brush, result));
    }

    /** A sprite is two steps, tinted or not. Blending is no bitwise operation, and so is one. */
    private List<Step> sprite(
            DrawEvent event, MaskedImage image, int number, Layer layer, Origin origin, Rect area, byte[] result) {
        Surface[] pair = passes.computeIfAbsent(image, key -> new Surface[] {key.mask(8), key.image()});
        ColourMap tint = event.tint();
        byte[] colours =
                source(event, tint == null ? pair[1] : image.recoloured(tint).image(), area);
        String imageName = tint == null ? "Image" : "Tinted image";
        if (event.blend() != null) {
            return List.of(
                    new Step(number, "Blended sprite", origin, area, SET, null, imageName, colours, null, result));
        }
        Surface cut = layer.shadow.get(area.x(), area.y(), area.width(), area.height());
        cut.put(pair[0], -event.sourceX(), -event.sourceY(), Rop.AND);
        byte[] mask = source(event, pair[0], area);
        String title = tint == null ? "Sprite" : "Tinted sprite";
        return List.of(
                new Step(
                        number,
                        title + ": AND mask",
                        origin,
                        area,
                        formula(Rop.AND),
                        Rop.AND,
                        "Mask",
                        mask,
                        null,
                        cut.getPixels()),
                new Step(
                        number,
                        title + ": XOR image",
                        origin,
                        area,
                        formula(Rop.XOR),
                        Rop.XOR,
                        imageName,
                        colours,
                        null,
                        result));
    }

    static Step plain(int number, String title, Origin origin, Rect area, String formula, byte[] result) {
        return new Step(number, title, origin, area, formula, null, "Source", null, null, result);
    }

    private static String title(DrawEvent event) {
        return switch (event.kind()) {
            case TEXT -> {
                String text = String.valueOf(event.text());
                yield "Text \"" + (text.length() > 80 ? text.substring(0, 80) + "..." : text).replace('\n', ' ') + "\"";
            }
            case SHAPE -> "Shape" + howPainted(event);
            case FLOOD -> "Flood fill" + howPainted(event);
            case TEXTURE -> event.height() == 1 ? "Textured span" : "Textured triangle";
            case TRANSFORM -> "Transformed blit";
            case ROWS -> "Set rows";
            default -> "Set pixel";
        };
    }

    private static String howPainted(DrawEvent event) {
        return event.brush().isSeeThrough() ? ", see-through" : "";
    }

    private static byte[] source(DrawEvent event, Surface source, Rect area) {
        return lowBits(Layer.pixels(source, event.sourceX(), event.sourceY(), area), event);
    }

    private static byte[] brush(DrawEvent event, Surface before, Rect area) {
        byte[] pixels = Layer.pixels(before, area);
        for (int at = 0; at < pixels.length; at++) {
            int x = area.x() + at % area.width();
            int y = area.y() + at / area.width();
            pixels[at] = (byte) event.brush().colourOver(pixels[at], x, y, before.depth());
        }
        return pixels;
    }

    /** Only the target's own planes take part. */
    private static byte[] lowBits(byte[] pixels, DrawEvent event) {
        byte allOnes = (byte) ((1 << event.target().depth()) - 1);
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] &= allOnes;
        }
        return pixels;
    }

    private static String formula(Rop rop) {
        return switch (rop.code()) {
            case 0xcc -> "COPY {S}";
            case 0x88, 0xee, 0x66 -> "{D} " + rop + " {S}";
            case 0x33 -> "NOT {S}";
            case 0x44 -> "(NOT {D}) AND {S}";
            case 0x11 -> "NOT ({D} OR {S})";
            case 0xc0 -> "{P} AND {S}";
            case 0xbb -> "{D} OR (NOT {S})";
            case 0xf0 -> "FILL {P}";
            case 0xfb -> "{D} OR {P} OR (NOT {S})";
            case 0x5a -> "{D} XOR {P}";
            case 0x55 -> "NOT {D}";
            default ->
                rop
                        + (rop.usesBrush() ? " P={P}" : "")
                        + (rop.usesSource() ? " S={S}" : "")
                        + (rop.usesDestination() ? " D={D}" : "");
        };
    }
}
