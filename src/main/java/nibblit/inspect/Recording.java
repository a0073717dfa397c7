package nibblit.inspect;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import nibblit.raster.DrawEvent;
import nibblit.raster.MaskedImage;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import nibblit.raster.trace.Footprint;
import org.jspecify.annotations.Nullable;

/** The steps of the frame that is being drawn, and each surface that they touch as it was before them. */
final class Recording {
    /** The most steps that a frame may have. */
    static final int MAX_STEPS = 100_000;

    /** The most pixels that a frame's steps and surfaces may hold between them. */
    static final long MAX_PIXELS = 100_000_000;

    /** Pixels and rows set one after another past this number are gathered. */
    private static final int PIXELS_LISTED = 8;

    final List<Start> starts = new ArrayList<>();
    final List<Step> steps = new ArrayList<>();

    private final IdentityHashMap<Layer, Integer> numbers = new IdentityHashMap<>();
    private final IdentityHashMap<MaskedImage, Passes> passes = new IdentityHashMap<>();
    private final PixelRuns runs = new PixelRuns();

    /** The pixels that a sprite manager would wipe for a full redraw, or 0 if none drew. */
    int viewportPixels;

    private long pixelsHeld;
    private int pixelsInARow;

    /** A surface as the frame found it, or as it was made. */
    @SuppressWarnings("ArrayRecordComponent")
    record Start(Thing thing, int width, int height, int depth, byte[] pixels, Marks marks) {}

    record Passes(Surface mask, Surface image) {}

    /** Returns a layer's place among {@link #starts}. It must first be asked before the layer changes. */
    int numberOf(Layer layer) {
        Integer number = numbers.get(layer);
        if (number == null) {
            number = starts.size();
            numbers.put(layer, number);
            starts.add(new Start(
                    layer.thing, layer.width, layer.height, layer.depth, layer.pixels.clone(), layer.marks.copy()));
            pixelsHeld += layer.pixels.length;
        }
        return number;
    }

    boolean has(Layer layer) {
        return numbers.containsKey(layer);
    }

    Passes passesOf(MaskedImage figure) {
        return passes.computeIfAbsent(figure, key -> new Passes(key.mask(8), key.image()));
    }

    void noteViewport(Rect viewport) {
        viewportPixels = Math.max(viewportPixels, viewport.width() * viewport.height());
    }

    boolean isFull() {
        return steps.size() > MAX_STEPS || pixelsHeld + runs.held() > MAX_PIXELS;
    }

    /** Adds an operation that {@code layer} has not caught up with. */
    void add(Layer layer, DrawEvent event, @Nullable Footprint footprint, Mark mark, Step.Purpose purpose) {
        boolean pixels = event.kind() == DrawEvent.Kind.PIXEL || event.kind() == DrawEvent.Kind.ROWS;
        if (!pixels) {
            endRuns();
        } else if (pixelsInARow == PIXELS_LISTED) {
            int number = numberOf(layer);
            for (int y = event.y(); y < event.y() + event.height(); y++) {
                for (int x = event.x(); x < event.x() + event.width(); x++) {
                    runs.add(number, layer, mark, x, y, event.target().pixel(x, y));
                }
            }
            return;
        } else {
            pixelsInARow++;
        }
        addAll(new Steps(this, layer, event, mark, purpose).of(footprint));
    }

    void endRuns() {
        pixelsInARow = 0;
        addAll(runs.take());
    }

    private void addAll(List<Step> more) {
        for (Step step : more) {
            steps.add(step);
            pixelsHeld += step.result().length;
        }
    }
}
