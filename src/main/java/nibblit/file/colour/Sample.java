package nibblit.file.colour;

import nibblit.raster.colour.ColourSpace;

/** A colour, its point in the {@link ColourSpace}, and how much it matters. */
record Sample(int rgb, long point, double weight) {
    Sample(int rgb, double weight) {
        this(rgb, ColourSpace.pointOf(rgb), weight);
    }

    int along(int axis) {
        return ColourSpace.coordinate(point, axis);
    }
}
