package nibblit.sprite;

import java.util.List;
import nibblit.raster.MaskedImage;
import nibblit.raster.Rect;
import nibblit.raster.SaveStack;
import nibblit.raster.Surface;

/** Erases and draws one frame in one of the three fixed ways. The screen's clip is the viewport throughout. */
final class Painter {
    /** A still actor with more pixels than this is redrawn only where it must be. */
    private static final int LARGE_AREA = 96 * 96;

    private final View view;
    private final Cast cast;
    private final List<MapLayer> maps;
    private final Surface screen;
    private final SaveStack saves;
    /** Whether {@link #saves} holds what is under the actors now on the screen. */
    private boolean saved;
    /** Whether nothing inverts what is behind it, so that a thing may be drawn again without being erased. */
    private boolean overdrawable;

    Painter(View view, Cast cast, List<MapLayer> maps) {
        this.view = view;
        this.cast = cast;
        this.maps = maps;
        screen = view.screen;
        saves = new SaveStack(screen);
    }

    /** Returns the number of pixels that erasing wrote. */
    int paint(Erase how) {
        boolean everything = view.isAllDirty()
                || how == Erase.FULL_REDRAW
                || (how == Erase.SAVE_RESTORE && !saved && !maps.isEmpty());
        boolean dirtyOnly = false;
        int erased;
        if (everything) {
            erased = view.repaintAll();
        } else if (how == Erase.SAVE_RESTORE && saved) {
            // Restoring brings back the old background, so what has changed in it is repainted afterwards.
            erased = saves.restoreAll() + view.repaintDirty();
        } else if (how == Erase.SAVE_RESTORE || (maps.isEmpty() && cast.stillCount() == 0)) {
            erased = view.repaintDirty() + eraseAllActors();
        } else {
            erased = eraseAmongStillThings();
            dirtyOnly = true;
        }
        saves.clear();
        saved = how == Erase.SAVE_RESTORE;
        if (!dirtyOnly || !view.dirty.isEmpty()) {
            drawInOrder(dirtyOnly);
        }
        return erased;
    }

    private int eraseAllActors() {
        long erased = 0;
        for (int i = 0; i < cast.size; i++) {
            Actor actor = cast.actors[i];
            if (actor.changedIn == cast.frame) {
                erased += view.repaintClipped(actor.oldX, actor.oldY, actor.oldWidth, actor.oldHeight);
            } else if (actor.visible) {
                erased += view.repaintClipped(actor.screenX(), actor.screenY(), actor.width(), actor.height());
            }
        }
        return (int) Math.min(erased, Integer.MAX_VALUE / 2);
    }

    /** Also marks the tiles in which still things must be drawn again. */
    private int eraseAmongStillThings() {
        overdrawable = cast.inverting == 0;
        for (int i = 0; i < maps.size(); i++) {
            overdrawable &= maps.get(i).map().plain;
        }
        long erased = overdrawable ? view.repaintDirty() : 0;
        for (int i = 0; i < cast.size; i++) {
            Actor actor = cast.actors[i];
            if (actor.changedIn == cast.frame) {
                erased +=
                        overdrawable ? view.repaintClipped(actor.oldX, actor.oldY, actor.oldWidth, actor.oldHeight) : 0;
                view.dirty.mark(actor.oldX, actor.oldY, actor.oldWidth, actor.oldHeight);
                if (actor.visible) {
                    view.dirty.mark(actor.screenX(), actor.screenY(), actor.width(), actor.height());
                }
            }
        }
        return overdrawable ? (int) Math.min(erased, Integer.MAX_VALUE) : view.repaintDirty();
    }

    private void drawInOrder(boolean dirtyOnly) {
        int next = 0;
        for (int i = 0; i < maps.size(); i++) {
            MapLayer map = maps.get(i);
            int first = next;
            while (next < cast.size && cast.actors[next].layer() < map.layer()) {
                next++;
            }
            drawActors(first, next, dirtyOnly);
            drawMap(map, dirtyOnly);
        }
        drawActors(next, cast.size, dirtyOnly);
    }

    private void drawActors(int first, int end, boolean dirtyOnly) {
        if (dirtyOnly) {
            drawWhereDirty(first, end);
        } else if (saved) {
            saveAndDraw(first, end);
        } else {
            draw(first, end);
        }
    }

    private void draw(int first, int end) {
        Actor[] actors = cast.actors;
        for (int i = first; i < end; i++) {
            Actor actor = actors[i];
            if (actor.visible) {
                actor.pixels.draw(screen, actor.screenX(), actor.screenY());
            }
        }
    }

    private void saveAndDraw(int first, int end) {
        Actor[] actors = cast.actors;
        for (int i = first; i < end; i++) {
            Actor actor = actors[i];
            if (actor.visible) {
                saves.saveAndDraw(actor.pixels, actor.screenX(), actor.screenY());
            }
        }
    }

    private void drawWhereDirty(int first, int end) {
        Actor[] actors = cast.actors;
        for (int i = first; i < end; i++) {
            Actor actor = actors[i];
            MaskedImage pixels = actor.pixels;
            int x = actor.screenX();
            int y = actor.screenY();
            boolean still = actor.changedIn != cast.frame;
            if (!actor.visible || (still && !view.dirty.touches(x, y, pixels.width(), pixels.height()))) {
                continue;
            } else if (still && (!overdrawable || pixels.width() * pixels.height() > LARGE_AREA)) {
                drawInDirtyTiles(pixels, x, y);
                continue;
            } else if (still) {
                // It covers the still actors in front of it, so they must follow.
                view.dirty.mark(x, y, pixels.width(), pixels.height());
            }
            pixels.draw(screen, x, y);
        }
    }

    private void drawInDirtyTiles(MaskedImage pixels, int x, int y) {
        int count = view.dirty.find(x, y, pixels.width(), pixels.height());
        for (int part = 0; part < count; part += 4) {
            clipToFound(part);
            pixels.draw(screen, x, y);
        }
        screen.setClip(view.viewport);
    }

    private void drawMap(MapLayer map, boolean dirtyOnly) {
        Rect viewport = view.viewport;
        if (dirtyOnly) {
            int count = view.findDirty();
            int[] found = view.dirty.found;
            for (int part = 0; part < count; part += 4) {
                clipToFound(part);
                map.draw(found[part], found[part + 1], found[part + 2], found[part + 3]);
            }
            screen.setClip(viewport);
        } else {
            if (saved) {
                saves.save(viewport.x(), viewport.y(), viewport.width(), viewport.height());
            }
            map.draw(viewport.x(), viewport.y(), viewport.right(), viewport.bottom());
        }
    }

    private void clipToFound(int part) {
        int[] found = view.dirty.found;
        screen.setClip(found[part], found[part + 1], found[part + 2] - found[part], found[part + 3] - found[part + 1]);
    }
}
