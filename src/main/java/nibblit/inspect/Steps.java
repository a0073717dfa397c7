package nibblit.inspect;

import static nibblit.raster.trace.Footprint.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import nibblit.inspect.Operand.Link;
import nibblit.raster.ColourMap;
import nibblit.raster.DrawEvent;
import nibblit.raster.MaskedImage;
import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.raster.clip.Area;
import nibblit.raster.trace.Footprint;
import org.jspecify.annotations.Nullable;

/** Describes one operation as steps, with their operands. Its layer must not have caught up with it yet. */
final class Steps {
    private static final Rect NOTHING = new Rect(0, 0, 0, 0);
    private static final int[] NOWHERE = {};

    private final Recording recording;
    private final Layer layer;
    private final DrawEvent event;
    private final Mark mark;
    private final Step.Purpose purpose;
    private final Rect area;
    private final int allOnes;

    Steps(Recording recording, Layer layer, DrawEvent event, Mark mark, Step.Purpose purpose) {
        this.recording = recording;
        this.layer = layer;
        this.event = event;
        this.mark = mark;
        this.purpose = purpose;
        area = areaOf(event);
        allOnes = (1 << layer.depth) - 1;
    }

    static Rect areaOf(DrawEvent event) {
        return new Rect(event.x(), event.y(), event.width(), event.height());
    }

    /** Returns the part of an unscaled sprite's area that is not empty margin, which is all that the blitter visits. */
    static Rect inkOf(DrawEvent event, MaskedImage image) {
        Rect ink = image.ink();
        long area = Area.clip(
                packedAreaOf(event),
                event.x() - event.sourceX() + ink.x(),
                event.y() - event.sourceY() + ink.y(),
                ink.width(),
                ink.height());
        return new Rect(Area.left(area), Area.top(area), Area.width(area), Area.height(area));
    }

    static long packedAreaOf(DrawEvent event) {
        return Area.of(event.x(), event.y(), event.width(), event.height());
    }

    List<Step> of(@Nullable Footprint footprint) {
        MaskedImage image = event.image();
        if (image != null) {
            return sprite(image, footprint);
        } else if (footprint instanceof Footprint.Selected selected) {
            return List.of(selected(selected, true), selected(selected, false));
        } else if (footprint instanceof Footprint.Sampled sampled) {
            return List.of(sampled(sampled));
        } else if (footprint instanceof Footprint.Textured textured) {
            return List.of(textured(textured));
        } else if (footprint instanceof Footprint.Shape shape) {
            return List.of(painted(block(shape.inside().apply(packedAreaOf(event))), ""));
        }
        return List.of(rectangular());
    }

    private Step rectangular() {
        return switch (event.kind()) {
            case SAVE -> step(Rule.READ, null);
            case RESTORE -> step(Rule.of(Rop.COPY), null, new Operand('S', "Saved pixels", after()));
            case ROWS -> step(Rule.of(Rop.COPY), null, new Operand('S', "Array", after()));
            case PIXEL -> step(Rule.SET, null, new Operand('P', "Colour", after()));
            case PUT -> combined(event.rop(), null, shifted(event.sourceX(), event.sourceY()));
            case FILL -> event.rop() == Rop.PATCOPY ? painted(null, "") : combined(event.rop(), null);
            case TRANSFORM ->
                event.source() == null
                        ? step(Rule.LOOK_UP_DESTINATION, null)
                        : step(Rule.LOOK_UP_SOURCE, null, shifted(area.x(), area.y()));
            default ->
                painted(
                        block((x, y) -> event.target().pixel(x, y) == layer.pixel(x, y) ? 0 : 1),
                        "Only the pixels that it changed are shown.");
        };
    }

    private Step painted(byte @Nullable [] stencil, String note) {
        String name = event.kind() == DrawEvent.Kind.TEXT ? "Letters" : "Brush";
        Rule rule = event.brush().isSeeThrough() ? Rule.LOOK_UP_DESTINATION : Rule.of(Rop.PATCOPY);
        return step(rule.noting(note), stencil, new Operand('P', name, within(stencil, after()), true, null));
    }

    private Step combined(Rop rop, byte @Nullable [] stencil, Operand... others) {
        List<Operand> operands = new ArrayList<>(List.of(others));
        if (rop.usesBrush()) {
            operands.add(new Operand(
                    'P', "Brush", block((x, y) -> event.brush().colourOver(layer.pixel(x, y), x, y, layer.depth))));
        }
        return step(Rule.of(rop), stencil, operands.toArray(Operand[]::new));
    }

