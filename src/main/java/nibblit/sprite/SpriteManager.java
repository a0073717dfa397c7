package nibblit.sprite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import nibblit.raster.trace.ThreadWitness;
import nibblit.raster.trace.Witness;

/**
 * Moves sprites over a background without leaving trails.
 *
 * <p>After {@link #draw()} the screen is the background with the visible actors on it in order, under every
 * {@link Erase}, whatever was added, removed, moved, drawn on the background or drawn on the screen since. So whatever
 * is drawn on the screen after {@code draw()} is an overlay for one frame.
 *
 * <p>A manager needs no closing: drop it, and neither surface keeps it or the other alive.
 */
public final class SpriteManager {
    private final View view;
    private final ActorList actorList;
    private final List<MapLayer> maps = new ArrayList<>();
    private final SaveRestore saveRestore;
    private final FullRedraw fullRedraw;
    private final DirtyRects dirtyRects;
    private final Witness witness = ThreadWitness.present();
    private Erase erase;
    private Erase eraseUsed = Erase.FULL_REDRAW;
    private int pixelsRestored;

    /** Makes a manager whose background is a copy of what is on the screen now. */
    public SpriteManager(Surface screen) {
        this(screen, screen.copy());
    }

    /** Makes a manager that saves and restores. The background stays live: draw on it and the change shows. */
    public SpriteManager(Surface screen, Surface background) {
        this(screen, background, Erase.SAVE_RESTORE);
    }

    /** Makes a manager that erases as given. The background may have any size, and repeats where it ends. */
    public SpriteManager(Surface screen, Surface background, Erase erase) {
        if (screen == background) {
            throw new IllegalArgumentException(
                    "The background cannot be the screen itself; new SpriteManager(screen) takes a copy of it");
        }
        view = new View(screen, background);
        actorList = new ActorList(view);
        saveRestore = new SaveRestore(view);
        fullRedraw = new FullRedraw(view);
        dirtyRects = new DirtyRects(view, actorList, maps);
        this.erase = erase;
    }

    /** Returns the live background. */
    public Surface background() {
        return view.background;
    }

    /** Adds a visible actor in layer 0, with its top left corner at (x, y). */
    public Actor add(Sprite sprite, int x, int y) {
        Actor actor = actorList.add(sprite, x, y);
        witness.made(actor);
        return actor;
    }

    /** Adds an actor that plays an animation. */
    public Actor add(Animation animation, int x, int y) {
        Actor actor = add(animation.spriteAt(0), x, y);
        actor.play(animation);
        return actor;
    }

    /** Adds a tile map behind the actors of {@code layer}, and so in front of those in lower layers. */
    public MapLayer add(TileMap map, int layer) {
        MapLayer added = new MapLayer(view, map, layer);
        witness.made(added);
        maps.add(added);
        maps.sort(Comparator.comparingInt(MapLayer::layer));
        return added;
    }

    /** Returns the actors, hidden ones too, from back to front, in a new list. */
    public List<Actor> actors() {
        return Arrays.stream(actorList.actors, 0, actorList.size)
                .filter(actor -> !actor.isRemoved())
                .sorted(Comparator.comparingInt(Actor::layer).thenComparingLong(actor -> actor.arrival))
                .toList();
    }

    /** Erases the last frame, draws this one, and moves every animation on by one frame's time. */
    public void draw() {
        actorList.beginFrame();
        for (int i = maps.size() - 1; i >= 0; i--) {
            maps.get(i).beginFrame();
            if (maps.get(i).isRemoved()) {
                maps.remove(i);
            }
        }
        Erase last = eraseUsed;
        eraseUsed = erase == Erase.AUTO ? EraseCosts.cheapest(actorList, view, maps.size()) : erase;
        Surface screen = view.screen;
        Rect usersClip = screen.clip();
        view.beginFrame();
        screen.setClip(view.viewport);
        try {
            EraseWay way = way();
            witness.turnsTo(Witness.ERASING);
            pixelsRestored = handOver(last) + way.erase();
            drawBackToFront(way);
        } catch (RuntimeException | Error unfinished) {
            view.markAll();
            throw unfinished;
        } finally {
            witness.turnsTo(null);
            screen.setClip(usersClip);
        }
        view.endFrame();
        actorList.endFrame();
    }

