package nibblit.sprite;

import nibblit.raster.Rect;
import nibblit.raster.Surface;
import nibblit.raster.Watcher;
import nibblit.raster.Write;

/**
 * Turns what others draw on a manager's screen, or on its background, into {@link Damage}.
 *
 * <p>Nothing tells a manager that it was abandoned, so the watcher leaves by itself: when the damage is total, when its
 * surface is crowded, or when it has heard very much since the last frame. A manager that was only resting then draws
 * everything once. None of this waits for the garbage collector, so every run erases in the same way.
 */
final class DamageWatcher implements Watcher {
    /** Hearing of so many operations takes longer than drawing a screen again. */
    private static final int PATIENCE = 1 << 16;

    /** A change to a repeating background smaller than this shows in too many places to mark each. */
    private static final int SMALL_TILE_AREA = 64 * 64;

    private final Surface surface;
    private final Damage damage;
    private Rect viewport;
    private int offsetX;
    private int offsetY;
    private boolean repeats;
    private int heard;

    DamageWatcher(Surface surface, Damage damage, Rect viewport) {
        this.surface = surface;
        this.damage = damage;
        this.viewport = viewport;
    }

    /** Says where the surface shows: the offsets lead from the screen to it. */
    void place(Rect newViewport, int newOffsetX, int newOffsetY, boolean nowRepeats) {
        viewport = newViewport;
        offsetX = newOffsetX;
        offsetY = newOffsetY;
        repeats = nowRepeats;
    }

    void start() {
        heard = 0;
        surface.watch(this);
    }

    void stop() {
        surface.unwatch(this);
    }

    @Override
    public void written(Write write) {
        if (repeats) {
            addEveryCopy(write);
        } else {
            damage.add(write.x() - offsetX, write.y() - offsetY, write.width(), write.height(), viewport);
        }
        leaveIfDone();
    }

    private void addEveryCopy(Write write) {
        damage.total |= surface.width() * surface.height() < SMALL_TILE_AREA;
        for (int y = write.y() - offsetY; y < viewport.bottom() && !damage.total; y += surface.height()) {
            for (int x = write.x() - offsetX; x < viewport.right(); x += surface.width()) {
                damage.add(x, y, write.width(), write.height(), viewport);
            }
        }
    }

    @Override
    public void read(Write write) {
        leaveIfDone();
    }

    @Override
    public void crowded() {
        leave();
    }

    private void leaveIfDone() {
        if (damage.total || ++heard == PATIENCE) {
            leave();
        }
    }

    private void leave() {
        damage.total = true;
        stop();
    }
}
