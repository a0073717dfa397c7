package nibblit.sprite;

import nibblit.raster.Rect;
import nibblit.raster.SavedRects;

/**
 * Moves sprites without leaving trails, by saving the pixels under each and putting them back later. An actor is a
 * sprite with a place on the screen. Every frame calls {@link #erase}, and then {@link #drawActors}.
 *
 * <p>The saves must go back last first, because a save can hold a piece of an actor that was drawn before it. Here is
 * one row of a screen, with dots for the background, on which B overlaps A:
 *
 * <pre>
 *                       screen    saved
 * save, then draw A     .AAA..    under A: ...
 * save, then draw B     .AABBB    under B: A..   a piece of A
 *
 * last first (right)              first first (wrong)
 * put back under B      .AAA..    put back under A      ....BB
 * put back under A      ......    put back under B      ...A..   the piece of A stays
 * </pre>
 *
 * Each save undoes just one draw, and only if every later draw has been undone already.
 */
final class SaveRestore implements EraseWay {
    private final View view;
    private final SavedRects saved;

    SaveRestore(View view) {
        this.view = view;
        saved = new SavedRects(view.screen);
    }

    /** Puts the saved rectangles back, last first. Returns the number of pixels that it wrote. */
    @Override
    public int erase() {
        for (int i = saved.count() - 1; i >= 0; i--) {
            saved.putBack(i);
        }
        int restored = saved.pixelCount();
        saved.clear();
        // Saves undo only our own drawing. Anything else that changed is copied afresh from the background picture.
        return restored + view.repaintDamage();
    }

    /** Goes from the back actor to the front one. Just before each is drawn, the rectangle under it is saved. */
    @Override
    public void drawActors(Actor[] actors, int first, int end) {
        for (int i = first; i < end; i++) {
            Actor actor = actors[i];
            if (actor.visible) {
                saved.saveAndDraw(actor.pixels, actor.screenX(), actor.screenY());
            }
        }
    }

    /** A tile map is treated as one actor as large as the view. */
    @Override
    public void drawMap(MapLayer map) {
        Rect all = view.viewport;
        saved.save(all.x(), all.y(), all.width(), all.height());
        map.draw(view.area);
    }

    /** Drops the saves, for when the screen is erased in some other way. */
    void forget() {
        saved.clear();
    }
}
