package nibblit.file.atlas;

import static nibblit.file.atlas.Label.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import nibblit.file.atlas.Phrases.Match;

/** A file's tags, which come sprite after sprite. Tags of one name are known by the place of the first. */
final class Tags {
    static final String TITLE_SEPARATORS = "/:-_. ";

    final List<Tag> all;

    private final Map<String, Integer> firstByName = new HashMap<>();
    private final Phrases<Integer> phrases = new Phrases<>();
    private final Map<Integer, TreeSet<Integer>> namesakes = new HashMap<>();
    private final int[] firsts;

    /** For each tag, how often the list has started anew before it. */
    private final int[] rounds;

    Tags(List<Tag> all) {
        this(all, name -> name);
    }

    /** {@code inFrames} gives a tag's name as the frames' names would have it. */
    private Tags(List<Tag> all, UnaryOperator<String> inFrames) {
        this.all = all;
        firsts = new int[all.size()];
        rounds = new int[all.size()];
        for (int tag = 0; tag < all.size(); tag++) {
            String name = inFrames.apply(get(tag).name());
            firsts[tag] = Objects.requireNonNullElse(firstByName.putIfAbsent(name, tag), tag);
            phrases.add(name, tag);
            namesakes.computeIfAbsent(firsts[tag], any -> new TreeSet<>()).add(tag);
            rounds[tag] = tag == 0 ? 0 : rounds[tag - 1] + (get(tag).startsAnew(get(tag - 1)) ? 1 : 0);
        }
    }

    /** Returns the tags as they are, and without the titles that {@code --tagname-format} may have put before them. */
    List<Tags> spellings() {
        List<Tags> spellings = new ArrayList<>(List.of(this));
        TITLE_SEPARATORS
                .chars()
                .filter(sign -> !all.isEmpty()
                        && all.stream().allMatch(tag -> tag.name().indexOf(sign) > 0))
                .findFirst()
                .ifPresent(sign -> {
                    spellings.add(new Tags(all, name -> name.substring(name.indexOf(sign) + 1)));
                    spellings.add(new Tags(all, name -> name.substring(name.lastIndexOf(sign) + 1)));
                });
        return spellings;
    }

    Tag get(int tag) {
        return all.get(tag);
    }

    int count() {
        return all.size();
    }

    /** Returns the first tag of this name, to which {@code --tagname-format} may have added the title, or NONE. */
    int named(String name, String title) {
        Integer tag = firstByName.get(name);
        for (int at = 0; tag == null && at < TITLE_SEPARATORS.length(); at++) {
            tag = firstByName.get(title + TITLE_SEPARATORS.charAt(at) + name);
        }
        tag = tag == null ? phrases.exactly(title + " " + name) : tag;
        tag = tag == null ? phrases.exactly(name + " " + title) : tag;
        return Objects.requireNonNullElse(tag, NONE);
    }

    List<Match<Integer>> mentionedIn(String text) {
        return phrases.longestFromEachWord(text).stream()
                .map(match -> new Match<>(
                        match.start(),
                        match.end(),
                        firstByName.getOrDefault(text.substring(match.start(), match.end()), match.value())))
                .toList();
    }

    int firstNamesake(int tag) {
        return firsts[tag];
    }

    /** Returns the first tag after {@code earlier} that is called as {@code tag} is, or NONE. */
    int namesakeAfter(int tag, int earlier) {
        return Objects.requireNonNullElse(
                Objects.requireNonNull(namesakes.get(firsts[tag])).higher(earlier), NONE);
    }

    /** Tells whether the list's order shows that two tags are from different sprites. */
    boolean areApart(int one, int other) {
        return rounds[one] != rounds[other];
    }

    boolean startAnew() {
        return !all.isEmpty() && areApart(0, all.size() - 1);
    }

    boolean hasTagInside(int tag) {
        return tag + 1 < count() && !areApart(tag, tag + 1) && get(tag + 1).startsWithin(get(tag));
    }
}
