package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nibblit.file.atlas.Phrases.Match;
import org.jspecify.annotations.Nullable;

/**
 * Finds the formats that could have made the names. Only the title is unknown, so the other fields are peeled off one by
 * one. A field is known by the text between it and an end of the name, which is the same in every name.
 */
final class CustomNames {
    private static final int MAX_DIGITS = 9;

    // Real formats stay far below these, which keep the time in step with the file's size.
    private static final int MAX_FORMATS = 100;
    private static final int OUTERMOST_MATCHES = 3;
    private static final int CONTEXTS_TRIED = 2;

    private enum Field {
        DURATION,
        NUMBER,
        LAYER,
        GROUP,
        TAG
    }

    /** The number and the tag get a turn before and after the fields that could be mistaken for them. */
    private static final List<Field> ORDER = List.of(
            Field.DURATION, Field.NUMBER, Field.TAG, Field.LAYER, Field.GROUP, Field.NUMBER, Field.TAG, Field.NUMBER);

    /** What must be the same for all the matches of one field. */
    private enum Side {
        AFTER,
        BEFORE,
        /** A tag that has the title in it may lie on both sides of another field. */
        NEITHER;

        String context(String text, Match<?> match) {
            return this == AFTER ? text.substring(match.end()) : this == BEFORE ? text.substring(0, match.start()) : "";
        }

        /** Of matches that end together, the longest comes first. */
        <T> List<Match<T>> outermost(List<Match<T>> matches) {
            if (matches.size() < 2) {
                return matches;
            }
            List<Match<T>> sorted = new ArrayList<>(matches);
            sorted.sort(Comparator.comparingInt(match -> this == BEFORE ? match.start() : -match.end()));
            return sorted.subList(0, Math.min(sorted.size(), OUTERMOST_MATCHES));
        }
    }

    private record Visit(List<Label> labels, int step) {}

    private final List<ListedFrame> frames;
    private final Tags tags;
    private final Layers layers;
    private final Set<Visit> seen = new HashSet<>();
    private final List<Naming> found = new ArrayList<>();

    private CustomNames(List<ListedFrame> frames, Tags tags, Layers layers) {
        this.frames = frames;
        this.tags = tags;
        this.layers = layers;
    }

    /** Returns the ways to read {@code names}, which have lost their endings. */
    static List<Naming> readings(List<ListedFrame> frames, List<Label> names, Tags tags, Layers layers) {
        CustomNames reader = new CustomNames(frames, tags, layers);
        reader.explore(new Naming(names, tags, false, Oddity.CUSTOM_FORMAT.cost), 0);
        return reader.found;
    }

    private void explore(Naming naming, int step) {
        List<Label> labels = naming.labels();
        if (!seen.add(new Visit(labels, step))) {
            return;
        }
        if (step == ORDER.size()) {
            List<Label> tidy = labels.stream().map(Label::tidied).toList();
            // A format gives a title to every tagged frame, or to none.
            if (tidy.stream()
                            .filter(Label::hasTag)
                            .map(label -> label.title().isEmpty())
                            .distinct()
                            .count()
                    < 2) {
                found.add(naming.with(withTitlesFromTags(tidy)));
            }
            return;
        }
        Field field = ORDER.get(step);
        boolean done = found.size() >= MAX_FORMATS
                || (field == Field.NUMBER && naming.isNumbered())
                || (field == Field.TAG && naming.hasTags());
        List<List<Label>> ways = done ? List.of() : peel(field, labels);
        for (List<Label> peeled : ways) {
            if (field == Field.NUMBER) {
                exploreNumbered(naming, peeled, step + 1);
            } else {
                explore(naming.with(peeled), step + 1);
            }
        }
        // Any other field may be a part of the title by chance.
        if (ways.isEmpty() || field != Field.DURATION) {
            explore(naming, step + 1);
        }
    }

    private void exploreNumbered(Naming naming, List<Label> numbered, int step) {
        explore(isStuck(numbered) ? naming.with(numbered, Oddity.NUMBERS_IN_TITLES) : naming.with(numbered), step);
        for (List<Label> unglued : GluedNumbers.readings(naming.labels(), numbered)) {
            if (!isStuck(unglued)) {
                explore(naming.with(unglued, Oddity.NUMBERS_IN_TITLES), step);
            }
        }
    }

