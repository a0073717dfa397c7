package nibblit.sprite;

import nibblit.raster.Surface;

/** Erases by copying the whole background, and then draws everything. It remembers nothing of the last frame. */
final class FullRedraw implements EraseWay {
    private final View view;

    FullRedraw(View view) {
        this.view = view;
    }

    @Override
    public int erase() {
        return view.repaint(view.area);
    }

    @Override
    public void drawActors(Actor[] actors, int first, int end) {
        Surface screen = view.screen;
        for (int i = first; i < end; i++) {
            Actor actor = actors[i];
            if (actor.visible) {
                actor.draw(screen);
            }
        }
    }

    @Override
    public void drawMap(MapLayer map) {
        map.draw();
    }
}
