package nibblit.sprite;

/**
 * One way to get from the last frame to the next. A manager calls {@link #erase}, and then draws from back to front:
 * runs of its actors, with any tile maps between them. The screen's clip is the viewport throughout.
 */
sealed interface EraseWay permits SaveRestore, FullRedraw, DirtyRects {
    /** Gets rid of the last frame, and returns the number of pixels that it wrote. */
    int erase();

    /** Draws the actors from {@code first} up to {@code end}. */
    void drawActors(Actor[] actors, int first, int end);

    void drawMap(MapLayer map);
}
