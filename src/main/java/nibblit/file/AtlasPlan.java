package nibblit.file;

import static nibblit.file.AtlasLabel.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where each tag's frames are, or why the file cannot tell. */
final class AtlasPlan {
    final List<AtlasTimeline> timelines;

    /** The layer of each frame in the list, or an empty name. */
    final List<String> layers;

    /** Each tag's timeline, or NONE. */
    final int[] owners;

    final @Nullable AtlasDoubt[] doubts;

    /** For each timeline, the frame of its sprite at which the export began, or NONE if that is in doubt. */
    final int[] starts;

    private final List<AtlasTag> tags;

    private AtlasPlan(List<AtlasTimeline> timelines, List<String> layers, List<AtlasTag> tags, int[] owners) {
        this.timelines = timelines;
        this.layers = layers;
        this.tags = tags;
        this.owners = owners;
        doubts = new AtlasDoubt[tags.size()];
        starts = new int[timelines.size()];
    }

    /** Takes the tags as places in the list. */
    static AtlasPlan ofList(int frameCount, List<AtlasTag> tags) {
        AtlasPlan plan = new AtlasPlan(
                List.of(AtlasTimeline.ofList(frameCount)),
                Collections.nCopies(frameCount, ""),
                tags,
                new int[tags.size()]);
        plan.doubtOutside(IntStream.range(0, tags.size()).boxed().toList(), 0, frameCount - 1);
        return plan;
    }

    /** Puts the tags on timelines. Only if the names are {@code regular} can a missing frame be an empty one. */
    static AtlasPlan of(
            AtlasTimelines dealt, List<AtlasLabel> labels, List<AtlasTag> tags, AtlasNames names, boolean regular) {
        List<String> layers = labels.stream().map(AtlasLabel::layer).toList();
        if (isSplitByTags(dealt, tags)) {
            AtlasPlan plan = new AtlasPlan(
                    dealt.all, layers, tags, IntStream.range(0, tags.size()).toArray());
            Arrays.setAll(plan.starts, tag -> tags.get(tag).from());
            return plan;
        }
        AtlasPlan plan = new AtlasPlan(dealt.all, layers, tags, AtlasOwners.of(tags, dealt.all, dealt.owners));
        List<List<Integer>> owned = new ArrayList<>();
        dealt.all.forEach(any -> owned.add(new ArrayList<>()));
        for (int tag = 0; tag < tags.size(); tag++) {
            if (plan.owners[tag] == NONE) {
                plan.doubts[tag] = AtlasDoubt.OWNER;
            } else {
                owned.get(plan.owners[tag]).add(tag);
            }
        }
        for (int timeline = 0; timeline < owned.size(); timeline++) {
            plan.place(timeline, owned.get(timeline), regular);
        }
        plan.doubtNamesakes(dealt.owners, names);
        return dealt.namesComeAgain() || mayBeOneSprite(dealt, tags, names)
                ? plan.doubting(AtlasDoubt.SAME_NAMES)
                : plan;
    }

    /** Runs with one title, or none, are several sprites only if the tags do not suit the layers or tags of one. */
    private static boolean mayBeOneSprite(AtlasTimelines dealt, List<AtlasTag> tags, AtlasNames names) {
        List<AtlasTimeline> runs = dealt.all;
        int reach = AtlasTag.reach(tags);
        return runs.size() > 1
                && dealt.haveOneTitle()
                && runs.stream().allMatch(run -> run.namedTags.isEmpty())
                && !names.tagsStartAnew()
                && (!runs.get(0).title.isEmpty()
                        || names.listsSeveralLayers()
                        || runs.stream().allMatch(run -> run.length() < reach));
    }

    /** Split Tags gives a run of frames for each tag, even if their names do not say which. */
    private static boolean isSplitByTags(AtlasTimelines dealt, List<AtlasTag> tags) {
        List<AtlasTimeline> runs = dealt.all;
        return runs.size() > 1
                && runs.size() == tags.size()
                && IntStream.range(0, runs.size()).allMatch(at -> {
                    AtlasTimeline run = runs.get(at);
                    boolean fitsPreviousSprite = at > 0
                            && !run.title.equals(runs.get(at - 1).title)
                            && tags.get(at).from() > 0
                            && tags.get(at).to() <= runs.get(at - 1).last();
                    return run.namedTags.isEmpty()
                            && run.length() == tags.get(at).length()
                            && !fitsPreviousSprite;
                });
    }

