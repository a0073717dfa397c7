package nibblit.sprite;

import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** Where the world and its background appear on the screen, and which parts of the screen no longer match them. */
final class View {
    /** Leaves room in a long to add positions to a scroll, whatever the parallax. */
    private static final long FURTHEST_SCROLL = 1L << 62;

    final Surface screen;
    final Surface background;
    final DirtyTiles dirty;
    final Damage damage;

    Rect viewport;
    int cameraX;
    int cameraY;

    /** From the world to the screen, which can be further than an int holds. */
    long offsetX;

    long offsetY;

    private final DamageWatcher screenWatcher;
    private final DamageWatcher backgroundWatcher;
    private double parallax = 1;

    /** From the screen to the background. */
    private int backgroundX;

    private int backgroundY;
    /** Whether the viewport reaches past the background's end. */
    private boolean repeats;

    View(Surface screen, Surface background) {
        this.screen = screen;
        this.background = background;
        dirty = new DirtyTiles(screen.width(), screen.height());
        viewport = new Rect(0, 0, screen.width(), screen.height());
        dirty.confineTo(viewport);
        damage = new Damage(dirty);
        screenWatcher = new DamageWatcher(screen, damage, viewport);
        backgroundWatcher = new DamageWatcher(background, damage, viewport);
        moved();
    }

    void setViewport(Rect newViewport) {
        if (!newViewport.equals(viewport)) {
            viewport = newViewport;
            dirty.confineTo(viewport);
            moved();
        }
    }

    void setCamera(int x, int y) {
        if (x != cameraX || y != cameraY) {
            cameraX = x;
            cameraY = y;
            moved();
        }
    }

    void setParallax(double newParallax) {
        parallax = newParallax;
        moved();
    }

    private void moved() {
        offsetX = (long) viewport.x() - cameraX;
        offsetY = (long) viewport.y() - cameraY;
        backgroundX = Math.floorMod(scrolled(cameraX, parallax), background.width()) - viewport.x();
        backgroundY = Math.floorMod(scrolled(cameraY, parallax), background.height()) - viewport.y();
        repeats = viewport.right() + backgroundX > background.width()
                || viewport.bottom() + backgroundY > background.height();
        screenWatcher.place(viewport, 0, 0, false);
        backgroundWatcher.place(viewport, backgroundX, backgroundY, repeats);
        markAll();
    }

    static long scrolled(int camera, double parallax) {
        return Math.max(-FURTHEST_SCROLL, Math.min(FURTHEST_SCROLL, (long) Math.floor(camera * parallax)));
    }

    boolean isAllDirty() {
        return damage.total;
    }

    /** There is then nothing more to learn by watching. */
    void markAll() {
        if (!damage.total) {
            damage.total = true;
            stopWatching();
        }
    }

    /** The manager's own drawing is no damage. */
    void beginFrame() {
        stopWatching();
    }

    private void stopWatching() {
        screenWatcher.stop();
        backgroundWatcher.stop();
    }

    void endFrame() {
        damage.clear();
        screenWatcher.start();
        backgroundWatcher.start();
    }

    /** Copies the background to the whole viewport, and returns the number of pixels. */
    int repaintAll() {
        return repaint(viewport.x(), viewport.y(), viewport.right(), viewport.bottom());
    }

    /** Copies the background to the dirty tiles, and returns the number of pixels. */
    int repaintDirty() {
        int count = findDirty();
        int[] found = dirty.found;
        int area = 0;
        for (int i = 0; i < count; i += 4) {
            area += repaint(found[i], found[i + 1], found[i + 2], found[i + 3]);
        }
        return area;
    }

    int findDirty() {
        return dirty.isEmpty() ? 0 : dirty.find(viewport.x(), viewport.y(), viewport.width(), viewport.height());
    }

    /** Copies the background to the part of a rectangle that is in the viewport, and returns the number of pixels. */
    int repaintClipped(int x, int y, int width, int height) {
        int left = Math.max(x, viewport.x());
        int top = Math.max(y, viewport.y());
        int right = Math.min(x + width, viewport.right());
        int bottom = Math.min(y + height, viewport.bottom());
        if (left >= right || top >= bottom) {
            return 0;
        } else if (repeats) {
            return repaint(left, top, right, bottom);
        }
        screen.put(background, left + backgroundX, top + backgroundY, right - left, bottom - top, left, top, Rop.COPY);
        return (right - left) * (bottom - top);
    }

    /** Copies the background, which repeats, to a rectangle inside the viewport. */
    private int repaint(int left, int top, int right, int bottom) {
        int firstX = wrapped(left + backgroundX, background.width());
        int fromY = wrapped(top + backgroundY, background.height());

        for (int y = top; y < bottom; y += background.height() - fromY, fromY = 0) {
            for (int x = left, fromX = firstX; x < right; x += background.width() - fromX, fromX = 0) {
                screen.put(background, fromX, fromY, right - x, bottom - y, x, y, Rop.COPY);
            }
        }
        return (right - left) * (bottom - top);
    }

    private static int wrapped(int position, int size) {
        return position < size ? position : position % size;
    }
}
