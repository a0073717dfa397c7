package nibblit.file;

import static nibblit.file.AtlasLabel.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import nibblit.file.AtlasPhrases.Match;
import org.jspecify.annotations.Nullable;

/**
 * Works out which sprite each tag belongs to, which an export does not say. Tags come in the order of their sprites, so
 * of all the ways to share them out in order, it takes those that leave the fewest oddities: an animated sprite with no
 * tag, untagged frames at either end, tags that overlap, and a tag that runs past the end. Where those ways disagree
 * about a tag, the tag has no owner.
 */
final class AtlasOwners {
    /** Above so many pairs of a tag and a sprite, only the sprites near a tag's turn are tried. */
    private static final int MAX_PAIRS = 1 << 20;

    private static final int MIN_SPRITES_TRIED = 16;

    /** Outweighs any sum of places, which only breaks ties. */
    private static final long ODDITY = 1L << 40;

    /** A tag's sprite, whether that sprite's tags have come to its last frame, and the choices for earlier tags. */
    private record Choice(int owner, boolean atEnd, long cost, @Nullable Choice earlier) {}

    private final List<AtlasTag> tags;
    private final List<AtlasTimeline> timelines;
    private final int[] known;
    private final int[] titled;
    private final int[] lowest;
    private final int[] highest;

    private AtlasOwners(List<AtlasTag> tags, List<AtlasTimeline> timelines, int[] known) {
        this.tags = tags;
        this.timelines = timelines;
        this.known = known;
        titled = new int[tags.size()];
        lowest = new int[tags.size()];
        highest = new int[tags.size()];
    }

    /** Returns each tag's timeline or NONE, given those that are {@code known}. */
    static int[] of(List<AtlasTag> tags, List<AtlasTimeline> timelines, int[] known) {
        if (timelines.size() == 1) {
            return new int[tags.size()];
        }
        return IntStream.of(known).allMatch(owner -> owner != NONE)
                ? known
                : new AtlasOwners(tags, timelines, known).find();
    }

    private int[] find() {
        AtlasPhrases<Integer> titles = new AtlasPhrases<>();
        boolean[] shared = new boolean[timelines.size()];
        for (int at = 0; at < timelines.size(); at++) {
            int first = titles.add(timelines.get(at).title, at);
            shared[first] |= first != at;
        }
        if (allHaveTitles(titles::first, shared) || allHaveTitles(titles::last, shared)) {
            return titled;
        }
        if (!chooseCandidates()) {
            return known;
        }
        int[] earliest = cheapest(1);
        int[] latest = cheapest(-1);
        return IntStream.range(0, tags.size())
                .map(tag -> earliest[tag] == latest[tag] ? earliest[tag] : NONE)
                .toArray();
    }

    /** Notes the sprite whose title is in each tag's name, and tells whether a format has put one in them all. */
    private boolean allHaveTitles(Function<String, @Nullable Match<Integer>> finder, boolean[] shared) {
        boolean all = true;
        for (int tag = 0; tag < tags.size(); tag++) {
            String name = tags.get(tag).name();
            Match<Integer> title = finder.apply(name);
            titled[tag] = title == null || shared[title.value()] ? NONE : title.value();
            all &= title != null
                    && titled[tag] != NONE
                    && title.end() - title.start() < name.length()
                    && (known[tag] == NONE || known[tag] == titled[tag])
                    && (tag == 0 || titled[tag] > titled[tag - 1] || (titled[tag] == titled[tag - 1] && mayFollow(tag)));
        }
        return all;
    }

    private boolean mayFollow(int tag) {
        return tags.get(tag).from() >= tags.get(tag - 1).from();
    }

    private boolean overlapsPrevious(int tag) {
        return tag > 0 && tags.get(tag).from() <= tags.get(tag - 1).to();
    }