    private Step sampled(Footprint.Sampled from) {
        int[] columns = new int[area.width()];
        int[] rows = new int[area.height()];
        Arrays.setAll(columns, i -> from.column().applyAsInt(area.x() + i, area.y()));
        Arrays.setAll(rows, i -> from.row().applyAsInt(area.x(), area.y() + i));
        return from.key() == NONE
                ? combined(event.rop(), null, source(columns, rows))
                : keyed(Rule.of(Rop.COPY), from.key(), sourcePixels(columns, rows), source(columns, rows));
    }

    private Step textured(Footprint.Textured from) {
        byte[] texels = block((x, y) -> Math.max(0, from.texel().applyAsInt(x, y)));
        Operand operand =
                new Operand('S', "Texels", from.shaded() ? texels : lowBits(texels), true, link(NOWHERE, NOWHERE));
        return keyed(from.shaded() ? Rule.LOOK_UP_SOURCE : Rule.of(Rop.COPY), from.key(), from.texel(), operand);
    }

    private Step keyed(Rule rule, int key, IntBinaryOperator colours, Operand source) {
        byte[] stencil = block((x, y) -> colours.applyAsInt(x, y) == NONE || colours.applyAsInt(x, y) == key ? 0 : 1);
        return step(key < 0 ? rule : rule.noting("Colour " + key + " is the key, and is left out."), stencil, source);
    }

    /** Two operations are two steps. */
    private Step selected(Footprint.Selected by, boolean set) {
        Rop rop = set ? event.rop() : Rop.of(by.codeWhereClear());
        byte[] stencil = block((x, y) -> (by.mask().applyAsInt(x, y) != 0) == set ? 1 : 0);
        Operand mask = new Operand('M', "Mask", block((x, y) -> by.mask().applyAsInt(x, y) == 0 ? 0 : allOnes));
        Step step = rop.usesSource() ? combined(rop, stencil, mask, sourceOf(by, set)) : combined(rop, stencil, mask);
        return step.with(mark.titled(rop + " where the mask is " + (set ? "set" : "0")), area, step.result());
    }

    /** A surface that is its own source has changed by the second step, which therefore cannot be followed there. */
    private Operand sourceOf(Footprint.Selected by, boolean first) {
        Operand source = shifted(area.x() + by.shiftX(), area.y() + by.shiftY());
        return first || event.source() != event.target() ? source : new Operand('S', source.name(), source.pixels());
    }

    /** A sprite is two steps, however it is tinted, scaled or turned. Blending is no bitwise operation, and so is one. */
    private List<Step> sprite(MaskedImage figure, @Nullable Footprint footprint) {
        boolean unscaled = event.kind() != DrawEvent.Kind.TRANSFORM;
        Footprint.Sampled from = footprint instanceof Footprint.Sampled sampled
                ? sampled
                : new Footprint.Sampled(
                        "",
                        (x, y) -> unscaled ? x - area.x() + event.sourceX() : NONE,
                        (x, y) -> y - area.y() + event.sourceY(),
                        NONE);
        Recording.Passes passes = recording.passesOf(figure);
        byte[] mask = sample(passes.mask(), from, 255);
        byte[] image = sample(passes.image(), from, 0);
        byte[] tinted = event.tint() == null ? image : tinted(image, mask, event.tint());
        byte[] hole = block((x, y) -> layer.pixel(x, y) & mask[offset(x, y)]);
        List<Operand> images = new ArrayList<>();
        if (event.tint() != null) {
            images.add(new Operand('I', "Image", image));
        }
        String name = event.tint() == null ? "Image" : "Tinted image";
        if (event.blend() != null) {
            byte[] ink = block((x, y) -> isInk(image, mask, offset(x, y)) ? 1 : 0);
            images.add(new Operand(
                    'S', name, lowBits(block((x, y) -> hole[offset(x, y)] ^ tinted[offset(x, y)])), true, null));
            return List.of(step(Rule.BLEND, ink, images.toArray(Operand[]::new)));
        }
        images.add(new Operand('S', name, lowBits(tinted)));
        byte[] reached = unscaled ? null : block((x, y) -> from.column().applyAsInt(x, y) == NONE ? 0 : 1);
        Step and = step(Rule.of(Rop.AND), reached, new Operand('S', "Mask", lowBits(mask)));
        Step xor = step(Rule.of(Rop.XOR), reached, images.toArray(Operand[]::new));
        return List.of(
                and.with(mark.titled(mark.title() + ": AND mask"), NOTHING, hole),
                xor.with(
                        mark.titled(mark.title() + ": XOR image"),
                        unscaled ? inkOf(event, figure) : area,
                        xor.result()));
    }