    private EraseWay way() {
        if (eraseUsed == Erase.SAVE_RESTORE) {
            return saveRestore;
        }
        return eraseUsed == Erase.FULL_REDRAW || view.isAllDirty() ? fullRedraw : dirtyRects;
    }

    /**
     * Only saving and restoring depends on how the last frame was drawn, so this deals with saves that are no use, or
     * that were never made. Returns the number of pixels that it erased.
     */
    private int handOver(Erase last) {
        if (eraseUsed != Erase.SAVE_RESTORE || view.isAllDirty()) {
            saveRestore.forget();
        } else if (last != Erase.SAVE_RESTORE && maps.isEmpty()) {
            return dirtyRects.eraseEveryActor();
        } else if (last != Erase.SAVE_RESTORE) {
            view.markAll();
        }
        return 0;
    }

    private void drawBackToFront(EraseWay way) {
        int next = 0;
        for (int i = 0; i < maps.size(); i++) {
            MapLayer map = maps.get(i);
            int first = next;
            while (next < actorList.size && actorList.actors[next].layer() < map.layer()) {
                next++;
            }
            drawActors(way, first, next);
            witness.turnsTo(map);
            way.drawMap(map);
        }
        drawActors(way, next, actorList.size);
    }

    /** Under the inspector they go one by one, so that it can name each. */
    private void drawActors(EraseWay way, int first, int end) {
        if (!witness.isWatching()) {
            way.drawActors(actorList.actors, first, end);
            return;
        }
        for (int i = first; i < end; i++) {
            witness.turnsTo(actorList.actors[i]);
            way.drawActors(actorList.actors, i, i + 1);
        }
    }

    /** Returns how frames are erased. */
    public Erase erase() {
        return erase;
    }

    /** Changes how frames are erased. It may be done at any time. */
    public void setErase(Erase newErase) {
        erase = newErase;
    }

    /** Returns how the last frame was erased: never {@link Erase#AUTO}, but what that chose. */
    public Erase eraseUsed() {
        return eraseUsed;
    }

    /** Returns how many pixels the last {@link #draw()} wrote to erase the frame before. */
    public int pixelsRestored() {
        return pixelsRestored;
    }

    /** Returns the part of the screen that the manager draws, at first all of it. */
    public Rect viewport() {
        return view.viewport;
    }

    /** Confines the manager to a rectangle of the screen. It touches nothing outside, so a status bar can stay. */
    public void setViewport(int x, int y, int width, int height) {
        Surface screen = view.screen;
        if (x < 0 || y < 0 || width < 1 || height < 1 || width > screen.width() - x || height > screen.height() - y) {
            throw new IllegalArgumentException("A viewport of " + width + "x" + height + " at (" + x + "," + y
                    + ") does not lie on a screen of " + screen.width() + "x" + screen.height());
        }
        view.setViewport(new Rect(x, y, width, height));
    }

    /** Sets the point of the world that shows at the viewport's top left corner. */
    public void setCamera(int x, int y) {
        view.setCamera(x, y);
    }

    /** Returns the world's column at the viewport's left edge. */
    public int cameraX() {
        return view.cameraX;
    }

    /** Returns the world's row at the viewport's top edge. */
    public int cameraY() {
        return view.cameraY;
    }

    /** Sets how far the background moves for each pixel that the camera does: 1 at first, 0 for a fixed sky. */
    public void setBackgroundParallax(double parallax) {
        view.setParallax(parallax);
    }

    /** Tells the animations how many times a second {@link #draw()} is called, if that is not 60. */
    public void setFrameRate(int framesPerSecond) {
        if (framesPerSecond < 1) {
            throw new IllegalArgumentException("The frame rate must be at least 1, not " + framesPerSecond);
        }
        actorList.setFrameRate(framesPerSecond);
    }
}
