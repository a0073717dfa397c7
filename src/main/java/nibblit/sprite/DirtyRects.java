package nibblit.sprite;

import java.util.List;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import nibblit.raster.clip.Area;

/**
 * Erases by copying the background only to where an actor was before it changed. Those places, and the ones that it
 * goes to, are marked as dirty. A still actor or a map is drawn again only where it meets a dirty place.
 */
final class DirtyRects implements EraseWay {
    /** A still actor with more pixels than this is redrawn only where it must be. */
    private static final int LARGE_AREA = 96 * 96;

    private final View view;
    private final ActorList actorList;
    private final List<MapLayer> maps;
    private final Surface screen;
    private final DirtyTiles dirty;

    DirtyRects(View view, ActorList actorList, List<MapLayer> maps) {
        this.view = view;
        this.actorList = actorList;
        this.maps = maps;
        screen = view.screen;
        dirty = view.dirty;
    }

    @Override
    public int erase() {
        if (!anyStill()) {
            return view.repaintDamage() + eraseEveryActor();
        } else if (anySeeThrough()) {
            // Drawn over itself, such a thing changes, so all that will be drawn again must be erased.
            markChangedActors();
            return view.repaintDamage();
        }
        int erased = view.repaintDamage() + eraseActors(false);
        markChangedActors();
        return erased;
    }

    private boolean anyStill() {
        return actorList.stillCount() > 0 || !maps.isEmpty();
    }

    /** Tells whether any actor or tile blends with what is behind it, or inverts it. */
    private boolean anySeeThrough() {
        for (int i = 0; i < maps.size(); i++) {
            if (!maps.get(i).map().plain) {
                return true;
            }
        }
        return actorList.seeThrough > 0;
    }

    /** Copies the background to wherever the last frame showed an actor, and returns the number of pixels. */
    int eraseEveryActor() {
        return eraseActors(true);
    }

    private int eraseActors(boolean stillOnesToo) {
        long erased = 0;
        for (int i = 0; i < actorList.size; i++) {
            Actor actor = actorList.actors[i];
            if (actor.changedIn == actorList.frame) {
                erased += view.repaint(oldArea(actor));
            } else if (stillOnesToo && actor.visible) {
                erased += view.repaint(area(actor));
            }
        }
        return (int) Math.min(erased, Integer.MAX_VALUE / 2);
    }

    private void markChangedActors() {
        for (int i = 0; i < actorList.size; i++) {
            Actor actor = actorList.actors[i];
            if (actor.changedIn == actorList.frame) {
                dirty.mark(oldArea(actor));
                dirty.mark(actor.visible ? area(actor) : Area.NONE);
            }
        }
    }

    private long oldArea(Actor actor) {
        return Area.clipIfNeeded(view.area, actor.oldX, actor.oldY, actor.oldWidth, actor.oldHeight);
    }

    private long area(Actor actor) {
        Rect ink = actor.image.ink();
        return Area.clipIfNeeded(
                view.area, actor.screenX() + ink.x(), actor.screenY() + ink.y(), ink.width(), ink.height());
    }

    @Override
    public void drawActors(Actor[] actors, int first, int end) {
        if (anyStill() && dirty.isEmpty()) {
            return;
        }
        boolean anySeeThrough = anySeeThrough();
        for (int i = first; i < end; i++) {
            Actor actor = actors[i];
            if (actor.visible && actor.changedIn == actorList.frame) {
                actor.draw(screen);
            } else if (actor.visible) {
                long area = area(actor);
                if (dirty.touches(area)) {
                    drawStill(actor, area, anySeeThrough);
                }
            }
        }
    }

    private void drawStill(Actor actor, long area, boolean anySeeThrough) {
        if (anySeeThrough || Area.size(area) > LARGE_AREA) {
            for (int part = 0, count = dirty.find(area); part < count; part++) {
                clipTo(dirty.found[part]);
                actor.draw(screen);
            }
            screen.setClip(view.viewport);
        } else {
            // Drawn whole, it covers the still actors in front of it, so they must follow.
            dirty.mark(area);
            actor.draw(screen);
        }
    }

    @Override
    public void drawMap(MapLayer map) {
        for (int part = 0, count = dirty.find(view.area); part < count; part++) {
            clipTo(dirty.found[part]);
            map.draw();
        }
        screen.setClip(view.viewport);
    }

    private void clipTo(long area) {
        screen.setClip(Area.left(area), Area.top(area), Area.width(area), Area.height(area));
    }
}
