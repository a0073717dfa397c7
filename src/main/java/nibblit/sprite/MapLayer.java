package nibblit.sprite;

/** A {@link TileMap} that a {@link SpriteManager} draws among its actors. */
public final class MapLayer {
    private final View view;
    private final TileMap map;
    private final int layer;
    private int x;
    private int y;
    private double parallaxX = 1;
    private double parallaxY = 1;
    private boolean removed;
    private int drawnVersion;

    MapLayer(View view, TileMap map, int layer) {
        this.view = view;
        this.map = map;
        this.layer = layer;
        view.markAll();
    }

    /** Returns the map. Changes to it show at the next draw. */
    public TileMap map() {
        return map;
    }

    /** Returns the layer. */
    public int layer() {
        return layer;
    }

    /** Puts the map's top left corner at a place in the world. It starts at (0, 0). */
    public void moveTo(int x, int y) {
        if (x != this.x || y != this.y) {
            this.x = x;
            this.y = y;
            view.markAll();
        }
    }

    /** Sets how far it moves for each pixel that the camera does: 1 with the actors, less for distance, 0 not at all. */
    public void setParallax(double across, double down) {
        parallaxX = across;
        parallaxY = down;
        view.markAll();
    }

    /** Takes it away for good. */
    public void remove() {
        removed = true;
        view.markAll();
    }

    boolean isRemoved() {
        return removed;
    }

    void beginFrame() {
        if (drawnVersion != map.version) {
            drawnVersion = map.version;
            view.markAll();
        }
    }

    /** Draws the tiles that reach into the screen's clip. */
    void draw() {
        long screenX = (long) x + view.viewport.x() - View.scrolled(view.cameraX, parallaxX);
        long screenY = (long) y + view.viewport.y() - View.scrolled(view.cameraY, parallaxY);
        map.drawAt(view.screen, screenX, screenY);
    }
}
