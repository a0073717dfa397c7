package nibblit.qbasic;

import nibblit.raster.Mode;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/** VIEW, WINDOW and the last point: how a statement's coordinates become pixels of the page. */
final class Viewport {
    Rect bounds = new Rect(0, 0, 1, 1);
    /** Whether VIEW has set the bounds. */
    boolean confined;
    /** The last point, as a pixel of the page. */
    int x;

    int y;
    /** Where physical (0, 0) is on the page. */
    int originX;

    int originY;
    private @Nullable World world;
    private double scaleX = 1;
    private double scaleY = 1;
    private double offsetX;
    private double offsetY;

    private record World(double left, double top, double right, double bottom) {}

    void reset(Mode mode) {
        world = null;
        setView(new Rect(0, 0, mode.width(), mode.height()), false, false);
    }

    void setView(Rect newBounds, boolean nowConfined, boolean movesOrigin) {
        bounds = newBounds;
        confined = nowConfined;
        originX = movesOrigin ? bounds.x() : 0;
        originY = movesOrigin ? bounds.y() : 0;
        fitWorld();
        centre();
    }

    void setWindow(float x1, float y1, float x2, float y2, boolean yPointsUp) {
        if (x1 == x2 || y1 == y2 || !Float.isFinite(x1 - x2) || !Float.isFinite(y1 - y2)) {
            throw BasicError.illegal("WINDOW (" + Numbers.brief(x1) + "," + Numbers.brief(y1) + ")-("
                    + Numbers.brief(x2) + "," + Numbers.brief(y2) + ") has no area");
        }
        double low = Math.min(y1, y2);
        double high = Math.max(y1, y2);
        world = new World(Math.min(x1, x2), yPointsUp ? high : low, Math.max(x1, x2), yPointsUp ? low : high);
        fitWorld();
    }

    void resetWindow() {
        world = null;
        fitWorld();
    }

    private void fitWorld() {
        scaleX = world == null ? 1 : (bounds.width() - 1) / (world.right - world.left);
        scaleY = world == null ? 1 : (bounds.height() - 1) / (world.bottom - world.top);
        offsetX = world == null ? 0 : bounds.x() - originX - world.left * scaleX;
        offsetY = world == null ? 0 : bounds.y() - originY - world.top * scaleY;
    }

    void centre() {
        x = bounds.x() + (bounds.width() + 1) / 2;
        y = bounds.y() + (bounds.height() + 1) / 2;
    }

    boolean yPointsUp() {
        return scaleY < 0;
    }

    /** Makes a point the last one. QBasic's coordinates are single precision. */
    void moveTo(double worldX, double worldY) {
        int column = physicalX((float) worldX);
        y = originY + physicalY((float) worldY);
        x = originX + column;
    }

    void moveTo(Point point) {
        if (!point.step()) {
            moveTo(point.x(), point.y());
        } else if (world == null) {
            moveTo(x - originX + Math.rint((float) point.x()), y - originY + Math.rint((float) point.y()));
        } else {
            int column = physicalX(worldX(x - originX) + (float) point.x());
            y = originY + physicalY(worldY(y - originY) + (float) point.y());
            x = originX + column;
        }
    }

    int physicalX(double worldX) {
        return Numbers.integer(world == null ? worldX : offsetX + worldX * scaleX);
    }

    int physicalY(double worldY) {
        return Numbers.integer(world == null ? worldY : offsetY + worldY * scaleY);
    }

    int physicalRadius(double radius) {
        return Numbers.integer((float) radius * scaleX);
    }

    double worldX(int physicalX) {
        return (physicalX - offsetX) / scaleX;
    }

    double worldY(int physicalY) {
        return (physicalY - offsetY) / scaleY;
    }

    void requireInside(String statement, int left, int top, int width, int height) {
        if (left < bounds.x() || top < bounds.y() || left + width > bounds.right() || top + height > bounds.bottom()) {
            throw BasicError.illegal(statement + " of " + width + "x" + height + " pixels at (" + (left - originX) + ","
                    + (top - originY) + ") does not fit on the " + bounds.width() + "x" + bounds.height()
                    + (confined ? " viewport" : " screen"));
        }
    }
}
