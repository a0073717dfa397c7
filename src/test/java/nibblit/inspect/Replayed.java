package nibblit.inspect;

import java.util.List;
import java.util.function.BiConsumer;
import nibblit.raster.Surface;

/** Lays a capture's steps over its start, as the page does. */
public final class Replayed {
    private Replayed() {}

    public static Surface lastStep(Capture capture) {
        return eachStep(capture, (step, before) -> {}).get(capture.shown);
    }

    /** Hands over each step with every surface as it is just before, and returns them as they end. */
    static List<Surface> eachStep(Capture capture, BiConsumer<Step, List<Surface>> check) {
        List<Surface> surfaces = capture.starts.stream()
                .map(start -> Surface.of(start.width(), start.height(), start.depth(), start.pixels()))
                .toList();
        for (Step step : capture.steps) {
            check.accept(step, surfaces);
            for (int y = step.area().y(); y < step.area().bottom(); y++) {
                for (int x = step.area().x(); x < step.area().right(); x++) {
                    if (step.reaches(x, y)) {
                        surfaces.get(step.layer()).setPixel(x, y, step.result()[step.offset(x, y)]);
                    }
                }
            }
        }
        return surfaces;
    }
}