    private byte[] sample(Surface picture, Footprint.Sampled from, int outside) {
        return block((x, y) -> {
            int column = from.column().applyAsInt(x, y);
            return column == NONE ? outside : picture.pixel(column, from.row().applyAsInt(x, y));
        });
    }

    private static byte[] tinted(byte[] image, byte[] mask, ColourMap tint) {
        byte[] tinted = new byte[image.length];
        for (int at = 0; at < image.length; at++) {
            tinted[at] = (byte) (isInk(image, mask, at) ? tint.applyAsInt(image[at]) : 0);
        }
        return tinted;
    }

    private static boolean isInk(byte[] image, byte[] mask, int at) {
        return mask[at] != -1 || image[at] != 0;
    }

    private Operand shifted(int firstColumn, int firstRow) {
        return source(new int[] {firstColumn}, new int[] {firstRow});
    }

    private Operand source(int[] columns, int[] rows) {
        Thing from = mark.source();
        // A scratch surface that converts no other holds a stretch's merged pixels.
        boolean merged = from != null && from.origin.isBlt();
        byte[] pixels = block(sourcePixels(columns, rows));
        // Only a comparison sees planes that the target lacks.
        boolean whole = mark.title().equals(Titles.TWO_TONES);
        return new Operand(
                'S',
                merged ? "Merged source" : "Source",
                whole ? pixels : lowBits(pixels),
                false,
                merged ? null : link(columns, rows));
    }

    private IntBinaryOperator sourcePixels(int[] columns, int[] rows) {
        Surface source = event.source();
        IntBinaryOperator pixels = source == null || source == event.target() ? layer::pixel : source::pixel;
        return (x, y) -> pixels.applyAsInt(Link.place(columns, x - area.x()), Link.place(rows, y - area.y()));
    }

    private @Nullable Link link(int[] columns, int[] rows) {
        Layer from = mark.source() == null ? null : mark.source().layer;
        return from == null ? null : new Link(recording.numberOf(from), columns, rows);
    }

    private Step step(Rule rule, byte @Nullable [] stencil, Operand... operands) {
        Layer from = mark.source() == null ? null : mark.source().layer;
        Surface read = event.source();
        if (from != null && read != null && from.depth != read.depth()) {
            rule = rule.noting(
                    from.depth == 1
                            ? "The source is monochrome, and became two colours."
                            : "The source became monochrome.");
        }
        return new Step(
                recording.numberOf(layer),
                mark,
                purpose,
                area,
                rule,
                List.of(operands),
                stencil,
                area,
                within(stencil, after()));
    }

    private byte[] after() {
        byte[] pixels = new byte[area.width() * area.height()];
        event.target().getPixels(area.x(), area.y(), area.width(), area.height(), pixels, 0, area.width());
        return pixels;
    }

    /** Blanks what the step did not reach, which makes the page smaller. */
    private static byte[] within(byte @Nullable [] stencil, byte[] pixels) {
        for (int at = 0; stencil != null && at < pixels.length; at++) {
            pixels[at] = stencil[at] == 0 ? 0 : pixels[at];
        }
        return pixels;
    }

    private byte[] block(IntBinaryOperator value) {
        byte[] pixels = new byte[area.width() * area.height()];
        for (int y = area.y(), at = 0; y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                pixels[at++] = (byte) value.applyAsInt(x, y);
            }
        }
        return pixels;
    }

    private int offset(int x, int y) {
        return (y - area.y()) * area.width() + x - area.x();
    }

    /** Only the target's own planes take part. */
    private byte[] lowBits(byte[] pixels) {
        byte[] low = new byte[pixels.length];
        for (int at = 0; at < pixels.length; at++) {
            low[at] = (byte) (pixels[at] & allOnes);
        }
        return low;
    }
}