    private List<List<Label>> peel(Field field, List<Label> labels) {
        IntFunction<String> text = place -> labels.get(place).title();
        return switch (field) {
            case DURATION -> peel(labels, place -> durations(text.apply(place), place), (label, any) -> label, true);
            case NUMBER ->
                peel(labels, place -> numbers(text.apply(place)), Label::withNumber, false).stream()
                        .filter(CustomNames::countFrames)
                        .toList();
            case LAYER -> peel(labels, place -> layers.mentionedIn(text.apply(place)), Label::withLayer, true);
            case TAG -> peel(labels, place -> tags.mentionedIn(text.apply(place)), Label::withTag, false);
            case GROUP -> peel(labels, place -> layers.groupsIn(text.apply(place)), (label, any) -> label, false);
        };
    }

    private static <T> List<List<Label>> peel(
            List<Label> labels,
            IntFunction<List<Match<T>>> finder,
            BiFunction<Label, T, Label> setter,
            boolean inEveryName) {
        List<List<Match<T>>> matches = new ArrayList<>();
        for (int place = 0; place < labels.size(); place++) {
            matches.add(finder.apply(place));
            if (inEveryName && matches.get(place).isEmpty()) {
                return List.of();
            }
        }
        List<List<Label>> results = new ArrayList<>();
        for (Side side : Side.values()) {
            Map<String, Map<Integer, Match<T>>> byContext = new LinkedHashMap<>();
            for (int place = 0; place < labels.size(); place++) {
                for (Match<T> match : side.outermost(matches.get(place))) {
                    byContext
                            .computeIfAbsent(
                                    side.context(labels.get(place).title(), match), any -> new LinkedHashMap<>())
                            .putIfAbsent(place, match);
                }
            }
            byContext.values().stream()
                    .filter(chosen -> !inEveryName || chosen.size() == labels.size())
                    .sorted(Comparator.comparingInt(chosen -> -chosen.size()))
                    .limit(CONTEXTS_TRIED)
                    .forEach(chosen -> results.add(IntStream.range(0, labels.size())
                            .mapToObj(place -> peeled(labels.get(place), chosen.get(place), setter))
                            .toList()));
        }
        return results.stream().distinct().toList();
    }

    private static <T> Label peeled(Label label, @Nullable Match<T> match, BiFunction<Label, T, Label> setter) {
        return match == null ? label : setter.apply(label.without(match), match.value());
    }

    private static List<Match<Integer>> numbers(String text) {
        return Phrases.words(text).stream()
                .filter(word ->
                        Phrases.isDigit(word.value().charAt(0)) && word.value().length() <= MAX_DIGITS)
                .map(word -> new Match<>(word.start(), word.end(), Integer.parseInt(word.value())))
                .toList();
    }

    private List<Match<Integer>> durations(String text, int place) {
        return numbers(text).stream()
                .filter(number -> number.value() == frames.get(place).millis())
                .toList();
    }

    /** Older versions leave out the number of a lone frame, but not the separator before it. */
    private static boolean countFrames(List<Label> labels) {
        return labels.stream()
                .allMatch(label -> label.hasNumber()
                        || !label.title().endsWith(label.tidied().title())
                        || label.title().isEmpty());
    }

    private static boolean isStuck(List<Label> labels) {
        return labels.size() > 1
                && labels.stream()
                        .allMatch(label -> label.number() == labels.get(0).number());
    }

    /** A tag's name may take in the title, which the untagged frames still show. */
    private List<Label> withTitlesFromTags(List<Label> labels) {
        if (labels.stream().noneMatch(label -> label.hasTag() && label.title().isEmpty())) {
            return labels;
        }
        Phrases<String> titles = new Phrases<>();
        labels.stream().map(Label::title).distinct().forEach(title -> titles.add(title, title));
        return labels.stream()
                .map(label -> {
                    boolean lacksTitle = label.hasTag() && label.title().isEmpty();
                    Match<String> title =
                            lacksTitle ? titles.first(tags.get(label.tag()).name()) : null;
                    return title == null ? label : label.withTitle(title.value());
                })
                .toList();
    }
}
