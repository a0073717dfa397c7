package nibblit.file;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Deals the list of frames back into the timelines that it was exported from. Aseprite writes sprite after sprite; in
 * each, tag after tag if it splits them; in each, layer after layer if it splits them; and then the frames in order.
 */
final class AtlasTimelines {
    /** Where the numbers in the names count from. */
    enum Origin {
        TIMELINE,
        TAG,
        /** There are no numbers, or the tags pay them no heed. */
        NONE
    }

    /** One way to take the numbers. {@code base} is the number of a first frame. */
    record Counting(Origin origin, int base) {}

    final List<AtlasTimeline> all = new ArrayList<>();

    /** For each tag, the place in {@link #all} of the timeline whose frames are named for it, or NONE. */
    final int[] owners;

    private final List<AtlasFrame> frames;
    private final List<AtlasTag> tags;
    private final List<AtlasLabel> labels;
    private final Counting counting;
    private final boolean standard;
    private final Map<Integer, Deque<Integer>> unusedByName = new HashMap<>();
    private boolean taggedFramesKeepPlaces = true;
    private boolean namesComeAgain;
    private Progress progress = new Progress(new AtlasTimeline("", false));

    private record Run(int tag, String layer) {}

    /** How far the newest timeline has come. */
    private static final class Progress {
        final AtlasTimeline timeline;
        final Map<String, Integer> timeByLayer = new HashMap<>();
        final Map<Run, Integer> timeByRun = new HashMap<>();
        final Map<Integer, Integer> tagByName = new HashMap<>();
        final Map<Integer, Integer> tagByTime = new HashMap<>();

        Progress(AtlasTimeline timeline) {
            this.timeline = timeline;
        }
    }

    AtlasTimelines(
            List<AtlasFrame> frames,
            List<AtlasTag> tags,
            List<AtlasLabel> labels,
            Counting counting,
            boolean standard) {
        this.frames = frames;
        this.tags = tags;
        this.labels = labels;
        this.counting = counting;
        this.standard = standard;
        owners = new int[tags.size()];
        Arrays.fill(owners, AtlasLabel.NONE);
    }

    /** Returns false if a frame is named for a tag that, counted this way, it cannot be in. */
    boolean deal(AtlasNames names) {
        for (int tag = 0; tag < tags.size(); tag++) {
            unusedByName
                    .computeIfAbsent(names.firstNamesake(tag), any -> new ArrayDeque<>(1))
                    .add(tag);
        }
        for (int place = 0; place < frames.size(); place++) {
            AtlasLabel label = labels.get(place);
            if (isOtherSprite(place)) {
                startTimeline(label);
            }
            if (!label.hasTag()) {
                addUntagged(place, label);
            } else if (!addTagged(place, label)) {
                return false;
            }
        }
        all.removeIf(timeline -> timeline.places.isEmpty());
        return true;
    }

    /** Tells whether each frame that is named for a tag has its time as its place in the list. */
    boolean taggedFramesKeepPlaces() {
        return taggedFramesKeepPlaces;
    }

    /** Tells whether a tag's frames come more than once, with no layer in their names to say why. */
    boolean namesComeAgain() {
        return namesComeAgain;
    }

    boolean haveOneTitle() {
        return all.stream().allMatch(timeline -> timeline.title.equals(all.get(0).title));
    }

    private boolean isOtherSprite(int place) {
        AtlasLabel label = labels.get(place);
        String title = label.title();
        // A tag's name may take in the title, which the untagged frames between the layers' tags still show.
        boolean titleInTag = label.hasLayer() && !standard && (title.isEmpty() || progress.timeline.title.isEmpty());
        if (place == 0 || !(titleInTag || title.equals(progress.timeline.title))) {
            return true;
        }
        // Files from other tools have frames of many sizes in one run, which their numbers or tags hold together.
        boolean heldTogether = !label.hasLayer() && (label.hasNumber() || label.hasTag());
        return !heldTogether && !frames.get(place).isSizeOf(frames.get(place - 1));
    }

    private void startTimeline(AtlasLabel label) {
        if (!all.isEmpty() && progress.timeline.places.isEmpty()) {
            all.remove(all.size() - 1);
        }
        progress = new Progress(new AtlasTimeline(label.title(), isCounted(label)));
        all.add(progress.timeline);
    }

    private boolean isCounted(AtlasLabel label) {
        return counting.origin != Origin.NONE && label.hasNumber();
    }

