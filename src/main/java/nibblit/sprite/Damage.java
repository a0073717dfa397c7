package nibblit.sprite;

import nibblit.raster.Rect;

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
    void add(int x, int y, int width, int height, Rect viewport) {
        int wide = Math.min(x + width, viewport.right()) - Math.max(x, viewport.x());
        int high = Math.min(y + height, viewport.bottom()) - Math.max(y, viewport.y());
        if (wide > 0 && high > 0) {
            area += (long) wide * high;
            // The sum counts, because a scrolled or repeating background covers a screen in pieces.
            if (area >= (long) viewport.width() * viewport.height()) {
                total = true;
            } else {
                dirty.mark(x, y, width, height);
            }
        }
    }

    void clear() {
        dirty.clear();
        area = 0;
        total = false;
    }
}
