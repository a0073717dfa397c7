package nibblit.raster;

import java.util.Arrays;
import nibblit.raster.clip.Area;
import nibblit.raster.trace.Footprint;
import nibblit.raster.trace.Tracer;
import org.jspecify.annotations.Nullable;

/** One surface's watchers, of which there are normally none. They hear nothing of an area that is empty. */
final class Watchers {
    /** How many watchers a surface takes before it asks them to make room. */
    static final int CROWD = 32;

    private static final Watcher[] NONE = {};
    private static final Watcher GAP = event -> {};

    private final DrawEvent event;

    /** Earliest first. A plain array, because a sprite manager leaves and comes back in every frame. */
    private Watcher[] watchers = NONE;

    private int count;

    /** The one among them that wants footprints too. */
    private @Nullable Tracer tracer;

    Watchers(Surface surface) {
        event = new DrawEvent(surface);
    }

    boolean any() {
        return count != 0;
    }

    int count() {
        return count;
    }

    void add(Watcher watcher) {
        remove(watcher);
        closeGaps();
        if (count >= CROWD) {
            askOneToLeave();
        }
        if (count == watchers.length) {
            watchers = Arrays.copyOf(watchers, count + 1);
        }
        watchers[count++] = watcher;
        if (watcher instanceof Tracer wantsMore) {
            tracer = wantsMore;
        }
    }

    private void askOneToLeave() {
        for (int i = 0; i < count; i++) {
            watchers[i].crowded();
            if (watchers[i] == GAP) {
                break;
            }
        }
        closeGaps();
    }

    private void closeGaps() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Watcher watcher = watchers[i];
            if (watcher != GAP) {
                watchers[i] = GAP;
                watchers[kept++] = watcher;
            }
        }
        count = kept;
    }

    /** Leaves a gap, because moving the others while they are being told would have one skipped or told twice. */
    void remove(Watcher watcher) {
        if (watcher == tracer) {
            tracer = null;
        }
        for (int i = count - 1; i >= 0; i--) {
            if (watchers[i] == watcher) {
                watchers[i] = GAP;
                break;
            }
        }
        while (count > 0 && watchers[count - 1] == GAP) {
            count--;
        }
    }

    boolean isTraced() {
        return tracer != null;
    }

    void trace(@Nullable Footprint next) {
        if (tracer != null) {
            tracer.expect(next);
        }
    }

    /** Tells of an operation that has no source or brush. */
    void tell(DrawEvent.Kind kind, long area) {
        tell(kind, area, Rop.COPY, Brush.WHITE, null);
    }

    void tellPainted(DrawEvent.Kind kind, long area, Brush brush) {
        tell(kind, area, Rop.PATCOPY, brush, null);
    }

    /** {@code subject} is the source, image or text. A source's own watchers hear that it was read. */
    void tell(DrawEvent.Kind kind, long area, Rop rop, Brush brush, @Nullable Object subject) {
        if (any() || (subject instanceof Surface source && source.watchers.any())) {
            send(kind, area, rop, brush, subject, 0, 0);
        }
    }

    /** The shifts lead from a pixel of the area to the one that it came from. */
    void tellPut(long area, Surface source, int shiftX, int shiftY, Rop rop, Brush brush) {
        if (any() || source.watchers.any()) {
            send(DrawEvent.Kind.PUT, area, rop, brush, source, Area.left(area) + shiftX, Area.top(area) + shiftY);
        }
    }

    /** Watchers hear of the whole image, margins and all, as the two classic passes would cover it. */
    void tellSprite(MaskedImage image, int x, int y, @Nullable ColourMap tint, @Nullable BlendTable blend) {
        if (any()) {
            long area = Area.clip(event.target().clip, x, y, image.width(), image.height());
            DrawEvent.Kind kind = tint == null && blend == null ? DrawEvent.Kind.MASKED : DrawEvent.Kind.TINTED;
            event.tint = tint;
            event.blend = blend;
            send(kind, area, Rop.XOR, Brush.WHITE, image, Area.left(area) - x, Area.top(area) - y);
            event.tint = null;
            event.blend = null;
        }
    }

    private void send(
            DrawEvent.Kind kind, long area, Rop rop, Brush brush, @Nullable Object subject, int sourceX, int sourceY) {
        if (area == Area.NONE) {
            trace(null);
            return;
        }
        event.kind = kind;
        event.area = area;
        event.rop = rop;
        event.brush = brush;
        event.subject = subject;
        event.sourceX = sourceX;
        event.sourceY = sourceY;
        if (subject instanceof Surface source) {
            source.watchers.deliver(event, false);
        }
        deliver(event, kind != DrawEvent.Kind.SAVE);
        event.subject = null;
    }

    private void deliver(DrawEvent what, boolean written) {
        for (int i = count - 1; i >= 0; i--) {
            if (written) {
                watchers[i].written(what);
            } else {
                watchers[i].read(what);
            }
        }
    }
}
