package nibblit.file.atlas;

import static nibblit.file.atlas.Label.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Deals the list of frames back into the timelines that it was exported from. Aseprite writes sprite after sprite; in
 * each, tag after tag if it splits them; in each, layer after layer if it splits them; and then the frames in order.
 */
final class Timelines {
    final Naming naming;
    final Counting counting;
    final List<Timeline> all = new ArrayList<>();

    /** For each tag, the place in {@link #all} of the timeline whose frames are named for it, or NONE. */
    final int[] owners;

    private final Export export;
    private final List<ListedFrame> frames;
    private final Tags tags;
    private final boolean numbered;
    private final boolean namesShowEveryTag;
    private final boolean sorted;
    private final Set<String> namesakeLayers;
    private int cost;
    private int lastTagOfEarlierSprites = NONE;
    private Progress progress = new Progress(new Timeline(""));

    private record Run(int tag, String layer) {}

    private record Cel(int time, String layer) {}

    /** How far the newest timeline has come. */
    private static final class Progress {
        final Timeline timeline;
        final Map<String, Integer> timeByLayer = new HashMap<>();
        final Map<Run, Integer> timeByRun = new HashMap<>();
        final Map<Run, Integer> tagByName = new HashMap<>();
        final Map<Integer, Integer> tagByTime = new HashMap<>();
        final Map<Cel, Integer> placeByCel = new HashMap<>();
        int latestTag = NONE;

        Progress(Timeline timeline) {
            this.timeline = timeline;
        }
    }

    private Timelines(Export export, Naming naming, Counting counting) {
        this.export = export;
        frames = export.frames();
        tags = naming.tags();
        this.naming = naming;
        this.counting = counting;
        numbered = naming.isNumbered();
        namesShowEveryTag = naming.hasTags() && !naming.standard();
        sorted = IntStream.range(1, frames.size())
                .allMatch(
                        at -> frames.get(at - 1).name().compareTo(frames.get(at).name()) < 0);
        namesakeLayers = naming.namesakeLayers(export.layers());
        cost = naming.cost() + counting.cost();
        owners = new int[tags.count()];
        Arrays.fill(owners, NONE);
    }

    /** Returns null if the frames cannot have been exported so, or only at a cost above {@code limit}. */
    static @Nullable Timelines deal(Export export, Naming naming, Counting counting, int limit) {
        Timelines dealt = new Timelines(export, naming, counting);
        return IntStream.range(0, export.frames().size()).allMatch(place -> dealt.add(place) && dealt.cost <= limit)
                ? dealt
                : null;
    }

    /** Returns the sum of the {@link Oddity oddities} that show before the tags have owners. */
    int cost() {
        return cost;
    }

    private boolean add(int place) {
        Label label = naming.labels().get(place);
        if (isOtherSprite(place, label)) {
            startTimeline(label);
        }
        cost += Oddity.NAME_WITHOUT_NUMBER.costIf(
                !naming.standard() && !label.hasNumber() && (numbered || isAlone(place)));
        if (!counting.usesNumbers()
                && place > 0
                && label.continues(naming.labels().get(place - 1))) {
            cost += Oddity.ofGap(label.number() - naming.labels().get(place - 1).number() - 1);
        }
        return label.hasTag() ? addTagged(place, label) : addUntagged(place, label);
    }

    private boolean isOtherSprite(int place, Label label) {
        if (place == 0 || !label.title().equals(progress.timeline.title)) {
            return true;
        }
        // Files from other tools have frames of many sizes in one run, which their numbers or tags hold together.
        boolean heldTogether = !label.hasLayer() && (label.hasNumber() || label.hasTag());
        return !heldTogether && !frames.get(place).isSizeOf(frames.get(place - 1));
    }

    private boolean isAlone(int place) {
        List<Label> labels = naming.labels();
        String title = labels.get(place).title();
        return progress.timeline.places.isEmpty()
                && !labels.get(place).hasTag()
                && (place + 1 == labels.size() || !labels.get(place + 1).title().equals(title));
    }

    private void startTimeline(Label label) {
        Timeline before = progress.timeline;
        if (!before.namedTags.isEmpty()) {
            lastTagOfEarlierSprites = before.namedTags.last();
        }
        progress = new Progress(new Timeline(label.title()));
        cost += Oddity.ANOTHER_SPRITE.costIf(!all.isEmpty());
        all.add(progress.timeline);
    }

    private boolean addUntagged(int place, Label label) {
        if (goesBack(place, label) && !mayBeNamesakeLayer(label)) {
            Timeline before = progress.timeline;
            startTimeline(label);
            // Runs under one title are the layers or the tags of one sprite, unless the format would have said so.
            boolean formatTellsAll = naming.standard() || label.title().isEmpty();
            boolean otherSprite = formatTellsAll && (tags.startAnew() || (naming.standard() && !label.hasNumber()));
            if (!otherSprite) {
                before.repeats = true;
                progress.timeline.repeats = true;
                cost += Oddity.NAMES_COME_AGAIN.cost;
            }
        }
        int time = timeOf(label, NONE);
        progress.timeline.add(time, place);
        progress.timeByLayer.put(label.layer(), time);
        if (namesShowEveryTag) {
            progress.timeline.untagged.add(time);
        }
        return true;
    }

