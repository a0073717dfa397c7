package nibblit.sprite;

import nibblit.raster.Rect;
import nibblit.raster.SavedRects;

/**
 * Moves sprites without leaving trails, by saving the pixels under each and putting them back later. With few sprites,
 * that is far less copying than {@link FullRedraw}. An actor is a sprite with a place on the screen. For each picture
 * that is shown, or frame, {@link #erase} is called and then {@link #drawActors}.
 *
 * <p>Each rectangle is saved just before its actor is drawn, so that one pass does both. A save may therefore hold a
 * piece of an earlier actor. Here is one row of a screen, with dots for the background:
 *
 * <pre>
 * save under A: ...   draw A     .AAA..
 * save under B: A..   draw B     .AABBB
 * </pre>
 *
 * A save undoes one draw, and only once every later draw is undone. So the newest must go back first:
 *
 * <pre>
 * put back under B: A..          .AAA..
 * put back under A: ...          ......   clean
 * </pre>
 *
 * If the oldest went first, the piece of A in B's save would come back after A was erased:
 *
 * <pre>
 * put back under A: ...          ....BB
 * put back under B: A..          ...A..   a smear
 * </pre>
 */
final class SaveRestore implements EraseWay {
    private final View view;
    private final SavedRects saved;

    SaveRestore(View view) {
        this.view = view;
        saved = new SavedRects(view.screen);
    }

    /** Puts the saved rectangles back, newest first. Returns the number of pixels that it wrote. */
    @Override
    public int erase() {
        for (int i = saved.count() - 1; i >= 0; i--) {
            saved.putBack(i);
        }
        int restored = saved.pixelCount();
        saved.clear();
        // Saves undo only the actors. Whatever else the program drew, such as a score, is wiped with the background.
        return restored + view.repaintDamage();
    }

    /** Saves the rectangle under each actor, and then draws it there as a sprite. Later actors cover earlier ones. */
    @Override
    public void drawActors(Actor[] actors, int first, int end) {
        for (int i = first; i < end; i++) {
            Actor actor = actors[i];
            if (actor.visible && actor.hasEffect()) {
                saved.saveUnder(actor.image, actor.screenX(), actor.screenY());
                actor.draw(view.screen);
            } else if (actor.visible) {
                // With no tint or blend, the same two steps can share one loop.
                saved.saveAndDraw(actor.image, actor.screenX(), actor.screenY());
            }
        }
    }

    /** A tile map, which is scenery made of squares, counts as one actor that covers everything. */
    @Override
    public void drawMap(MapLayer map) {
        Rect all = view.viewport;
        saved.save(all.x(), all.y(), all.width(), all.height());
        map.draw();
    }

    /** Drops the saves, for when the screen is erased in some other way. */
    void forget() {
        saved.clear();
    }
}
