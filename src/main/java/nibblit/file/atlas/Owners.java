package nibblit.file.atlas;

import static nibblit.file.atlas.Label.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out which sprite each tag belongs to, which an export does not say. Tags come in the order of their sprites, so
 * of all the ways to share them out in order, it takes those that leave the fewest oddities: an animated sprite with no
 * tag, untagged frames at either end, tags that overlap, and a tag that runs past the end. Where those ways disagree
 * about a tag, the tag has no owner.
 */
final class Owners {
    /** Above so many pairs of a tag and a sprite, only the sprites near a tag's turn are tried. */
    private static final int MAX_PAIRS = 1 << 20;

    private static final int MIN_SPRITES_TRIED = 16;

    /** Outweighs any sum of places, which only breaks ties. */
    private static final long ODDITY = 1L << 40;

    /** A tag's sprite, the last frame that its tags cover so far, whether that is its last, and the earlier choices. */
    private record Choice(
            int owner,
            int covered,
            boolean atEnd,
            long cost,
            @Nullable Choice earlier) {}

    /** What an overlap costs, and how to break ties: for early sprites if {@code lean} is 1, and late ones if -1. */
    private record Taste(int overlap, int lean) {}

    private final List<Tag> tags;
    private final List<Timeline> timelines;
    private final int[] known;
    private final int[] titled;
    private final int[] lowest;
    private final int[] highest;

    private Owners(List<Tag> tags, List<Timeline> timelines, int[] known) {
        this.tags = tags;
        this.timelines = timelines;
        this.known = known;
        titled = new int[tags.size()];
        lowest = new int[tags.size()];
        highest = new int[tags.size()];
    }

    /** Returns the best ways to give each tag a timeline or NONE, given those that are {@code known}. */
    static List<int[]> ways(List<Tag> tags, List<Timeline> timelines, int[] known) {
        if (timelines.size() == 1) {
            return List.of(new int[tags.size()]);
        }
        return IntStream.of(known).allMatch(owner -> owner != NONE)
                ? List.of(known)
                : new Owners(tags, timelines, known).find();
    }

    private List<int[]> find() {
        Titles titles = new Titles(timelines);
        if (titles.finders().stream().anyMatch(this::allHaveTitles)) {
            return List.of(titled);
        }
        Arrays.setAll(titled, tag -> titles.hintedAt(tags.get(tag).name()));
        if (!chooseCandidates()) {
            return List.of(known);
        }
        // Tags inside tags are odd to some artists and usual to others, so an owner must hold either way.
        return Stream.of(new Taste(1, 1), new Taste(1, -1), new Taste(0, 1), new Taste(0, -1))
                .map(this::cheapest)
                .toList();
    }

    /** Notes the sprite whose title is in each tag's name, and tells whether a format has put one in them all. */
    private boolean allHaveTitles(ToIntFunction<String> finder) {
        boolean all = true;
        for (int tag = 0; tag < tags.size(); tag++) {
            titled[tag] = finder.applyAsInt(tags.get(tag).name());
            all &= titled[tag] != NONE
                    && (known[tag] == NONE || known[tag] == titled[tag])
                    && (tag == 0
                            || titled[tag] > titled[tag - 1]
                            || (titled[tag] == titled[tag - 1] && mayFollow(tag)));
        }
        return all;
    }

    private boolean mayFollow(int tag) {
        return tags.get(tag).from() >= tags.get(tag - 1).from();
    }

    private boolean overlapsPrevious(int tag) {
        return tag > 0 && tags.get(tag).startsWithin(tags.get(tag - 1));
    }

    /** Returns false if there are too many to try. */
    private boolean chooseCandidates() {
        int count = tags.size();
        int turns = 1
                + (int) IntStream.range(0, count).filter(this::overlapsPrevious).count();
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

    private int[] cheapest(Taste taste) {
        List<Choice> choices = List.of(new Choice(NONE, NONE, false, 0, null));
        for (int tag = 0; tag < tags.size(); tag++) {
            choices = extended(choices, tag, taste);
        }
        int[] owners = known.clone();
        Choice choice = choices.stream().reduce(Owners::cheaper).orElse(null);
        for (int tag = tags.size() - 1; tag >= 0 && choice != null; tag--, choice = choice.earlier) {
            owners[tag] = choice.owner;
        }
        return owners;
    }

    /** Both lists are in the order of their owners. */
    private List<Choice> extended(List<Choice> before, int tag, Taste taste) {
        List<Choice> after = new ArrayList<>();
        Choice bestElsewhere = null;
        for (int owner = lowest[tag], next = 0; owner <= highest[tag]; owner++) {
            for (; next < before.size() && before.get(next).owner < owner; next++) {
                bestElsewhere = cheaper(bestElsewhere, before.get(next));
            }
            Choice[] byState = new Choice[4];
            if (bestElsewhere != null) {
                keepCheaper(byState, tag, choose(bestElsewhere, tag, owner, taste));
            }
            for (int at = next; at < before.size() && before.get(at).owner == owner && mayFollow(tag); at++) {
                keepCheaper(byState, tag, choose(before.get(at), tag, owner, taste));
            }
            for (Choice choice : byState) {
                if (choice != null) {
                    after.add(choice);
                }
            }
        }
        return after;
    }

    /** Choices that later tags could tell apart are all kept. */
    private void keepCheaper(Choice[] byState, int tag, Choice choice) {
        int slot = (choice.atEnd ? 1 : 0) + (choice.covered > tags.get(tag).to() ? 2 : 0);
        byState[slot] = cheaper(byState[slot], choice);
    }

    private static Choice cheaper(@Nullable Choice one, Choice other) {
        return one != null && one.cost <= other.cost ? one : other;
    }

    /** Every animated sprite starts with one oddity, no tag or an untagged end, which a tag on its last frame clears. */
    private Choice choose(Choice earlier, int index, int owner, Taste taste) {
        Tag tag = tags.get(index);
        Timeline timeline = timelines.get(owner);
        boolean sameSprite = earlier.owner == owner;
        // Frames that are named for tags may be any part of their sprite, so its length says nothing.
        boolean whole = timeline.namedTags.isEmpty();
        boolean wasAtEnd = sameSprite ? earlier.atEnd : timeline.last() == 0 || !whole;
        boolean atEnd = wasAtEnd || tag.to() >= timeline.last();
        int oddities = atEnd && !wasAtEnd ? -1 : 0;
        if (sameSprite) {
            oddities += tag.startsAnew(tags.get(index - 1)) ? 2 : overlapsPrevious(index) ? taste.overlap : 0;
            // A tag that is only half inside another is odd to everyone.
            oddities += tag.from() <= earlier.covered && tag.to() > earlier.covered ? 1 : 0;
        } else {
            oddities += tag.from() > (whole ? 0 : timeline.first()) ? 1 : 0;
        }
        if (whole) {
            oddities += tag.to() > timeline.last() ? 2 : timeline.showsAnyOf(tag) ? 0 : 1;
        }
        oddities += timeline.denies(tag) ? 4 : 0;
        oddities -= titled[index] == owner ? 1 : 0;
        return new Choice(
                owner,
                Math.max(sameSprite ? earlier.covered : NONE, tag.to()),
                atEnd,
                earlier.cost + oddities * ODDITY + (long) taste.lean * owner,
                earlier);
    }
}
