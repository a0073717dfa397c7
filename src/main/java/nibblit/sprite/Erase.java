package nibblit.sprite;

/** How a {@link SpriteManager} gets rid of the last frame. All four give the same pixels; only the speed differs. */
public enum Erase {
    /** Saves the pixels under each actor, and puts them back in reverse draw order. */
    SAVE_RESTORE,
    /** Copies the whole background, then draws every actor. */
    FULL_REDRAW,
    /** Repaints from the background only where something changed, and leaves still actors alone. */
    DIRTY_RECTS,
    /** Chooses one of the others for each frame, from counts and areas and never from the clock. */
    AUTO
}
