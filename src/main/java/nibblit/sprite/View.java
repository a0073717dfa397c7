package nibblit.sprite;

import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.raster.Watcher;
import nibblit.raster.Write;

/** Where the world and its background appear on the screen, and which parts of the screen no longer match them. */
final class View {
    /** A change to a repeating background smaller than this shows in too many places to mark each. */
    private static final int SMALL_TILE_AREA = 64 * 64;

    /** Leaves room in a long to add positions to a scroll, whatever the parallax. */
    private static final long FURTHEST_SCROLL = 1L << 62;

    final Surface screen;
    final Surface background;
    final DirtyTiles dirty;

    Rect viewport;
    int cameraX;
    int cameraY;

    /** From the world to the screen, which can be further than an int holds. */
    long offsetX;

    long offsetY;

    /** The pixels that others drew over since the last frame, counting overlaps twice. */
    long damagedArea;

    private final Watcher screenWatcher = this::screenWritten;
    private final Watcher backgroundWatcher = this::backgroundWritten;
    private double parallax = 1;
    private boolean allDirty = true;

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
        markAll();
    }

    static long scrolled(int camera, double parallax) {
        return Math.max(-FURTHEST_SCROLL, Math.min(FURTHEST_SCROLL, (long) Math.floor(camera * parallax)));
    }

    boolean isAllDirty() {
        return allDirty;
    }

    /** There is then nothing more to learn by watching, which also lets go of a manager that was abandoned. */
    void markAll() {
        if (!allDirty) {
            allDirty = true;
            screen.unwatch(screenWatcher);
            background.unwatch(backgroundWatcher);
        }
    }

    /** The manager's own drawing is no damage. */
    void beginFrame() {
        screen.unwatch(screenWatcher);
        background.unwatch(backgroundWatcher);
    }

    void endFrame() {
        dirty.clear();
        damagedArea = 0;
        allDirty = false;
        screen.watch(screenWatcher);
        background.watch(backgroundWatcher);
    }

    private void screenWritten(Write write) {
        damage(write.x(), write.y(), write.width(), write.height());
    }

    private void backgroundWritten(Write write) {
        if (repeats && background.width() * background.height() < SMALL_TILE_AREA) {
            markAll();
            return;
        }
        int firstX = write.x() - backgroundX;
        for (int y = write.y() - backgroundY; y < viewport.bottom(); y += background.height()) {
            for (int x = firstX; x < viewport.right() && !allDirty; x += background.width()) {
                damage(x, y, write.width(), write.height());
            }
        }
    }

    private void damage(int x, int y, int width, int height) {
        int wide = Math.min(x + width, viewport.right()) - Math.max(x, viewport.x());
        int high = Math.min(y + height, viewport.bottom()) - Math.max(y, viewport.y());
        if (wide == viewport.width() && high == viewport.height()) {
            markAll();
        } else if (wide > 0 && high > 0) {
            dirty.mark(x, y, width, height);
            damagedArea += (long) wide * high;
        }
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
