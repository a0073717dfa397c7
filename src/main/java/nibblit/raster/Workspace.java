package nibblit.raster;

import nibblit.raster.clip.Area;
import nibblit.raster.kernel.Kernels;
import org.jspecify.annotations.Nullable;

/**
 * The memory that drawing on one surface needs, each part made on first use and kept, so that a steady frame allocates
 * nothing. What is in it means nothing from one operation to the next.
 */
final class Workspace {
    final byte[] colourTable = new byte[256];

    private final Surface surface;
    private byte[] rows = {};
    private @Nullable Stretch stretch;
    private @Nullable Spans spans;
    private @Nullable Rotator rotator;
    private @Nullable Ellipse ellipse;
    private @Nullable Flood flood;
    private @Nullable Polygons polygons;
    private @Nullable Texturer texturer;
    private @Nullable TexturedTriangle triangle;
    private @Nullable Surface twin;

    Workspace(Surface surface) {
        this.surface = surface;
    }

    /** Returns room for the pixels of an area, and the kernels' slack. */
    byte[] rows(long area) {
        if (rows.length < Area.size(area) + Kernels.SLACK) {
            // A zoom asks for a little more in every frame.
            rows = new byte[Math.min(2 * Area.size(area), Area.size(surface.bounds())) + Kernels.SLACK];
        }
        return rows;
    }

    /** Returns a surface of the same size, for {@link Footprints}. */
    Surface twin() {
        if (twin == null) {
            twin = new Surface(surface.width(), surface.height(), 1);
        }
        return twin;
    }

    Stretch stretch() {
        if (stretch == null) {
            stretch = new Stretch(surface);
        }
        return stretch;
    }

    Spans spans() {
        if (spans == null) {
            spans = new Spans(surface);
        }
        return spans;
    }

    Rotator rotator() {
        if (rotator == null) {
            rotator = new Rotator(surface, spans());
        }
        return rotator;
    }

    Ellipse ellipse() {
        if (ellipse == null) {
            ellipse = new Ellipse(surface, spans());
        }
        return ellipse;
    }

    Flood flood() {
        if (flood == null) {
            flood = new Flood(surface);
        }
        return flood;
    }

    Polygons polygons() {
        if (polygons == null) {
            polygons = new Polygons(surface, spans());
        }
        return polygons;
    }

    Texturer texturer() {
        if (texturer == null) {
            texturer = new Texturer(surface, spans());
        }
        return texturer;
    }

    TexturedTriangle triangle() {
        if (triangle == null) {
            triangle = new TexturedTriangle(surface, spans(), texturer());
        }
        return triangle;
    }
}
