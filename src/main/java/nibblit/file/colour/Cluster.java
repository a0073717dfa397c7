package nibblit.file.colour;

import static nibblit.raster.colour.ColourSpace.AXES;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import nibblit.raster.colour.ColourSpace;

/** One or more samples that one colour of a palette is to stand for. */
final class Cluster {
    private final List<Sample> samples;
    private final double weight;
    private final long centre;

    /** The weighted squared error along each axis. */
    private final double[] errors = new double[AXES];

    Cluster(List<Sample> samples) {
        this.samples = samples;
        double total = 0;
        double[] sums = new double[AXES];
        for (Sample sample : samples) {
            total += sample.weight();
            for (int axis = 0; axis < AXES; axis++) {
                sums[axis] += sample.weight() * sample.along(axis);
            }
        }
        weight = total;
        centre = ColourSpace.point(mean(sums[0]), mean(sums[1]), mean(sums[2]));
        for (Sample sample : samples) {
            for (int axis = 0; axis < AXES; axis++) {
                double offset = sample.along(axis) - ColourSpace.coordinate(centre, axis);
                errors[axis] += sample.weight() * offset * offset;
            }
        }
    }

    private int mean(double sum) {
        return (int) Math.floor(sum / weight + 0.5);
    }

    long centre() {
        return centre;
    }

    /** It is 0 only for a single colour. */
    double error() {
        return errors[0] + errors[1] + errors[2];
    }

    /**
     * Returns one of the colours, as a mean is muddier than what the artist chose. It is near the centre, unless one a
     * little further off leaves much more of the picture unchanged.
     */
    int typical() {
        return Collections.min(
                        samples,
                        Comparator.comparingDouble(
                                sample -> (error() + costOfMoving(sample.point())) * (weight - sample.weight())))
                .rgb();
    }

    /** Cuts two or more colours through the centre, across the axis along which they spread most. */
    List<Cluster> halves() {
        int axis = errors[0] >= Math.max(errors[1], errors[2]) ? 0 : errors[1] >= errors[2] ? 1 : 2;
        int middle = ColourSpace.coordinate(centre, axis);
        // A heavy colour at one end may pull the centre onto itself.
        int cut = samples.stream().anyMatch(sample -> sample.along(axis) < middle) ? middle : middle + 1;
        List<Sample> below = new ArrayList<>();
        List<Sample> above = new ArrayList<>();
        for (Sample sample : samples) {
            (sample.along(axis) < cut ? below : above).add(sample);
        }
        return List.of(new Cluster(below), new Cluster(above));
    }

    Cluster joined(Cluster other) {
        List<Sample> both = new ArrayList<>(samples);
        both.addAll(other.samples);
        return new Cluster(both);
    }

    /** Returns by how much the error grows if the two become one. */
    double costOfJoining(Cluster other) {
        return costOfMoving(other.centre) * other.weight / (weight + other.weight);
    }

    /** Returns by how much the error grows if {@code point} stands for these colours. */
    double costOfMoving(long point) {
        return weight * (double) ColourSpace.squaredDistance(centre, point);
    }
}
