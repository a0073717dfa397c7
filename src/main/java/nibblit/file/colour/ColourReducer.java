package nibblit.file.colour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nibblit.raster.colour.ColourSearch;
import nibblit.raster.colour.ColourSpace;

/**
 * Chooses the few colours that show some samples best, beside others that are fixed. The cluster with the largest error
 * is split until there are too many, the closest are joined, and then k-means moves colours to the one that suits them.
 */
final class ColourReducer {
    /** With more colours than this each cluster is tight as it is split off, and a recording cannot wait. */
    private static final int MOST_TO_REFINE = 64;

    private static final int ROUNDS = 12;

    /** Black and white leave at least so many places to the other colours. */
    private static final int LEAST_FREE = 2;

    /** Within this distance a colour passes for black or for white. */
    private static final long LIKENESS = 10L * ColourSpace.UNIT;

    private final List<Sample> samples;
    private final long[] fixed;

    private ColourReducer(List<Sample> samples, int[] fixedRgb) {
        Set<Integer> served = IntStream.of(fixedRgb).boxed().collect(Collectors.toSet());
        this.samples = samples.stream()
                .filter(sample -> !served.contains(sample.rgb()))
                .toList();
        fixed = IntStream.of(fixedRgb).mapToLong(ColourSpace::pointOf).toArray();
    }

    /** Returns {@code count} of the samples' colours that are not pinned, or all if they are fewer, darkest first. */
    static int[] best(List<Sample> samples, int[] pinnedRgb, int count) {
        int[] ends = Stream.of(0x000000, 0xffffff)
                .flatMap(end -> passingFor(end, samples, pinnedRgb).stream())
                .limit(Math.max(0, count - LEAST_FREE))
                .mapToInt(Sample::rgb)
                .toArray();
        int[] fixedRgb =
                IntStream.concat(IntStream.of(pinnedRgb), IntStream.of(ends)).toArray();
        return IntStream.concat(IntStream.of(ends), new ColourReducer(samples, fixedRgb).choose(count - ends.length))
                .boxed()
                .sorted(Comparator.comparingLong(ColourSpace::pointOf))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /**
     * Returns black or white itself, or else the weightiest colour like it, unless such a colour is pinned. Outlines,
     * eyes and text have few pixels, and would be lost among their neighbours.
     */
    private static Optional<Sample> passingFor(int end, List<Sample> samples, int[] pinnedRgb) {
        long point = ColourSpace.pointOf(end);
        if (IntStream.of(pinnedRgb).anyMatch(rgb -> areAlike(point, ColourSpace.pointOf(rgb)))) {
            return Optional.empty();
        }
        return samples.stream()
                .filter(sample -> areAlike(point, sample.point()))
                .reduce((best, next) ->
                        best.rgb() != end && (next.rgb() == end || next.weight() > best.weight()) ? next : best);
    }

    private static boolean areAlike(long point, long other) {
        return ColourSpace.squaredDistance(point, other) <= LIKENESS * LIKENESS;
    }

    private IntStream choose(int count) {
        if (count == 0 || samples.size() <= count) {
            return samples.stream().limit(count).mapToInt(Sample::rgb);
        }
        List<Cluster> clusters = new ArrayList<>(List.of(new Cluster(samples)));
        if (count <= MOST_TO_REFINE) {
            // A split can cut through a natural cluster, which k-means never mends. So make too many, and join some.
            split(clusters, Math.min(4 * MOST_TO_REFINE, 4 * (count + fixed.length)));
            while (clusters.size() > count) {
                dropOne(clusters);
            }
            for (int round = 0; round < ROUNDS; round++) {
                List<Cluster> moved = regrouped(clusters);
                if (moved.size() < count) {
                    break; // A place would go unused.
                }
                clusters = moved;
            }
        } else {
            split(clusters, count);
        }
        return clusters.stream().mapToInt(Cluster::typical);
    }

    private void split(List<Cluster> clusters, int count) {
        while (clusters.size() < Math.min(count, samples.size())) {
            Cluster worst = Collections.max(clusters, Comparator.comparingDouble(Cluster::error));
            clusters.remove(worst);
            clusters.addAll(worst.halves());
        }
    }

    /** Joins two clusters, or leaves one to a fixed colour, whichever adds the least error. */
    private void dropOne(List<Cluster> clusters) {
        double least = Double.MAX_VALUE;
        int dropped = 0;
        int heir = -1;
        for (int at = 0; at < clusters.size(); at++) {
            Cluster cluster = clusters.get(at);
            // Below 0 are the fixed colours.
            for (int other = -fixed.length; other < at; other++) {
                double cost = other < 0
                        ? cluster.costOfMoving(fixed[fixed.length + other])
                        : cluster.costOfJoining(clusters.get(other));
                if (cost < least) {
                    least = cost;
                    dropped = at;
                    heir = other;
                }
            }
        }
        Cluster gone = clusters.remove(dropped);
        if (heir >= 0) {
            clusters.set(heir, clusters.get(heir).joined(gone));
        }
    }

    /** Gives each sample to the nearest centre. One that is nearer to a fixed colour needs no cluster. */
    private List<Cluster> regrouped(List<Cluster> clusters) {
        long[] centres = LongStream.concat(clusters.stream().mapToLong(Cluster::centre), Arrays.stream(fixed))
                .toArray();
        ColourSearch search = new ColourSearch(centres);
        List<List<Sample>> members = new ArrayList<>();
        while (members.size() < centres.length) {
            members.add(new ArrayList<>());
        }
        for (Sample sample : samples) {
            members.get(search.nearest(sample.point())).add(sample);
        }
        return members.subList(0, clusters.size()).stream()
                .filter(group -> !group.isEmpty())
                .map(Cluster::new)
                .toList();
    }
}
