package nibblit.inspect;

import nibblit.raster.Rect;
import nibblit.raster.Surface;

/** Lays a capture's steps over its start, as the page does. */
public final class Replayed {
    private Replayed() {}

    public static Surface lastStep(Capture capture) {
        Surface surface = capture.starts.get(capture.shown).copy();
        for (Step step : capture.steps) {
            if (step.layer() == capture.shown) {
                Rect area = step.area();
                surface.setPixels(area.x(), area.y(), area.width(), area.height(), step.result(), 0, area.width());
            }
        }
        return surface;
    }
}