    private int lastTime(AtlasLabel label) {
        return progress.timeByLayer.getOrDefault(label.layer(), -1);
    }

    /** Layers in different groups may have one name, so under one title a layer may come round again. */
    private boolean mayRepeatLayer(AtlasLabel label) {
        return label.hasLayer() && !progress.timeline.title.isEmpty();
    }

    private void addUntagged(int place, AtlasLabel label) {
        if (goesBack(place, label) && !mayRepeatLayer(label)) {
            startTimeline(label);
        }
        boolean loneFrame = standard && !label.hasNumber();
        int time = isCounted(label) ? label.number() - counting.base : loneFrame ? 0 : lastTime(label) + 1;
        progress.timeline.add(time, place);
        progress.timeByLayer.put(label.layer(), time);
    }

    private boolean goesBack(int place, AtlasLabel label) {
        if (lastTime(label) < 0 || !label.hasNumber()) {
            return lastTime(label) >= 0 && standard;
        }
        if (!isCounted(label)) {
            return label.number() <= labels.get(place - 1).number();
        }
        int time = label.number() - counting.base;
        // A tool that sorts a hash's keys puts 10 before 2.
        return standard ? progress.timeline.places.containsKey(time) : time <= lastTime(label);
    }

    private boolean addTagged(int place, AtlasLabel label) {
        Integer current = progress.tagByName.get(label.tag());
        if (current != null) {
            int latest = progress.timeByRun.getOrDefault(new Run(current, label.layer()), -1);
            int time = timeIn(current, label, lastTime(label));
            if (time > latest && tags.get(current).covers(time)) {
                return add(place, label, current, time);
            }
        }
        Deque<Integer> unused = unusedByName.getOrDefault(label.tag(), new ArrayDeque<>(0));
        if (current == null && unused.isEmpty()) {
            // The dialog's Split Tags writes a tag again after each tag inside it.
            return hasTagInside(label.tag())
                    && all.get(owners[label.tag()]).title.equals(label.title());
        }
        if (current != null && (unused.isEmpty() || (mayRepeatLayer(label) && !follows(unused.element())))) {
            namesComeAgain |= !label.hasLayer() && !standard;
            return add(place, label, current, timeIn(current, label, -1));
        }
        int tag = unused.remove();
        int time = timeIn(tag, label, lastTime(label));
        if (time <= lastTime(label) || !tags.get(tag).covers(time) || startsSprite(tag)) {
            startTimeline(label);
        }
        owners[tag] = all.size() - 1;
        progress.timeline.namedTags.add(tag);
        progress.tagByName.put(label.tag(), tag);
        return add(place, label, tag, timeIn(tag, label, lastTime(label)));
    }

    private boolean hasTagInside(int tag) {
        return tag + 1 < tags.size() && tags.get(tag).covers(tags.get(tag + 1).from());
    }

    private @Nullable AtlasTag latestTag() {
        List<Integer> named = progress.timeline.namedTags;
        return named.isEmpty() ? null : tags.get(named.get(named.size() - 1));
    }

    private boolean follows(int tag) {
        AtlasTag latest = latestTag();
        return latest != null && tags.get(tag).from() > latest.to();
    }

    /** Without a title, a tag that starts again may be all that shows where the next sprite begins. */
    private boolean startsSprite(int tag) {
        List<Integer> named = progress.timeline.namedTags;
        return !named.isEmpty()
                && tag == named.get(named.size() - 1) + 1
                && tags.get(tag).startsAnew(tags.get(tag - 1));
    }

    private int timeIn(int tag, AtlasLabel label, int timeBefore) {
        int from = tags.get(tag).from();
        if (!isCounted(label)) {
            return Math.max(from, timeBefore + 1);
        }
        return label.number() - counting.base + (counting.origin == Origin.TAG ? from : 0);
    }

    private boolean add(int place, AtlasLabel label, int tag, int time) {
        // Split Tags writes a frame once for each tag that it is in.
        Integer firstTag = progress.tagByTime.putIfAbsent(time, tag);
        if (firstTag == null || (firstTag == tag && label.hasLayer())) {
            progress.timeline.add(time, place);
        }
        progress.timeByLayer.put(label.layer(), time);
        progress.timeByRun.put(new Run(tag, label.layer()), time);
        taggedFramesKeepPlaces &= time == place;
        return tags.get(tag).covers(time);
    }
}
