package nibblit.inspect;

import java.util.Arrays;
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

    /** Marks the pixels that an operation replaced or changed. It comes before {@link #catchUp}. */
    void mark(DrawEvent event, Mark mark) {
        MaskedImage figure = event.kind() == DrawEvent.Kind.TRANSFORM ? null : event.image();
        boolean replacesAll = replacesAll(event);
        for (int y = event.y(); y < event.y() + event.height(); y++) {
            if (replacesAll) {
                marks.set(event.x(), event.x() + event.width(), y, mark);
                continue;
            }
            event.target().getPixels(event.x(), y, event.width(), 1, row, event.x(), width);
            if (figure == null) {
                markChanges(event.x(), event.x() + event.width(), y, mark);
            } else {
                markFigure(event, figure, y, mark);
            }
        }
    }

    private static boolean replacesAll(DrawEvent event) {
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

    /** A figure owns its pixels, even those whose colour is that of what it covered. */
    private void markFigure(DrawEvent event, MaskedImage figure, int y, Mark mark) {
        int toColumn = event.sourceX() - event.x();
        int figureRow = event.sourceY() + y - event.y();
        for (int x = event.x(), past = x + event.width(); x < past; x++) {
            int first = x;
            while (x < past && (figure.covers(x + toColumn, figureRow) || row[x] != pixels[y * width + x])) {
                x++;
            }
            if (x > first) {
                marks.set(first, x, y, mark);
            }
        }
    }
}
