package nibblit.raster.trace;

import org.jspecify.annotations.Nullable;

/** A watcher that also wants to know, pixel by pixel, what each operation did. A surface has at most one. */
public interface Tracer {
    /** Takes the footprint of the next event, or with null hears that there will be no event after all. */
    void expect(@Nullable Footprint footprint);
}
