package nibblit.file.atlas;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nibblit.file.atlas.Phrases.Match;

/**
 * The explanation that the tags count places in the list. Scripts and people write them so, and it also holds for any
 * whole export of one sprite, whatever the names.
 */
final class ListOrder {
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)(\\d{1,9})\\D*+$");

    private final Export export;
    private final List<String> names;
    private final Tags tags;
    private final int reach;
    private int costOfBreaks;
    private boolean countsUp;
    private boolean skips;
    private boolean breaksOutOfTurn;

    private ListOrder(Export export) {
        this.export = export;
        names = export.frames().stream().map(ListedFrame::name).toList();
        tags = export.tags();
        reach = Tag.reach(tags.all);
        Set<Integer> edges = new HashSet<>();
        tags.all.forEach(tag -> edges.addAll(List.of(tag.from(), tag.to() + 1)));
        for (int place = 1; place < names.size(); place++) {
            String name = names.get(place);
            if (Phrases.countsUp(names.get(place - 1), name)) {
                countsUp = true;
            } else {
                boolean expected =
                        (edges.contains(place) && place < reach) || name.chars().noneMatch(Character::isDigit);
                costOfBreaks += (expected ? Oddity.NEW_NAME_IN_LIST : Oddity.BREAK_IN_LIST).cost;
                skips |= stem(name).equals(stem(names.get(place - 1)));
                breaksOutOfTurn |= !edges.contains(place);
            }
        }
    }

    /** There is none if the tags do not fit, or start anew under {@code standard} names, as another sprite's do. */
    static Optional<Plan> plan(Export export, boolean standard) {
        boolean fits = Tag.reach(export.tags().all) <= export.frames().size();
        return fits && !(standard && export.tags().startAnew())
                ? Optional.of(new ListOrder(export).plan(standard))
                : Optional.empty();
    }

    private Plan plan(boolean standard) {
        boolean borneOut = namesAgreeWithTags() || (reach == names.size() && isEvenlySpaced());
        boolean suspect = export.exporter().isAseprite() && !borneOut;
        boolean dubious = suspect && reach < names.size() && mayHoldMore();
        boolean looksExported = standard || (suspect && countsUp && (reach < names.size() || seemsToIgnoreEmpty()));
        int cost = Oddity.PLAIN_LIST.cost
                + Oddity.LIST_THAT_LOOKS_EXPORTED.costIf(looksExported)
                + Oddity.LIST_THAT_HOLDS_MORE.costIf(dubious)
                + (borneOut && !standard ? 0 : costOfBreaks);
        Plan plan = Plan.ofList(export, cost);
        return dubious ? plan.doubting(Doubt.SAME_NAMES) : plan;
    }

    /** Tells whether each tag has places of its own, and they are just those that are named for it. */
    private boolean namesAgreeWithTags() {
        int[] tagByPlace = new int[names.size()];
        Arrays.fill(tagByPlace, Label.NONE);
        for (int tag = 0; tag < tags.count(); tag++) {
            for (int place = tags.get(tag).from(); place <= tags.get(tag).to(); place++) {
                if (tagByPlace[place] != Label.NONE) {
                    return false;
                }
                tagByPlace[place] = tags.firstNamesake(tag);
            }
        }
        return tags.count() > 1
                && IntStream.range(0, names.size()).allMatch(place -> {
                    List<Integer> mentioned = tags.mentionedIn(names.get(place)).stream()
                            .map(Match::value)
                            .toList();
                    return mentioned.equals(tagByPlace[place] == Label.NONE ? List.of() : List.of(tagByPlace[place]));
                });
    }

    /** Tells whether the numbers go up in equal steps, as when a script takes every second frame. */
    private boolean isEvenlySpaced() {
        int step = names.size() < 3 ? 0 : number(1) - number(0);
        return step > 1
                && IntStream.range(1, names.size()).allMatch(place -> number(place) - number(place - 1) == step);
    }

    private boolean seemsToIgnoreEmpty() {
        return skips && number(0) <= 1 && Set.copyOf(names).size() == names.size();
    }

    private int number(int place) {
        Matcher digits = LAST_NUMBER.matcher(names.get(place));
        return digits.find() ? Integer.parseInt(digits.group(1)) : Label.NONE;
    }

    private static String stem(String name) {
        return DIGITS.matcher(name).replaceAll("");
    }

    /** Tells whether the frames after the last tag may be there because the list has other sprites or layers. */
    private boolean mayHoldMore() {
        boolean severalStems = names.stream().map(ListOrder::stem).distinct().count() > 1;
        boolean comeAgain = 2 * reach <= names.size()
                && !Collections.disjoint(Set.copyOf(names.subList(0, reach)), names.subList(reach, names.size()))
                && (export.layers().names().size() > 1 || Set.copyOf(names).size() > 1);
        return comeAgain || tags.startAnew() || (countsUp && (breaksOutOfTurn || severalStems));
    }
}
