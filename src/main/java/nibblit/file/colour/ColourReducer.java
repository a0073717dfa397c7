package nibblit.file.colour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nibblit.raster.Palette;
import nibblit.raster.colour.Lab;

/**
 * Chooses the few colours that show a picture best. The group of colours with the largest error in CIELAB is split in
 * two until there are too many groups, the closest are merged, and then k-means moves colours to the group that suits them.
 */
final class ColourReducer {
    private static final int MAX_SAMPLES = 1 << 15;

    private record Sample(int rgb, int pixels, Lab lab) {
        double costOfJoining(Sample other) {
            return lab.squaredDistance(other.lab.lightness, other.lab.a, other.lab.b)
                    / (1.0 / pixels + 1.0 / other.pixels);
        }

        float along(int axis) {
            return axis == 0 ? lab.lightness : axis == 1 ? lab.a : lab.b;
        }
    }

    /** Some samples, with the axis along which they spread most, their mean on it and their squared error. */
    private record Group(List<Sample> samples, int axis, double mean, double error) {
        static Group of(List<Sample> samples) {
            Group widest = along(samples, 0);
            for (int axis = 1; axis < 3; axis++) {
                Group group = along(samples, axis);
                widest = group.error > widest.error ? group : widest;
            }
            return widest;
        }

        private static Group along(List<Sample> samples, int axis) {
            double pixels = 0;
            double sum = 0;
            double squares = 0;
            for (Sample sample : samples) {
                double value = sample.along(axis);
                pixels += sample.pixels;
                sum += value * sample.pixels;
                squares += value * value * sample.pixels;
            }
            return new Group(samples, axis, sum / pixels, samples.size() == 1 ? -1 : squares - sum * sum / pixels);
        }
    }

    private ColourReducer() {}

    /** Returns at most {@code count} colours, darkest first. They are the picture's own if it has no more. */
    static Palette best(Bitmap picture, int count) {
        List<Sample> samples = samples(picture);
        if (samples.isEmpty()) {
            return Palette.of(0);
        }
        boolean careful = count <= 64;
        Palette palette = means(careful ? merge(split(samples, 4 * count), count) : split(samples, count));
        // With many groups each is already tight, and a recording cannot wait.
        for (int round = 0; careful && round < 12 && samples.size() > count; round++) {
            ColourMatcher matcher = new ColourMatcher(palette, 1); // No colour comes twice.
            palette = means(samples.stream()
                    .collect(Collectors.groupingBy(sample -> matcher.nearest(sample.rgb)))
                    .values());
        }
        return palette;
    }

    /** Counts the opaque colours, ignoring as few of their low bits as keeps the list short. */
    private static List<Sample> samples(Bitmap picture) {
        int area = picture.width() * picture.height();
        for (int droppedBits = 0; ; droppedBits++) {
            int kept = (255 << droppedBits & 255) * 0x010101;
            ColourSet seen = new ColourSet(MAX_SAMPLES);
            int[] pixels = new int[MAX_SAMPLES];
            int at = 0;
            for (; at < area; at++) {
                int argb = picture.argbAt(at);
                if (Bitmap.isOpaque(argb)) {
                    int number = seen.add(argb & kept);
                    if (number < 0) {
                        break;
                    }
                    pixels[number]++;
                }
            }
            if (at == area) {
                List<Sample> samples = new ArrayList<>();
                for (int colour : seen.toArray()) {
                    // The top bits stand in for the dropped ones, so that black and white stay what they are.
                    int rgb = colour | (colour >> (8 - droppedBits) & ~kept & 0xffffff);
                    samples.add(new Sample(rgb, pixels[samples.size()], new Lab().set(rgb)));
                }
                return samples;
            }
        }
    }

    private static List<List<Sample>> split(List<Sample> samples, int count) {
        List<Group> groups = new ArrayList<>(List.of(Group.of(samples)));
        while (groups.size() < Math.min(count, samples.size())) {
            Group worst = Collections.max(groups, Comparator.comparingDouble(Group::error));
            groups.removeIf(group -> group.samples == worst.samples);
            Map<Boolean, List<Sample>> halves = worst.samples.stream()
                    .collect(Collectors.partitioningBy(sample -> sample.along(worst.axis) < worst.mean));
            halves.values().forEach(half -> groups.add(Group.of(half)));
        }
        return groups.stream().map(Group::samples).toList();
    }

    /** A split can cut through a cluster, which k-means never mends. So there are too many, and the closest are joined. */
    private static List<List<Sample>> merge(List<List<Sample>> split, int count) {
        List<List<Sample>> groups = new ArrayList<>(split);
        List<Sample> centres =
                new ArrayList<>(split.stream().map(ColourReducer::centre).toList());
        while (groups.size() > count) {
            int kept = 0;
            int absorbed = 1;
            for (int i = 0; i < centres.size(); i++) {
                for (int j = i + 1; j < centres.size(); j++) {
                    if (centres.get(i).costOfJoining(centres.get(j))
                            < centres.get(kept).costOfJoining(centres.get(absorbed))) {
                        kept = i;
                        absorbed = j;
                    }
                }
            }
            centres.remove(absorbed);
            groups.set(
                    kept,
                    Stream.concat(groups.remove(absorbed).stream(), groups.get(kept).stream())
                            .toList());
            centres.set(kept, centre(groups.get(kept)));
        }
        return groups;
    }

    private static Sample centre(List<Sample> group) {
        int rgb = mean(group);
        return new Sample(rgb, group.stream().mapToInt(Sample::pixels).sum(), new Lab().set(rgb));
    }

    private static Palette means(Collection<List<Sample>> groups) {
        Lab lab = new Lab();
        long[] byLightness = groups.stream()
                .mapToInt(ColourReducer::mean)
                .mapToLong(rgb -> (long) (lab.set(rgb).lightness * 1000) << 24 | rgb)
                .sorted()
                .toArray();
        return Palette.of(Arrays.stream(byLightness).mapToInt(key -> (int) key).toArray());
    }

    private static int mean(List<Sample> group) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            long pixels = 0;
            long sum = 0;
            for (Sample sample : group) {
                pixels += sample.pixels;
                sum += (long) (sample.rgb >> shift & 255) * sample.pixels;
            }
            rgb |= (int) ((sum + pixels / 2) / pixels) << shift;
        }
        return rgb;
    }
}
