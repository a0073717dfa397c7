package nibblit.sprite;

import nibblit.raster.clip.Area;

/**
 * How much of a viewport others have spoilt since the last frame. The watched surfaces keep this alive after its manager
 * is abandoned, so it must not lead to any surface.
 */
final class Damage {
    /** Whether everything must be drawn again, so that there is nothing more to learn by watching. */
    boolean total = true;

    /** The pixels that were drawn over, counting overlaps twice. */
    long area;

    private final DirtyTiles dirty;

    Damage(DirtyTiles dirty) {
        this.dirty = dirty;
    }

    /** Adds the part of a rectangle that is in the viewport. */
    void add(int x, int y, int width, int height, long viewport) {
        long part = Area.clip(viewport, x, y, width, height);
        area += Area.size(part);
        // The sum counts, because a scrolled or repeating background covers a screen in pieces.
        if (area >= Area.size(viewport)) {
            total = true;
        } else {
            dirty.mark(part);
        }
    }

    void clear() {
        dirty.clear();
        area = 0;
        total = false;
    }
}
