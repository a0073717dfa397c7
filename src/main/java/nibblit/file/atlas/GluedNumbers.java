package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.file.atlas.Phrases.Match;

/** Parts "hero20" into "hero2" and frame 0, for formats that put nothing between a name and the number. */
final class GluedNumbers {
    private static final int MAX_PADDING = 4;

    /** Ignore Empty seldom leaves out as many frames as this in a row. */
    private static final int LONG_GAP = 5;

    private GluedNumbers() {}

    /** Returns other ways to take the digits that {@code numbered} took whole from the {@code names}. */
    static List<List<Label>> readings(List<Label> names, List<Label> numbered) {
        boolean startsLate = IntStream.range(0, numbered.size())
                .anyMatch(place ->
                        numbered.get(place).number() >= 10 && !followsClosely(numbered, place, numbered.get(place)));
        return IntStream.rangeClosed(1, startsLate ? MAX_PADDING : 0)
                .mapToObj(digits -> unglued(names, numbered, digits))
                .filter(labels -> !labels.equals(numbered))
                .distinct()
                .toList();
    }

    private static boolean followsClosely(List<Label> labels, int place, Label label) {
        return place > 0
                && label.continues(labels.get(place - 1))
                && label.number() - labels.get(place - 1).number() < LONG_GAP;
    }

    /** The first number of a run has just so many {@code digits}, and those before them stay with the whole run. */
    private static List<Label> unglued(List<Label> names, List<Label> numbered, int digits) {
        List<Label> result = new ArrayList<>();
        for (int place = 0, kept = 0; place < names.size(); place++) {
            Label name = names.get(place);
            Label label = name;
            if (numbered.get(place).hasNumber()) {
                String rest = numbered.get(place).title();
                int start = Arrays.mismatch(name.title().toCharArray(), rest.toCharArray());
                int end = start + name.title().length() - rest.length() + 1;
                label = withNumberAt(name, Math.min(start + kept, end - 1), end);
                if (!followsClosely(result, place, label)) {
                    kept = Math.max(0, end - start - digits);
                    label = withNumberAt(name, start + kept, end);
                }
            }
            result.add(label);
        }
        return result;
    }

    private static Label withNumberAt(Label name, int start, int end) {
        int number = Integer.parseInt(name.title(), start, end, 10);
        return name.without(new Match<>(start, end, number)).withNumber(number);
    }
}
