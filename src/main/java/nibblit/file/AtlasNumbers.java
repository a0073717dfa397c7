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
    private static final int MAX_DIGITS = 9;

    private final List<AtlasFrame> frames;
    private final List<AtlasLabel> plain;
    private final boolean standard;

    AtlasNumbers(List<AtlasFrame> frames) {
        this.frames = frames;
        plain = frames.stream()
                .map(frame -> AtlasLabel.of(ENDING.matcher(frame.name()).replaceFirst("")))
                .toList();
        standard = IntStream.range(0, frames.size())
                .anyMatch(place -> SOURCE_ENDING.matcher(frames.get(place).name()).find()
                        && looksStandard(plain.get(place).rest()));
    }

    private static boolean looksStandard(String name) {
        return name.endsWith(")") || LAST_WORD.matcher(name).find();
    }

    /** Tells whether the names have Aseprite's own form, {@code title (layer) #tag 0.aseprite}. */
    boolean areStandard() {
        return standard;
    }

    List<AtlasLabel> withoutNumbers() {
        return plain;
    }

    List<AtlasLabel> withNumbers(List<AtlasTag> tags) {
        List<AtlasLabel> labels = standard ? standardNumbers(tags) : customNumbers();
        // A number that stays the same from frame to frame belongs to the title, as in "bat2".
        int least = least(labels);
        boolean repeats = IntStream.range(1, labels.size())
                .anyMatch(place -> labels.get(place).number() > least
                        && labels.get(place).equals(labels.get(place - 1)));
        // So does one in "tile 1" and "tile 2", where no tag asks for a second frame.
        boolean stills = least > 0 && AtlasTag.reach(tags) == 1;
        return (repeats && !standard) || stills ? plain : labels;
    }

    static int least(List<AtlasLabel> labels) {
        return labels.stream()
                .filter(AtlasLabel::hasNumber)
                .mapToInt(AtlasLabel::number)
                .min()
                .orElse(0);
    }

    /** A lone frame has no number, so "#jump 2" may be all there is of a tag "jump 2". */
    private List<AtlasLabel> standardNumbers(List<AtlasTag> tags) {
        Map<String, Integer> lengths = new HashMap<>();
        tags.forEach(tag -> lengths.putIfAbsent(tag.name(), tag.length()));
        Set<String> seen = new HashSet<>();
        List<AtlasLabel> labels = new ArrayList<>();
        for (AtlasLabel label : plain) {
            String name = label.rest();
            Matcher digits = LAST_WORD.matcher(name);
            if (!digits.find()) {
                labels.add(label);
                continue;
            }
            AtlasLabel numbered = label.withNumber(new Match<>(digits.start(), digits.end(), digits.group(1)));
            int tagStart = name.lastIndexOf(" #") + 2;
            boolean loneFrame = tagStart > 1
                    && lengths.getOrDefault(name.substring(tagStart), 0) == 1
                    && (lengths.getOrDefault(name.substring(tagStart, digits.start()), 0) <= numbered.number()
                            || !seen.add(name));
            labels.add(loneFrame ? label : numbered);
        }
        return labels;
    }

    /** Of the numbers near either end of the names, the frame's is the one that most often goes up by one. */
    private List<AtlasLabel> customNumbers() {
        List<AtlasLabel> names = withoutDurations();
        return Stream.of(-1, 0, -2, 1)
                .map(rank -> names.stream().map(label -> numbered(label, rank)).toList())
                .max(Comparator.comparingLong(AtlasNumbers::stepsOfOne))
                .orElseThrow();
    }

    private List<AtlasLabel> withoutDurations() {
        List<AtlasLabel> shortened = new ArrayList<>();
        for (AtlasLabel label : plain) {
            AtlasLabel numbered = numbered(label, -1);
            if (numbered.number() != frames.get(shortened.size()).millis()) {
                return plain;
            }
            shortened.add(AtlasLabel.of(numbered.rest()));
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
                        && labels.get(place).number() == labels.get(place - 1).number() + 1)
                .count();
    }
}