    /** Returns false if there are too many to try. */
    private boolean chooseCandidates() {
        int count = tags.size();
        int turns = 1 + (int) IntStream.range(0, count).filter(this::overlapsPrevious).count();
        int spare = timelines.size() - turns;
        int width = Math.max(MIN_SPRITES_TRIED, MAX_PAIRS / count);
        int margin = width >= timelines.size() ? count + width : (width - Math.abs(spare)) / 2;
        for (int tag = 0, turn = 0, floor = 0; tag < count; tag++) {
            turn += overlapsPrevious(tag) ? 1 : 0;
            floor = Math.max(floor, known[tag]);
            lowest[tag] = Math.max(floor, turn + Math.min(0, spare) - margin);
            highest[tag] = turn + Math.max(0, spare) + margin;
        }
        for (int tag = count - 1, ceiling = timelines.size() - 1; tag >= 0; tag--) {
            ceiling = known[tag] == NONE ? ceiling : Math.min(ceiling, known[tag]);
            highest[tag] = Math.min(ceiling, highest[tag]);
        }
        return margin >= MIN_SPRITES_TRIED / 4;
    }

    /** Of equally good ways, takes the one with early sprites if {@code lean} is 1, and with late ones if -1. */
    private int[] cheapest(int lean) {
        List<Choice> choices = List.of(new Choice(NONE, false, 0, null));
        for (int tag = 0; tag < tags.size(); tag++) {
            choices = extended(choices, tag, lean);
        }
        int[] owners = known.clone();
        Choice choice = choices.stream().reduce(AtlasOwners::cheaper).orElse(null);
        for (int tag = tags.size() - 1; tag >= 0 && choice != null; tag--, choice = choice.earlier) {
            owners[tag] = choice.owner;
        }
        return owners;
    }

    /** Both lists are in the order of their owners. */
    private List<Choice> extended(List<Choice> before, int tag, int lean) {
        List<Choice> after = new ArrayList<>();
        Choice bestElsewhere = null;
        for (int owner = lowest[tag], next = 0; owner <= highest[tag]; owner++) {
            for (; next < before.size() && before.get(next).owner < owner; next++) {
                bestElsewhere = cheaper(bestElsewhere, before.get(next));
            }
            List<Choice> options = new ArrayList<>();
            if (bestElsewhere != null) {
                options.add(choose(bestElsewhere, tag, owner, lean));
            }
            for (int at = next; at < before.size() && before.get(at).owner == owner && mayFollow(tag); at++) {
                options.add(choose(before.get(at), tag, owner, lean));
            }
            for (boolean atEnd : List.of(false, true)) {
                options.stream()
                        .filter(option -> option.atEnd == atEnd)
                        .reduce(AtlasOwners::cheaper)
                        .ifPresent(after::add);
            }
        }
        return after;
    }

    private static Choice cheaper(@Nullable Choice one, Choice other) {
        return one != null && one.cost <= other.cost ? one : other;
    }

    /** Every animated sprite starts with one oddity, no tag or an untagged end, which a tag on its last frame clears. */
    private Choice choose(Choice earlier, int index, int owner, int lean) {
        AtlasTag tag = tags.get(index);
        AtlasTimeline timeline = timelines.get(owner);
        boolean sameSprite = earlier.owner == owner;
        boolean wasAtEnd = sameSprite ? earlier.atEnd : timeline.last() == 0;
        boolean atEnd = wasAtEnd || tag.to() >= timeline.last();
        int oddities = atEnd && !wasAtEnd ? -1 : 0;
        if (sameSprite) {
            oddities += tag.startsAnew(tags.get(index - 1)) ? 2 : overlapsPrevious(index) ? 1 : 0;
        } else {
            oddities += tag.from() > timeline.first() ? 1 : 0;
        }
        oddities += tag.to() > timeline.last() ? 2 : timeline.showsAnyOf(tag) ? 0 : 1;
        oddities -= titled[index] == owner ? 1 : 0;
        return new Choice(owner, atEnd, earlier.cost + oddities * ODDITY + (long) lean * owner, earlier);
    }
}