    /** Returns this plan with every tag in doubt. */
    AtlasPlan doubting(AtlasDoubt doubt) {
        Arrays.fill(doubts, doubt);
        Arrays.fill(starts, NONE);
        return this;
    }

    private void place(int index, List<Integer> own, boolean regular) {
        AtlasTimeline timeline = timelines.get(index);
        List<AtlasTag> ownTags = own.stream().map(tags::get).toList();
        if (!timeline.namedTags.isEmpty()) {
            int from = timeline.namedTags.stream()
                    .mapToInt(tag -> tags.get(tag).from())
                    .min()
                    .orElseThrow();
            int reach =
                    AtlasTag.reach(timeline.namedTags.stream().map(tags::get).toList());
            doubtOutside(own, Math.min(from, timeline.first()), Math.max(reach - 1, timeline.last()));
        } else if (hasTwin(index)) {
            own.forEach(tag -> doubts[tag] = AtlasDoubt.SAME_NAMES);
        } else if (AtlasTag.reach(ownTags) > timeline.length()) {
            placeShort(index, own, regular);
        } else if (timeline.places.size() == 1 && ownTags.stream().noneMatch(timeline::showsAnyOf)) {
            own.forEach(tag -> doubts[tag] = AtlasDoubt.FIRST_NUMBER);
        }
    }

    /** Runs under one title are the layers or the tags of one sprite, and their names do not say which. */
    private boolean hasTwin(int index) {
        String title = timelines.get(index).title;
        return !title.isEmpty()
                && IntStream.of(index - 1, index + 1)
                        .anyMatch(at -> at >= 0
                                && at < timelines.size()
                                && timelines.get(at).title.equals(title));
    }

    /**
     * The numbers start at 0 wherever the export did. So a timeline too short for its tags has lost empty frames at the
     * end, or is a range of frames, which is taken to start and end where tags do.
     */
    private void placeShort(int index, List<Integer> own, boolean regular) {
        AtlasTimeline timeline = timelines.get(index);
        Set<Integer> ends = new HashSet<>();
        TreeSet<Integer> candidates = new TreeSet<>(Set.of(0));
        for (int tag : own) {
            ends.add(tags.get(tag).to());
            candidates.add(tags.get(tag).from());
        }
        boolean allTagsBegin = candidates.last() <= timeline.last();
        boolean lostEmptyFrames = timeline.numbered && regular && (allTagsBegin || timeline.hasGaps());
        candidates.removeIf(start -> !ends.contains(start + timeline.last()));
        if (lostEmptyFrames) {
            if (allTagsBegin && timeline.hasGaps()) {
                candidates.clear();
            }
            candidates.add(0);
        }
        if (candidates.size() != 1 || !timeline.numbered) {
            starts[index] = NONE;
            own.forEach(tag -> doubts[tag] = AtlasDoubt.WHICH_FRAMES);
            return;
        }
        int start = candidates.first();
        starts[index] = start;
        for (int tag : own) {
            int neededTime =
                    lostEmptyFrames ? tags.get(tag).from() : tags.get(tag).to();
            if (tags.get(tag).from() < start || neededTime > start + timeline.last()) {
                doubts[tag] = AtlasDoubt.NOT_EXPORTED;
            }
        }
    }

    private void doubtOutside(List<Integer> own, int first, int last) {
        for (int tag : own) {
            if (tags.get(tag).from() < first || tags.get(tag).to() > last) {
                doubts[tag] = AtlasDoubt.NOT_EXPORTED;
            }
        }
    }

    /** Frames take the tags of their name in turn, so if one tag is left over, any of them may have been skipped. */
    private void doubtNamesakes(int[] named, AtlasNames names) {
        Set<Integer> leftOver = new HashSet<>();
        IntStream.range(0, named.length)
                .filter(tag -> named[tag] == NONE)
                .forEach(tag -> leftOver.add(names.firstNamesake(tag)));
        for (int tag = 0; tag < named.length; tag++) {
            int first = names.firstNamesake(tag);
            if (named[first] != NONE && leftOver.contains(first)) {
                doubts[tag] = AtlasDoubt.OWNER;
            }
        }
    }
}
