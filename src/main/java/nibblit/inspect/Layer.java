package nibblit.inspect;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import nibblit.raster.DrawEvent;
import nibblit.raster.MaskedImage;
import nibblit.raster.Surface;
import nibblit.raster.Watcher;
import nibblit.raster.trace.Footprint;
import nibblit.raster.trace.Tracer;
import org.jspecify.annotations.Nullable;

/** A watched surface's shadow: its pixels as they were before the latest operation, and the mark of each. */
final class Layer implements Watcher, Tracer {
    final Thing thing;
    final int width;
    final int height;
    final int depth;
    final byte[] pixels;
    final Marks marks;
    final Erasures erasures = new Erasures();

    /** For a surface on which GDI turns another to or from monochrome, that other. */
    @Nullable
    Thing converts;

    /** The last frame that drew on it. */
    long writtenIn;

    private final Watch watch;
    private final byte[] row;
    private @Nullable Footprint footprint;

    Layer(Watch watch, Thing thing, Surface surface, Mark first) {
        this.watch = watch;
        this.thing = thing;
        width = surface.width();
        height = surface.height();
        depth = surface.depth();
        pixels = surface.getPixels();
        marks = new Marks(width, height, first);
        row = new byte[width];
    }

    int pixel(int x, int y) {
        return pixels[y * width + x] & 255;
    }

    @Override
    public void expect(@Nullable Footprint next) {
        footprint = next;
    }

    @Override
    public void written(DrawEvent event) {
        Footprint taken = footprint;
        footprint = null;
        watch.note(this, event, taken);
    }

    @Override
    public void read(DrawEvent event) {
        if (event.kind() == DrawEvent.Kind.SAVE) {
            watch.note(this, event, null);
        }
    }

    /** Takes over what an operation wrote. */
    void catchUp(DrawEvent event) {
        event.target()
                .getPixels(
                        event.x(),
                        event.y(),
                        event.width(),
                        event.height(),
                        pixels,
                        event.y() * width + event.x(),
                        width);
    }

    /** Marks the pixels that an operation painted or changed. It comes before {@link #catchUp}. */
    void mark(DrawEvent event, @Nullable Footprint reached, Mark mark) {
        writtenIn = mark.frame();
        boolean replacesAll = replacesAll(event);
        IntBinaryOperator painted = paintedBy(event, reached);
        for (int y = event.y(); y < event.y() + event.height(); y++) {
            if (replacesAll) {
                marks.set(event.x(), event.x() + event.width(), y, mark);
                continue;
            }
            event.target().getPixels(event.x(), y, event.width(), 1, row, event.x(), width);
            if (painted == null) {
                markChanges(event.x(), event.x() + event.width(), y, mark);
            } else {
                markPainted(event.x(), event.x() + event.width(), y, painted, mark);
            }
        }
    }

    static boolean replacesAll(DrawEvent event) {
        return switch (event.kind()) {
            case PIXEL, ROWS, RESTORE -> true;
            case PUT, FILL -> !event.rop().usesDestination() && !event.brush().isSeeThrough();
            default -> false;
        };
    }

    private void markChanges(int x, int past, int y, Mark mark) {
        int start = y * width;
        for (int same; (same = Arrays.mismatch(row, x, past, pixels, start + x, start + past)) >= 0; ) {
            x += same;
            int first = x;
            while (x < past && row[x] != pixels[start + x]) {
                x++;
            }
            marks.set(first, x, y, mark);
        }
    }

    /** Returns what is more than 0 on a shape or a figure, which owns even the pixels that had its colour already. */
    private static @Nullable IntBinaryOperator paintedBy(DrawEvent event, @Nullable Footprint reached) {
        MaskedImage figure = event.image();
        Surface source = event.source();
        if (reached instanceof Footprint.Shape shape) {
            return shape.inside().apply(Steps.packedAreaOf(event));
        } else if (reached instanceof Footprint.Textured textured) {
            return (x, y) -> isShown(textured.texel().applyAsInt(x, y), textured.key());
        } else if (reached instanceof Footprint.Sampled from && figure != null) {
            return (x, y) ->
                    covers(figure, from.column().applyAsInt(x, y), from.row().applyAsInt(x, y));
        } else if (reached instanceof Footprint.Sampled from
                && source != null
                && !event.rop().usesDestination()) {
            return (x, y) -> isShown(
                    source.pixel(from.column().applyAsInt(x, y), from.row().applyAsInt(x, y)), from.key());
        } else if (figure != null && event.kind() != DrawEvent.Kind.TRANSFORM) {
            return (x, y) -> covers(figure, x - event.x() + event.sourceX(), y - event.y() + event.sourceY());
        }
        return null;
    }

    private static int isShown(int colour, int key) {
        return colour == Footprint.NONE || colour == key ? 0 : 1;
    }

    private static int covers(MaskedImage figure, int column, int row) {
        return figure.covers(column, row) ? 1 : 0;
    }

    private void markPainted(int x, int past, int y, IntBinaryOperator painted, Mark mark) {
        for (; x < past; x++) {
            int first = x;
            while (x < past && (row[x] != pixels[y * width + x] || painted.applyAsInt(x, y) > 0)) {
                x++;
            }
            if (x > first) {
                marks.set(first, x, y, mark);
            }
        }
    }
}