    private int lastTime(Label label) {
        return progress.timeByLayer.getOrDefault(label.layer(), NONE);
    }

    private boolean goesBack(int place, Label label) {
        if (lastTime(label) == NONE || !numbered) {
            return false;
        }
        if (!counting.usesNumbers()) {
            return label.number() <= naming.labels().get(place - 1).number();
        }
        // A tool that sorts a hash's keys puts 10 before 2.
        int time = timeOf(label, NONE);
        return sorted ? progress.timeline.places.containsKey(time) && !label.hasLayer() : time <= lastTime(label);
    }

    /** Layers in different groups may have one name, so under one title a layer may come round again. */
    private boolean mayBeNamesakeLayer(Label label) {
        return namesakeLayers.contains(label.layer()) && !label.title().isEmpty();
    }

    private int timeOf(Label label, int tag) {
        boolean fromTag = tag != NONE && counting.fromTag();
        int origin = fromTag ? tags.get(tag).from() : counting.start();
        if (counting.usesNumbers()) {
            return origin + (label.hasNumber() ? label.number() - counting.base() : 0);
        }
        boolean startsTag = fromTag && !progress.timeByRun.containsKey(new Run(tag, label.layer()));
        return startsTag ? origin : lastTime(label) + 1;
    }

    private boolean addTagged(int place, Label label) {
        int tag = tagOf(label);
        if (tag != NONE && startsSprite(tag, label)) {
            startTimeline(label);
            tag = tagOf(label);
        }
        if (tag == NONE || !tags.get(tag).covers(timeOf(label, tag))) {
            return false;
        }
        int time = timeOf(label, tag);
        Run run = new Run(tag, label.layer());
        boolean again = time <= progress.timeByRun.getOrDefault(run, NONE);
        // The dialog's Split Tags writes a tag again after each tag inside it.
        boolean explained =
                tags.hasTagInside(tag) && counting.fromTag() && (progress.latestTag != tag || naming.standard());
        if (again && !explained && !mayBeNamesakeLayer(label)) {
            progress.timeline.repeats = true;
            cost += Oddity.NAMES_COME_AGAIN.cost + Oddity.ANOTHER_SPRITE.cost;
        }
        // Split Tags writes a frame once for each tag that it is in.
        Integer firstTag = progress.tagByTime.putIfAbsent(time, tag);
        if (firstTag == null || (firstTag == tag && label.hasLayer() && !(again && explained))) {
            progress.timeline.add(time, place);
            progress.placeByCel.putIfAbsent(new Cel(time, label.layer()), place);
        } else if (firstTag != tag && !isCopy(place, new Cel(time, label.layer()))) {
            return false;
        }
        owners[tag] = all.size() - 1;
        progress.timeline.namedTags.add(tag);
        progress.latestTag = again ? progress.latestTag : tag;
        progress.timeByLayer.put(label.layer(), time);
        progress.timeByRun.merge(run, time, Math::max);
        progress.tagByName.put(new Run(label.tag(), label.layer()), tag);
        return true;
    }

    private boolean isCopy(int place, Cel cel) {
        Integer original = progress.placeByCel.get(cel);
        return original != null && export.lookAlike(place, original);
    }

    /** Frames take the tags of their name in turn, and move on when one is full. */
    private int tagOf(Label label) {
        int tag = progress.tagByName.getOrDefault(
                new Run(label.tag(), label.layer()), tags.namesakeAfter(label.tag(), lastTagOfEarlierSprites));
        if (tag == NONE) {
            return NONE;
        }
        int time = timeOf(label, tag);
        boolean passed = tag < progress.latestTag && time <= lastTime(label);
        boolean goesOn = !passed
                && tags.get(tag).covers(time)
                && time > progress.timeByRun.getOrDefault(new Run(tag, label.layer()), NONE);
        int next = tags.namesakeAfter(tag, tag);
        boolean mayMoveOn = next != NONE && (label.title().isEmpty() || !tags.areApart(tag, next));
        return goesOn || !mayMoveOn ? tag : next;
    }

    /** Without a title, only a tag or a number that starts again shows where the next sprite begins. */
    private boolean startsSprite(int tag, Label label) {
        Timeline timeline = progress.timeline;
        if (!label.title().isEmpty() || timeline.places.isEmpty() || timeline.namedTags.contains(tag)) {
            return false;
        }
        return (!timeline.namedTags.isEmpty() && tags.areApart(timeline.namedTags.last(), tag))
                || timeline.denies(tags.get(tag))
                || timeOf(label, tag) <= lastTime(label);
    }
}
