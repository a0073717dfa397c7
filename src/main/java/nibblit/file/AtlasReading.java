package nibblit.file;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nibblit.file.AtlasTimelines.Counting;
import nibblit.file.AtlasTimelines.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Decides how to take a file's tags: as Aseprite means them, on the timelines that the frames' names give, or as places
 * in the list, which is how other tools, scripts and people write them.
 */
final class AtlasReading {
    private static final List<Counting> COUNTINGS = List.of(
            new Counting(Origin.TIMELINE, 0),
            new Counting(Origin.TAG, 0),
            new Counting(Origin.TIMELINE, 1),
            new Counting(Origin.TAG, 1));

    private static final Counting UNCOUNTED = new Counting(Origin.NONE, 0);

    private final List<AtlasFrame> frames;
    private final List<AtlasTag> tags;
    private final AtlasExporter exporter;
    private final AtlasNumbers numbers;
    private final AtlasNames names;
    private final boolean standard;
    private final int reach;

    private AtlasReading(List<AtlasFrame> frames, List<AtlasTag> tags, AtlasLayers layers, AtlasExporter exporter) {
        this.frames = frames;
        this.tags = tags;
        this.exporter = exporter;
        numbers = new AtlasNumbers(frames, tags);
        names = new AtlasNames(frames, tags, layers);
        standard = numbers.areStandard();
        reach = AtlasTag.reach(tags);
    }

    static AtlasPlan plan(List<AtlasFrame> frames, List<AtlasTag> tags, AtlasLayers layers, AtlasExporter exporter) {
        return new AtlasReading(frames, tags, layers, exporter).plan();
    }

    private AtlasPlan plan() {
        if (frames.stream().anyMatch(AtlasFrame::gridCell)) {
            return list().doubting(AtlasDoubt.GRID);
        }
        if (!standard && !exporter.mayBeAseprite()) {
            return list();
        }
        List<AtlasLabel> numbered = names.withLayers(numbers, numbers::withNumbers);
        AtlasPlan plan = byTagsInNames(numbered);
        if (plan == null) {
            // The numbers may be part of the tags' names.
            plan = byTagsInNames(names.withLayers(numbers, plain -> plain));
        }
        if (plan != null) {
            return plan;
        }
        plan = byNumbers(numbered);
        // Runs that are named for tags, but do not fit them, are not sprites either.
        boolean misfits = !standard && plan.timelines.size() > 1 && names.haveTagsAndTitles(numbered);
        return misfits ? plan.doubting(AtlasDoubt.SAME_NAMES) : plan;
    }

    private AtlasPlan list() {
        return AtlasPlan.ofList(frames.size(), tags);
    }

    private @Nullable AtlasPlan byTagsInNames(List<AtlasLabel> untagged) {
        List<AtlasLabel> labels = names.withTags(untagged);
        if (labels.isEmpty()) {
            return null;
        }
        if (mayCountPlaces(labels) && tagsSpanTheirFrames(labels)) {
            return list();
        }
        List<Counting> countings = new ArrayList<>(gapsAreClosed(labels) ? List.of(UNCOUNTED) : COUNTINGS);
        if (standard && frames.stream().anyMatch(frame -> frame.name().contains(" #"))) {
            countings.sort(Comparator.comparing(counting -> counting.origin() != Origin.TAG));
        }
        for (Counting counting : countings) {
            AtlasTimelines timelines = new AtlasTimelines(frames, tags, labels, counting, standard);
            if (timelines.deal(names)) {
                return plan(timelines, labels);
            }
        }
        return null;
    }

    private AtlasPlan byNumbers(List<AtlasLabel> labels) {
        if (gapsAreClosed(labels)) {
            return plan(labels, UNCOUNTED);
        }
        int least = AtlasNumbers.least(labels);
        int greatest = labels.stream().mapToInt(AtlasLabel::number).max().orElseThrow();
        long different = labels.stream().map(AtlasLabel::number).distinct().count();
        boolean unbroken = different == greatest - least + 1;
        boolean fitsFromLeast = reach <= greatest - least + 1;
        if (least == 0 || (tags.isEmpty() && standard)) {
            return plan(labels, new Counting(Origin.TIMELINE, 0));
        }
        // Either the format counts from more than 0, or Ignore Empty has dropped the first frames.
        if (standard ? unbroken && reach == different : fitsFromLeast) {
            return plan(labels, new Counting(Origin.TIMELINE, least));
        }
        AtlasPlan fromZero = plan(labels, new Counting(Origin.TIMELINE, 0));
        boolean sure = standard ? !(least == 1 && unbroken && fitsFromLeast) : least > 1 && reach == greatest + 1;
        return sure ? fromZero : fromZero.doubting(AtlasDoubt.FIRST_NUMBER);
    }

    private AtlasPlan plan(List<AtlasLabel> labels, Counting counting) {
        AtlasTimelines timelines = new AtlasTimelines(frames, tags, labels, counting, standard);
        timelines.deal(names);
        return plan(timelines, labels);
    }

