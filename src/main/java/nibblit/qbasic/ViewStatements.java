package nibblit.qbasic;

import nibblit.machine.Machine;
import nibblit.raster.Mode;
import nibblit.raster.Rect;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;

/** Coordinates: STEP, VIEW, WINDOW, PMAP and POINT. */
abstract class ViewStatements extends ScreenStatements {
    ViewStatements(Machine machine) {
        super(machine);
    }

    /** {@code STEP(dx, dy)}: counts from the last point. */
    public static Point step(double dx, double dy) {
        return new Point(dx, dy, true);
    }

    /** {@code (x, y)}, for a statement whose other point has STEP. */
    public static Point at(double x, double y) {
        return new Point(x, y, false);
    }

    /** {@code VIEW}: the viewport is the whole screen again. */
    public void view() {
        Mode mode = video.screen.mode();
        video.requireGraphics();
        viewport.setView(new Rect(0, 0, mode.width(), mode.height()), false, false);
    }

    /** {@code VIEW (x1, y1)-(x2, y2)}: clips drawing, and moves (0, 0) to the viewport's corner. */
    public void view(double x1, double y1, double x2, double y2) {
        view(x1, y1, x2, y2, OMIT, OMIT);
    }

    /** {@code VIEW (x1, y1)-(x2, y2), fill}. */
    public void view(double x1, double y1, double x2, double y2, double fill) {
        view(x1, y1, x2, y2, fill, OMIT);
    }

    /** {@code VIEW (x1, y1)-(x2, y2), fill, border}. */
    public void view(double x1, double y1, double x2, double y2, double fill, double border) {
        setView(corners(x1, y1, x2, y2), fill, border, true);
    }

    /** {@code VIEW SCREEN (x1, y1)-(x2, y2)}: clips drawing, and leaves (0, 0) where it is. */
    public void viewScreen(double x1, double y1, double x2, double y2) {
        viewScreen(x1, y1, x2, y2, OMIT, OMIT);
    }

    /** {@code VIEW SCREEN (x1, y1)-(x2, y2), fill}. */
    public void viewScreen(double x1, double y1, double x2, double y2, double fill) {
        viewScreen(x1, y1, x2, y2, fill, OMIT);
    }

    /** {@code VIEW SCREEN (x1, y1)-(x2, y2), fill, border}. */
    public void viewScreen(double x1, double y1, double x2, double y2, double fill, double border) {
        setView(corners(x1, y1, x2, y2), fill, border, false);
    }

    private Rect corners(double x1, double y1, double x2, double y2) {
        video.requireGraphics();
        Mode mode = video.screen.mode();
        int left = Numbers.within("VIEW's x", Math.min(x1, x2), 0, mode.width() - 1);
        int top = Numbers.within("VIEW's y", Math.min(y1, y2), 0, mode.height() - 1);
        int right = Numbers.within("VIEW's x", Math.max(x1, x2), 0, mode.width() - 1);
        int bottom = Numbers.within("VIEW's y", Math.max(y1, y2), 0, mode.height() - 1);
        if (left == right || top == bottom) {
            throw BasicError.illegal(
                    "VIEW (" + left + "," + top + ")-(" + right + "," + bottom + ") is only one pixel across");
        }
        return new Rect(left, top, right - left + 1, bottom - top + 1);
    }

    private void setView(Rect area, double fill, double border, boolean movesOrigin) {
        if (fill != OMIT) {
            video.whole().fill(area.x(), area.y(), area.width(), area.height(), video.use(fill));
        }
        if (border != OMIT) {
            Shapes.box(video.whole(), area.x() - 1, area.y() - 1, area.right(), area.bottom(), video.use(border));
        }
        viewport.setView(area, true, movesOrigin);
        clock.spend(Work.ofArea(area.width(), area.height()));
    }

    /** {@code WINDOW}: coordinates are pixels again. */
    public void window() {
        video.requireGraphics();
        viewport.resetWindow();
    }

    /** {@code WINDOW (x1, y1)-(x2, y2)}: lays these coordinates over the viewport, with y pointing up. */
    public void window(double x1, double y1, double x2, double y2) {
        video.requireGraphics();
        viewport.setWindow((float) x1, (float) y1, (float) x2, (float) y2, true);
    }

    /** {@code WINDOW SCREEN (x1, y1)-(x2, y2)}: the same, with y pointing down. */
    public void windowScreen(double x1, double y1, double x2, double y2) {
        video.requireGraphics();
        viewport.setWindow((float) x1, (float) y1, (float) x2, (float) y2, false);
    }

    /** {@code PMAP(value, n)}: WINDOW's x (0) or y (1) as a pixel, or a pixel's x (2) or y (3) in WINDOW's terms. */
    public float pmap(double value, int n) {
        return switch (Numbers.within("PMAP's second argument", n, 0, 3)) {
            case 0 -> viewport.physicalX((float) value);
            case 1 -> viewport.physicalY((float) value);
            case 2 -> (float) viewport.worldX(Numbers.integer(value));
            default -> (float) viewport.worldY(Numbers.integer(value));
        };
    }

    /** {@code POINT(n)}: the last point's x (0) or y (1) as a pixel, or its x (2) or y (3) in WINDOW's terms. */
    public float point(int n) {
        int physical = Numbers.within("POINT's argument", n, 0, 3) % 2 == 0
                ? viewport.x - viewport.originX
                : viewport.y - viewport.originY;
        return n < 2 ? physical : (float) (n == 2 ? viewport.worldX(physical) : viewport.worldY(physical));
    }

    /** {@code POINT(x, y)}: a pixel's colour, or -1 outside the viewport. */
    public int point(double x, double y) {
        int column = viewport.originX + viewport.physicalX((float) x);
        int row = viewport.originY + viewport.physicalY((float) y);
        Surface page = video.canvas();
        clock.spend(Work.PIXEL);
        return viewport.bounds.contains(column, row) ? page.pixel(column, row) : -1;
    }
}
