package nibblit.file;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.file.AtlasPhrases.Match;
import org.jspecify.annotations.Nullable;

/** Finds the frame numbers in the frames' names, whatever the format that made them. */
final class AtlasNumbers {
    /** A sprite that was never saved has the dot alone. */
    private static final Pattern SOURCE_ENDING = Pattern.compile("\\.(aseprite|ase|)$");

    private static final Pattern ENDING = Pattern.compile("\\.(aseprite|ase|png|gif|bmp|)$");
    private static final Pattern LAST_WORD = Pattern.compile(" (0|[1-9]\\d{0,8})$");
    private static final Pattern CUSTOM_NUMBER = Pattern.compile("[-_:./]\\d{1,9}$");
    private static final int MAX_DIGITS = 9;

    private final List<AtlasFrame> frames;
    private final List<AtlasTag> tags;
    private final List<AtlasLabel> plain;
    private final Map<String, Integer> tagLengths = new HashMap<>();
    private final boolean standard;

    AtlasNumbers(List<AtlasFrame> frames, List<AtlasTag> tags) {
        this.frames = frames;
        this.tags = tags;
        tags.forEach(tag -> tagLengths.putIfAbsent(tag.name(), tag.length()));
        plain = frames.stream()
                .map(frame -> AtlasLabel.of(ENDING.matcher(frame.name()).replaceFirst("")))
                .toList();
        standard = IntStream.range(0, frames.size())
                .anyMatch(
                        place -> SOURCE_ENDING.matcher(frames.get(place).name()).find()
                                && looksStandard(plain.get(place).rest()));
    }

    private boolean looksStandard(String name) {
        int mark = name.lastIndexOf(" #");
        boolean endsInTag = mark >= 0
                && (tagLengths.containsKey(name.substring(mark + 2))
                        || !CUSTOM_NUMBER.matcher(name).find());
        return name.endsWith(")") || LAST_WORD.matcher(name).find() || endsInTag;
    }

    /** Tells whether the names have Aseprite's own form, {@code title (layer) #tag 0.aseprite}. */
    boolean areStandard() {
        return standard;
    }

    /** Returns the names without their endings. */
    List<AtlasLabel> plain() {
        return plain;
    }

    /** Returns the labels with their numbers, or unchanged if the format does not seem to have one. */
    List<AtlasLabel> withNumbers(List<AtlasLabel> names) {
        List<AtlasLabel> labels = standard ? standardNumbers(names) : customNumbers(withoutDurations(names));
        // "tile 1" and "tile 2" are titles if no tag asks for a second frame.
        boolean stills = least(labels) > 0 && AtlasTag.reach(tags) == 1;
        return !stills && (standard || IntStream.range(0, labels.size()).allMatch(at -> counts(labels, at)))
                ? labels
                : names;
    }

    private static boolean counts(List<AtlasLabel> labels, int place) {
        AtlasLabel label = labels.get(place);
        boolean repeated = place > 0 && label.equals(labels.get(place - 1));
        if (label.hasNumber()) {
            // A number that stays the same belongs to a title or a tag, unless it numbers lone frames.
            return !repeated || label.number() <= 1;
        }
        // Older versions leave out the number of a lone frame, but not the separator before it.
        return label.title().isEmpty() || !label.rest().endsWith(label.title());
    }

    static int least(List<AtlasLabel> labels) {
        return labels.stream()
                .filter(AtlasLabel::hasNumber)
                .mapToInt(AtlasLabel::number)
                .min()
                .orElse(0);
    }

    /** A lone frame has no number, so "#jump 2" may be all there is of a tag "jump 2". */
    private List<AtlasLabel> standardNumbers(List<AtlasLabel> names) {
        Set<String> seen = new HashSet<>();
        List<AtlasLabel> labels = new ArrayList<>();
        for (AtlasLabel label : names) {
            String name = label.rest();
            Matcher digits = LAST_WORD.matcher(name);
            if (!digits.find()) {
                labels.add(label);
                continue;
            }
            AtlasLabel numbered = label.withNumber(new Match<>(digits.start(), digits.end(), digits.group(1)));
            int tagStart = name.lastIndexOf(" #") + 2;
            boolean loneFrame = tagStart > 1
                    && tagLengths.getOrDefault(name.substring(tagStart), 0) == 1
                    && (tagLengths.getOrDefault(name.substring(tagStart, digits.start()), 0) <= numbered.number()
                            || !seen.add(name));
            labels.add(loneFrame ? label : numbered);
        }
        return labels;
    }

    /** Of the numbers near either end of the names, the frame's is the one that most often goes up by one. */
    private static List<AtlasLabel> customNumbers(List<AtlasLabel> names) {
        return Stream.of(-1, 0, -2, 1)
                .map(rank -> names.stream().map(label -> numbered(label, rank)).toList())
                .max(Comparator.comparingLong(AtlasNumbers::stepsOfOne))
                .orElseThrow();
    }

    private List<AtlasLabel> withoutDurations(List<AtlasLabel> names) {
        List<AtlasLabel> shortened = new ArrayList<>();
        for (AtlasLabel label : names) {
            AtlasLabel numbered = numbered(label, -1);
            if (numbered.number() != frames.get(shortened.size()).millis()) {
                return names;
            }
            shortened.add(new AtlasLabel(numbered.rest(), label.layer(), label.tag(), label.number()));
        }
        return shortened;
    }

    private static AtlasLabel numbered(AtlasLabel label, int rank) {
        Match<String> digits = digits(label.rest(), rank);
        return digits == null ? label : label.withNumber(digits);
    }

    /** A negative rank counts from the end. */
    private static @Nullable Match<String> digits(String name, int rank) {
        List<Match<String>> numbers = AtlasPhrases.words(name).stream()
                .filter(word -> AtlasPhrases.isDigit(word.value().charAt(0))
                        && word.value().length() <= MAX_DIGITS)
                .toList();
        int at = rank < 0 ? numbers.size() + rank : rank;
        return at >= 0 && at < numbers.size() ? numbers.get(at) : null;
    }

    private static long stepsOfOne(List<AtlasLabel> labels) {
        return IntStream.range(1, labels.size())
                .filter(place -> labels.get(place - 1).hasNumber()
                        && labels.get(place).rest().equals(labels.get(place - 1).rest())
                        && labels.get(place).number() == labels.get(place - 1).number() + 1)
                .count();
    }
}
