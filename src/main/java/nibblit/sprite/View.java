package nibblit.sprite;

import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.raster.clip.Area;

/** Where the world and its background appear on the screen, and which parts of the screen no longer match them. */
final class View {
    /** Leaves room in a long to add positions to a scroll, whatever the parallax. */
    private static final long FURTHEST_SCROLL = 1L << 62;

    final Surface screen;
    final Surface background;
    final DirtyTiles dirty;
    final Damage damage;

    Rect viewport;

    /** The viewport as an {@link Area}. */
    long area;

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
        damage = new Damage(dirty);
        screenWatcher = new DamageWatcher(screen, damage);
        backgroundWatcher = new DamageWatcher(background, damage);
        moved();
    }

    void setViewport(Rect newViewport) {
        if (!newViewport.equals(viewport)) {
            viewport = newViewport;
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
        area = Area.of(viewport.x(), viewport.y(), viewport.width(), viewport.height());
        offsetX = (long) viewport.x() - cameraX;
        offsetY = (long) viewport.y() - cameraY;
        backgroundX = Math.floorMod(scrolled(cameraX, parallax), background.width()) - viewport.x();
        backgroundY = Math.floorMod(scrolled(cameraY, parallax), background.height()) - viewport.y();
        repeats = viewport.right() + backgroundX > background.width()
                || viewport.bottom() + backgroundY > background.height();
        screenWatcher.place(area, 0, 0, false);
        backgroundWatcher.place(area, backgroundX, backgroundY, repeats);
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

    /** Copies the background to wherever the screen no longer matches it, and returns the number of pixels. */
    int repaintDamage() {
        if (damage.total) {
            return repaint(area);
        }
        int pixels = 0;
        for (int i = 0, count = dirty.find(area); i < count; i++) {
            pixels += repaint(dirty.found[i]);
        }
        return pixels;
    }

    /** Copies the background to a part of the viewport, and returns the number of pixels. */
    int repaint(long part) {
        int x = Area.left(part);
        int y = Area.top(part);
        if (part == Area.NONE) {
            return 0;
        } else if (repeats) {
            repaintRepeating(x, y, Area.right(part), Area.bottom(part));
        } else {
            screen.put(
                    background, x + backgroundX, y + backgroundY, Area.width(part), Area.height(part), x, y, Rop.COPY);
        }
        return Area.size(part);
    }

    private void repaintRepeating(int left, int top, int right, int bottom) {
        int firstX = wrapped(left + backgroundX, background.width());
        int fromY = wrapped(top + backgroundY, background.height());

        for (int y = top; y < bottom; y += background.height() - fromY, fromY = 0) {
            for (int x = left, fromX = firstX; x < right; x += background.width() - fromX, fromX = 0) {
                screen.put(background, fromX, fromY, right - x, bottom - y, x, y, Rop.COPY);
            }
        }
    }

    private static int wrapped(int position, int size) {
        return position < size ? position : position % size;
    }
}
