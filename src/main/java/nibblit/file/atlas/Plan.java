package nibblit.file.atlas;

import static nibblit.file.atlas.Label.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One explanation of an export: where each tag's frames are, or why it cannot tell, and what it has to assume. */
final class Plan {
    private static final Counting PLACES = new Counting(false, NONE, NONE, 0);

    final List<Timeline> timelines;
    final List<Label> labels;
    final Counting counting;

    /** Each tag's timeline, or NONE. */
    final int[] owners;

    final @Nullable Doubt[] doubts;

    /** The timelines whose frames may be at other times than they say. */
    final Set<Integer> adrift = new HashSet<>();

    private final Tags tags;
    private int cost;
    private int gaps;
    private boolean ignoresEmpty;
    private boolean lacksTags;

    private Plan(List<Timeline> timelines, List<Label> labels, Counting counting, Tags tags, int cost) {
        this.timelines = timelines;
        this.labels = labels;
        this.counting = counting;
        this.tags = tags;
        this.cost = cost;
        owners = new int[tags.count()];
        doubts = new Doubt[tags.count()];
    }

    /** Takes the tags as places in the list, an assumption that has this {@code cost}. */
    static Plan ofList(Export export, int cost) {
        int frameCount = export.frames().size();
        Tags tags = export.tags();
        Timeline list = new Timeline("");
        IntStream.range(0, frameCount).forEach(place -> list.add(place, place));
        Plan plan = new Plan(List.of(list), Collections.nCopies(frameCount, Label.of("")), PLACES, tags, cost);
        List<Integer> all = IntStream.range(0, tags.count()).boxed().toList();
        plan.weighTags(list, all);
        plan.doubtOutside(all, 0, frameCount - 1);
        return plan;
    }

    static Plan of(Timelines dealt) {
        Tags tags = dealt.naming.tags();
        Plan plan = new Plan(dealt.all, dealt.naming.labels(), dealt.counting, tags, dealt.cost());
        List<List<Integer>> owned = new ArrayList<>();
        dealt.all.forEach(any -> owned.add(new ArrayList<>()));
        List<int[]> ways = Owners.ways(tags.all, dealt.all, dealt.owners);
        for (int tag = 0; tag < tags.count(); tag++) {
            int owner = ways.get(0)[tag];
            if (owner == NONE) {
                plan.cost += Oddity.TAG_WITHOUT_SPRITE.cost;
            } else {
                owned.get(owner).add(tag);
            }
        }
        IntStream.range(0, owned.size()).forEach(timeline -> plan.place(timeline, owned.get(timeline)));
        for (int tag = 0; tag < tags.count(); tag++) {
            plan.owners[tag] = agreedOwner(ways, tag);
            if (plan.owners[tag] == NONE && plan.doubts[tag] != Doubt.SAME_NAMES) {
                plan.doubts[tag] = Doubt.OWNER;
            }
        }
        return plan;
    }

    private static int agreedOwner(List<int[]> ways, int tag) {
        int owner = ways.get(0)[tag];
        return ways.stream().allMatch(way -> way[tag] == owner) ? owner : NONE;
    }

    /** Returns the sum of its {@link Oddity oddities}. */
    int cost() {
        return cost
                + gaps
                + Oddity.IGNORE_EMPTY.costIf(ignoresEmpty || gaps > 0)
                + Oddity.SOME_TAGS_ONLY.costIf(lacksTags);
    }

    private void place(int index, List<Integer> own) {
        Timeline timeline = timelines.get(index);
        weighTags(timeline, own);
        ignoresEmpty |= timeline.hasUnevenLayers();

        if (counting.isRange()) {
            gaps += timeline.costOfGaps(counting.start(), timeline.last());
            cost += Oddity.RANGE_WITH_GAPS.costIf(gaps > 0);
            doubtOutside(own, counting.start(), timeline.last());
        } else if (timeline.namedTags.isEmpty()) {
            placeWhole(index, own);
        } else {
            placeNamed(timeline, own);
        }
        if (!counting.usesNumbers()) {
            doubtUncounted(index, own);
        }
        own.stream()
                .filter(tag -> timeline.repeats || timeline.denies(tags.get(tag)))
                .forEach(tag -> doubt(tag, index, Doubt.SAME_NAMES));
    }

    private void weighTags(Timeline timeline, List<Integer> own) {
        if (own.isEmpty()) {
            cost += Oddity.UNTAGGED_SPRITE.costIf(tags.count() > 0 && timeline.last() > 0);
            return;
        }
        cost += Oddity.UNTAGGED_START.costIf(
                own.stream().allMatch(tag -> tags.get(tag).from() > 0));
        cost += Oddity.UNTAGGED_END.costIf(reach(own) <= timeline.last());
        Tag previous = null;
        for (int index : own) {
            Tag tag = tags.get(index);
            if (previous != null) {
                cost += tag.startsAnew(previous)
                        ? Oddity.TAGS_OUT_OF_ORDER.cost
                        : Oddity.TAGS_OVERLAP.costIf(tag.startsWithin(previous));
            }
            cost += Oddity.TAG_MISSING_FROM_NAMES.costIf(timeline.denies(tag));
            previous = tag;
        }
    }