    private AtlasPlan plan(AtlasTimelines timelines, List<AtlasLabel> labels) {
        boolean regular = areRegular(timelines.all, labels);
        return mayCountPlaces(labels) && timelines.taggedFramesKeepPlaces() && countsPlaces(timelines, labels, regular)
                ? list()
                : AtlasPlan.of(timelines, labels, tags, names, regular);
    }

    /** A layer that has no cel in a frame never moved the tags. */
    private boolean gapsAreClosed(List<AtlasLabel> labels) {
        if (!(exporter.closesGaps() || exporter.mayCloseGaps())
                || labels.stream().anyMatch(AtlasLabel::hasLayer)) {
            return false;
        }
        AtlasTimelines closed = new AtlasTimelines(frames, tags, labels, UNCOUNTED, standard);
        return closed.deal(names) && (exporter.closesGaps() ? reach <= longest(closed.all) : endTogether(closed));
    }

    private boolean endTogether(AtlasTimelines closed) {
        return closed.all.size() == 1 && reach == frames.size() && closed.taggedFramesKeepPlaces();
    }

    private static int longest(List<AtlasTimeline> timelines) {
        return timelines.stream().mapToInt(AtlasTimeline::length).max().orElseThrow();
    }

    private boolean mayCountPlaces(List<AtlasLabel> labels) {
        return reach <= frames.size() && labels.stream().noneMatch(AtlasLabel::hasLayer);
    }

    /** Tells whether each tag runs from the first to the last place at which a frame is named for it. */
    private boolean tagsSpanTheirFrames(List<AtlasLabel> labels) {
        Map<Integer, Integer> first = new HashMap<>();
        Map<Integer, Integer> last = new HashMap<>();
        for (int place = 0; place < labels.size(); place++) {
            first.putIfAbsent(labels.get(place).tag(), place);
            last.put(labels.get(place).tag(), place);
        }
        return IntStream.range(0, tags.size())
                .allMatch(tag -> first.getOrDefault(tag, -1) == tags.get(tag).from()
                        && last.getOrDefault(tag, -1) == tags.get(tag).to());
    }

    /** Tells whether one format could have made all the names. */
    private boolean areRegular(List<AtlasTimeline> timelines, List<AtlasLabel> labels) {
        if (standard || labels.stream().anyMatch(label -> label.hasTag() || label.hasLayer())) {
            return true;
        }
        if (labels.stream().noneMatch(AtlasLabel::hasNumber)) {
            return timelines.size() < frames.size()
                    || frames.stream().anyMatch(frame -> frame.name().contains(".ase"));
        }
        long times = timelines.stream().mapToLong(AtlasTimeline::length).sum();
        return reach > frames.size() || times <= 2L * frames.size();
    }

    private boolean countsPlaces(AtlasTimelines timelines, List<AtlasLabel> labels, boolean regular) {
        if (!regular && (timelines.all.size() == 1 || !names.tagsStartAnew())) {
            return true;
        }
        if (timelines.all.size() == 1) {
            // Numbers that skip, under tags that end just where the list does, are only names.
            return !standard && reach == frames.size() && AtlasNumbers.least(labels) > 0;
        }
        if (!names.tagsStartAnew() && numbersRestartWithTags(labels)) {
            return true;
        }
        boolean oneTitle = timelines.haveOneTitle();
        if (oneTitle && reach == frames.size() && labels.stream().distinct().count() == labels.size()) {
            // Numbers that go back without ever repeating were put in this order on purpose.
            return true;
        }
        boolean tagsMoveOn = reach == frames.size() || !(oneTitle || names.tagsOverlap());
        return reach > longest(timelines.all) && (!regular || (tagsMoveOn && tagsRespectRuns(timelines.all)));
    }

    /** Tells whether each tag, taken as places, lies within one run of names or, in a custom format, spans whole runs. */
    private boolean tagsRespectRuns(List<AtlasTimeline> runs) {
        TreeMap<Integer, Integer> ends = new TreeMap<>();
        int place = 0;
        for (AtlasTimeline run : runs) {
            int count = run.places.values().stream().mapToInt(List::size).sum();
            ends.put(place, place + count - 1);
            place += count;
        }
        return tags.stream()
                .allMatch(tag -> tag.to() <= ends.floorEntry(tag.from()).getValue()
                        || (!standard
                                && ends.containsKey(tag.from())
                                && ends.floorEntry(tag.to()).getValue() == tag.to()));
    }

    /** Tells whether the numbers are what {tagframe} gives one whole sprite: from its tag's start, or else from 0. */
    private boolean numbersRestartWithTags(List<AtlasLabel> labels) {
        Map<Integer, Integer> endByStart = new HashMap<>();
        tags.forEach(tag -> endByStart.merge(tag.from(), tag.to(), Math::max));
        endByStart.put(0, labels.size());
        AtlasLabel first = labels.get(0);
        String title = first.title();
        return IntStream.range(0, labels.size()).allMatch(place -> {
            AtlasLabel label = labels.get(place);
            int start = place - (label.number() - first.number());
            return label.hasNumber() && label.title().equals(title) && place <= endByStart.getOrDefault(start, -1);
        });
    }
}
