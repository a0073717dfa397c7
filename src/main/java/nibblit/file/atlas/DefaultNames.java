package nibblit.file.atlas;

import static nibblit.file.atlas.Label.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads names in Aseprite's own format, {@code title (layer) #tag 0.aseprite}, where all but the title may be missing. */
final class DefaultNames {
    /** A sprite that was never saved has the dot alone. */
    private static final Pattern SOURCE_ENDING = Pattern.compile("\\.(aseprite|ase|)$");

    private static final Pattern NUMBER = Pattern.compile(" (0|[1-9]\\d{0,8})$");
    private static final Pattern CUSTOM_NUMBER = Pattern.compile("\\d$");

    private final List<Label> names;
    private final Tags tags;

    private DefaultNames(List<Label> names, Tags tags) {
        this.names = names;
        this.tags = tags;
    }

    /** Returns the ways to read {@code names}, which have lost their endings. There are none for another format. */
    static List<Naming> readings(List<ListedFrame> frames, List<Label> names, Tags tags, Layers layers) {
        if (frames.stream()
                .noneMatch(frame -> SOURCE_ENDING.matcher(frame.name()).find())) {
            return List.of();
        }
        DefaultNames reader = new DefaultNames(names, tags);
        Naming plain = new Naming(reader.labels(layers::lists), tags, true, 0);
        List<Naming> readings = new ArrayList<>(List.of(plain));
        if (layers.names().isEmpty()) {
            readings.add(plain.with(reader.labels(layer -> !layer.isBlank()), Oddity.UNLISTED_LAYERS));
        }
        readings.add(plain.with(withNumberedStills(plain.labels()), Oddity.NUMBERS_IN_TITLES));
        return readings.stream()
                .filter(naming -> naming.labels().stream().anyMatch(DefaultNames::showsFormat))
                .toList();
    }

    private static boolean showsFormat(Label label) {
        return label.hasNumber()
                || label.hasTag()
                || label.hasLayer()
                || NUMBER.matcher(label.title()).find()
                || !CUSTOM_NUMBER.matcher(label.title()).find();
    }

    private List<Label> labels(Predicate<String> isLayer) {
        List<Label> labels = new ArrayList<>();
        for (Label name : names) {
            Label whole = withTagAndLayer(name, isLayer);
            Matcher digits = NUMBER.matcher(name.title());
            Label label = whole;
            if (digits.find()) {
                Label numbered = withTagAndLayer(name.withTitle(digits.replaceFirst("")), isLayer)
                        .withNumber(Integer.parseInt(digits.group(1)));
                label = whole.hasTag() && !isNextFrame(numbered, labels) ? whole : numbered;
            }
            labels.add(label);
        }
        return labels;
    }

    /** A lone frame has no number, so "#jump 2" is either all there is of "jump 2", or a frame of "jump". */
    private boolean isNextFrame(Label label, List<Label> before) {
        return label.hasTag()
                && label.number() < tags.get(label.tag()).length()
                && (label.number() == 0 || (!before.isEmpty() && label.continues(before.get(before.size() - 1))));
    }

    private Label withTagAndLayer(Label label, Predicate<String> isLayer) {
        String name = label.title();
        for (int mark : new int[] {name.indexOf(" #"), name.lastIndexOf(" #")}) {
            if (mark >= 0) {
                Label untagged = withLayer(label.withTitle(name.substring(0, mark)), isLayer);
                int tag = tags.named(name.substring(mark + 2), untagged.title());
                if (tag != NONE) {
                    return untagged.withTag(tag);
                }
            }
        }
        int mark = name.indexOf(") #") + 1;
        // If the tags are not listed, each counts as a sprite of its own.
        Label layered = withLayer(mark == 0 ? label : label.withTitle(name.substring(0, mark)), isLayer);
        return mark == 0 ? layered : layered.withTitle(layered.title() + name.substring(mark));
    }

    private static Label withLayer(Label label, Predicate<String> isLayer) {
        String name = label.title();
        for (int open = name.length() - 1, depth = 0; open > 0 && name.endsWith(")"); open--) {
            depth += name.charAt(open) == ')' ? 1 : name.charAt(open) == '(' ? -1 : 0;
            if (depth == 0) {
                String layer = name.substring(open + 1, name.length() - 1);
                boolean found = name.charAt(open - 1) == ' ' && isLayer.test(layer);
                return found ? label.withTitle(name.substring(0, open - 1)).withLayer(layer) : label;
            }
        }
        return label;
    }

    /** Takes "tile 1" and "tile 2", which no "tile 0" leads up to, as the titles of sprites of one frame. */
    private static List<Label> withNumberedStills(List<Label> labels) {
        List<Label> result = new ArrayList<>();
        for (Label label : labels) {
            boolean still = label.number() > 0
                    && !label.hasTag()
                    && !label.hasLayer()
                    && (result.isEmpty() || !label.continues(result.get(result.size() - 1)));
            result.add(still ? Label.of(label.title() + " " + label.number()) : label);
        }
        return result;
    }
}
