package nibblit.inspect;

import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/** What is known of a surface, an actor or a map. It must not lead back to it, so that the two are collected together. */
final class Thing {
    final Kind kind;

    /** The frame in which it was made, or first seen. */
    final long frame;

    /** Its place among all things, by age. */
    final long serial;

    /** The stack that made it, until that has been read. Taking one is much quicker than reading it. */
    @Nullable
    Throwable trace;

    Origin origin = Origin.UNKNOWN;

    /** Its place among the things that its line has made, from 1. */
    int sibling;

    /** Empty, unless the library knows what the author calls it. */
    String givenName = "";

    /** A surface's, while it is watched. */
    @Nullable
    Layer layer;

    /** Where an actor was drawn last. */
    @Nullable
    Rect drawnAt;

    enum Kind {
        SURFACE,
        ACTOR,
        MAP
    }

    Thing(Kind kind, long frame, long serial) {
        this.kind = kind;
        this.frame = frame;
        this.serial = serial;
    }
}