    private int reach(List<Integer> some) {
        return Tag.reach(some.stream().map(tags::get).toList());
    }

    /** The whole sprite was exported, so what is missing was empty, unless the export looks cut off within a tag. */
    private void placeWhole(int index, List<Integer> own) {
        Timeline timeline = timelines.get(index);
        int last = timeline.last();
        gaps += timeline.costOfGaps(0, Math.max(last, reach(own) - 1));
        boolean cutOff = timeline.costOfGaps(0, last) == 0
                && own.stream().anyMatch(tag -> tags.get(tag).from() > last)
                && own.stream().noneMatch(tag -> tags.get(tag).to() == last);
        for (int tag : own) {
            cost += Oddity.EMPTY_TAG.costIf(!timeline.showsAnyOf(tags.get(tag)));
            if (tags.get(tag).from() > last) {
                cost += Oddity.TAG_PAST_THE_END.cost;
                doubts[tag] = Doubt.NOT_EXPORTED;
            }
            if (cutOff) {
                doubt(tag, index, Doubt.WHICH_FRAMES);
            }
        }
    }

    /** The tags in the names were exported, and so were those that they or the untagged frames cover. */
    private void placeNamed(Timeline timeline, List<Integer> own) {
        Spans exported = new Spans();
        timeline.namedTags.forEach(
                tag -> exported.add(tags.get(tag).from(), tags.get(tag).to()));
        if (!counting.fromTag() || !timeline.untagged.isEmpty()) {
            exported.add(0, timeline.last());
        }
        exported.forEach((from, to) -> gaps += timeline.costOfGaps(from, to));
        Set<Integer> leftOver = new HashSet<>();
        for (int tag : own) {
            if (!exported.hold(tags.get(tag).from(), tags.get(tag).to())) {
                lacksTags = true;
                doubts[tag] = Doubt.NOT_EXPORTED;
                leftOver.add(tags.firstNamesake(tag));
            }
        }
        // Frames take the tags of their name in turn, so if one is left over, any of them may have been skipped.
        if (counting.fromTag()) {
            timeline.namedTags.stream()
                    .filter(tag -> leftOver.contains(tags.firstNamesake(tag)))
                    .forEach(tag -> doubts[tag] = Doubt.OWNER);
        }
    }

    /** Without numbers, an empty frame that was left out has left no trace. */
    private void doubtUncounted(int index, List<Integer> own) {
        Timeline timeline = timelines.get(index);
        boolean byTag = counting.fromTag() && !timeline.namedTags.isEmpty();
        Predicate<Integer> isShort = tag -> doubts[tag] == null
                && timeline.during(tags.get(tag)).size() < tags.get(tag).length();
        // A short tag keeps its place, but one that shares frames with another may have lent it the wrong ones.
        boolean allInDoubt = timeline.hasUnevenLayers()
                || (!byTag && reach(own) > timeline.last() + 1)
                || (own.stream().anyMatch(isShort) && own.stream().anyMatch(tags::hasTagInside));
        for (int tag : own) {
            if (allInDoubt || isShort.test(tag)) {
                doubt(tag, index, Doubt.WHICH_FRAMES);
            }
        }
    }

    private void doubtOutside(List<Integer> own, int first, int last) {
        for (int tag : own) {
            if (tags.get(tag).from() < first || tags.get(tag).to() > last) {
                doubts[tag] = Doubt.NOT_EXPORTED;
            }
        }
    }

    private void doubt(int tag, int timeline, Doubt doubt) {
        doubts[tag] = doubt;
        adrift.add(timeline);
    }

    /** Returns this plan with every tag in doubt. */
    Plan doubting(Doubt doubt) {
        Arrays.fill(doubts, doubt);
        IntStream.range(0, timelines.size()).forEach(adrift::add);
        return this;
    }

    /** Puts in doubt each tag to which another likely explanation gives other frames. */
    void compareWith(Plan rival) {
        Doubt cause = counting.base() != rival.counting.base() && rival.counting.usesNumbers() && counting.usesNumbers()
                ? Doubt.FIRST_NUMBER
                : counting.rangeStart() != rival.counting.rangeStart() ? Doubt.WHICH_FRAMES : Doubt.SAME_NAMES;
        for (int tag = 0; tag < tags.count(); tag++) {
            boolean settled = doubts[tag] != null && (doubts[tag] != Doubt.NOT_EXPORTED || rival.doubts[tag] != null);
            if (!settled && !agreesWith(rival, tag)) {
                doubt(tag, owners[tag], cause);
            }
        }
    }

    private boolean agreesWith(Plan rival, int tag) {
        return doubts[tag] == null
                && rival.doubts[tag] == null
                && timelines
                        .get(owners[tag])
                        .during(tags.get(tag))
                        .equals(rival.timelines.get(rival.owners[tag]).during(tags.get(tag)));
    }
}
