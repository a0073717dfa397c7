package nibblit.sprite;

import nibblit.raster.DrawEvent;
import nibblit.raster.Surface;
import nibblit.raster.Watcher;
import nibblit.raster.clip.Area;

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
    private long viewport;
    private int offsetX;
    private int offsetY;
    private boolean repeats;
    private int heard;

    DamageWatcher(Surface surface, Damage damage) {
        this.surface = surface;
        this.damage = damage;
    }

    /** Says where the surface shows: the offsets lead from the screen to it. */
    void place(long newViewport, int newOffsetX, int newOffsetY, boolean nowRepeats) {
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
    public void written(DrawEvent event) {
        if (repeats) {
            addEveryCopy(event);
        } else {
            damage.add(event.x() - offsetX, event.y() - offsetY, event.width(), event.height(), viewport);
        }
        leaveIfDone();
    }

    private void addEveryCopy(DrawEvent event) {
        damage.total |= surface.width() * surface.height() < SMALL_TILE_AREA;
        for (int y = event.y() - offsetY; y < Area.bottom(viewport) && !damage.total; y += surface.height()) {
            for (int x = event.x() - offsetX; x < Area.right(viewport); x += surface.width()) {
                damage.add(x, y, event.width(), event.height(), viewport);
            }
        }
    }

    @Override
    public void read(DrawEvent event) {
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
