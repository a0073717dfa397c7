package nibblit.file;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import nibblit.file.AtlasPhrases.Match;
import org.jspecify.annotations.Nullable;

/**
 * Finds the layers and tags that frames' names mention. A title may have the same words by chance, so a mention counts
 * only where the whole file bears it out.
 */
final class AtlasNames {
    private final List<AtlasFrame> frames;
    private final List<AtlasTag> tags;
    private final AtlasLayers layers;
    private final AtlasPhrases<Integer> tagPhrases = new AtlasPhrases<>();
    private final int[] firstNamesakes;

    AtlasNames(List<AtlasFrame> frames, List<AtlasTag> tags, AtlasLayers layers) {
        this.frames = frames;
        this.tags = tags;
        this.layers = layers;
        firstNamesakes = IntStream.range(0, tags.size())
                .map(tag -> tagPhrases.add(tags.get(tag).name(), tag))
                .toArray();
    }

    /** Returns what the label of a frame that mentions this tag has as its tag. */
    int firstNamesake(int tag) {
        return firstNamesakes[tag];
    }

    /** Tells whether the order of the tags shows that they come from more than one sprite. */
    boolean tagsStartAnew() {
        return IntStream.range(1, tags.size()).anyMatch(tag -> tags.get(tag).startsAnew(tags.get(tag - 1)));
    }

    boolean tagsOverlap() {
        return IntStream.range(1, tags.size()).anyMatch(tag -> tags.get(tag).startsWithin(tags.get(tag - 1)));
    }

    /** Tells whether the file lists layers enough for Split Layers to have repeated its frames. */
    boolean listsSeveralLayers() {
        return layers.names().stream().distinct().count() > 1;
    }

    /** Returns labels with their layers, and with whatever numbers {@code numbering} finds. */
    List<AtlasLabel> withLayers(AtlasNumbers numbers, UnaryOperator<List<AtlasLabel>> numbering) {
        List<AtlasLabel> labels = numbering.apply(numbers.plain());
        List<AtlasLabel> bracketed = withLayers(labels, name -> inBrackets(name, layers::lists));
        if (bracketed.stream().anyMatch(AtlasLabel::hasLayer)) {
            return bracketed;
        }
        List<AtlasLabel> guessed = numbers.areStandard() && layers.names().isEmpty()
                ? withLayers(labels, name -> inBrackets(name, layer -> !layer.isBlank()))
                : numbering.apply(withLayers(numbers.plain(), layers::findIn));
        return areLayers(guessed) ? guessed : withUnnamedLayers(labels);
    }

    private static List<AtlasLabel> withLayers(
            List<AtlasLabel> labels, Function<String, @Nullable Match<String>> finder) {
        return labels.stream()
                .map(label -> {
                    Match<String> layer = finder.apply(label.rest());
                    return layer == null ? label : label.withLayer(layer);
                })
                .toList();
    }

    /** Finds the layer in {@code title (layer)} or {@code title (layer) #tag}. */
    private static @Nullable Match<String> inBrackets(String name, Predicate<String> isLayer) {
        String text = name.stripTrailing();
        int close = text.contains(") #") ? text.indexOf(") #") : text.endsWith(")") ? text.length() - 1 : -1;
        for (int open = close, depth = 0; open > 0; open--) {
            depth += text.charAt(open) == ')' ? 1 : text.charAt(open) == '(' ? -1 : 0;
            if (depth == 0) {
                String layer = text.substring(open + 1, close);
                boolean inTag = text.lastIndexOf(" #", open) >= 0;
                return !inTag && isLayer.test(layer) ? new Match<>(open, close + 1, layer) : null;
            }
        }
        return null;
    }

    private boolean areLayers(List<AtlasLabel> labels) {
        boolean severalTitles =
                labels.stream().map(label -> withTag(label).title()).distinct().count() > 1;
        int greatest = labels.stream().mapToInt(AtlasLabel::number).max().orElseThrow();
        boolean tagsFillList =
                layers.names().isEmpty() && AtlasTag.reach(tags) == labels.size() && greatest + 1 < labels.size();
        long different = labels.stream().map(AtlasLabel::layer).distinct().count();
        long changes = IntStream.range(1, labels.size())
                .filter(place ->
                        !labels.get(place).layer().equals(labels.get(place - 1).layer()))
                .count();
        // Sprites that are named as their layers come once each, and their tags start anew.
        boolean mayBeTitles = !severalTitles && changes < different && tagsStartAnew();
        return labels.stream().allMatch(AtlasLabel::hasLayer)
                && different > 1
                && !labels.stream().allMatch(this::hasTagForLayer)
                && !mayBeTitles
                && !tagsFillList;
    }

    private boolean hasTagForLayer(AtlasLabel label) {
        return tagPhrases.last(label.layer()) != null && !withTag(label).hasTag();
    }

    /** A format without the layer gives the same names again for each of the listed layers. */
    private List<AtlasLabel> withUnnamedLayers(List<AtlasLabel> labels) {
        List<String> names = layers.names();
        int length = names.size() < 2 || labels.size() % names.size() != 0 ? 0 : labels.size() / names.size();
        boolean repeated = length > 0
                && new HashSet<>(names).size() == names.size()
                && labels.get(0).hasNumber()
                && AtlasTag.reach(tags) <= length
                && !tagsStartAnew()
                && IntStream.range(length, labels.size()).allMatch(place -> alike(place, place - length));
        if (!repeated) {
            return labels;
        }
        List<AtlasLabel> named = new ArrayList<>();
        for (AtlasLabel label : labels) {
            named.add(new AtlasLabel(label.rest(), names.get(named.size() / length), label.tag(), label.number()));
        }
        return named;
    }

    private boolean alike(int place, int otherPlace) {
        AtlasFrame one = frames.get(place);
        AtlasFrame other = frames.get(otherPlace);
        return one.name().equals(other.name()) && one.millis() == other.millis() && one.isSizeOf(other);
    }

    /** Returns the labels with their tags, or none if the format does not seem to have the tag. */
    List<AtlasLabel> withTags(List<AtlasLabel> labels) {
        List<AtlasLabel> tagged = labels.stream().map(this::withTag).toList();
        Set<Integer> mentioned = new HashSet<>();
        tagged.stream().filter(AtlasLabel::hasTag).forEach(label -> mentioned.add(label.tag()));
        boolean borneOut = 2 * tagged.stream().filter(AtlasLabel::hasTag).count() >= tagged.size()
                || labels.stream().anyMatch(label -> label.rest().contains(" #"))
                || 2L * mentioned.size()
                        >= IntStream.of(firstNamesakes).distinct().count();
        return borneOut && !mentioned.isEmpty() ? tagged : List.of();
    }

    /** Tells whether the names seem to have tags as well as titles. */
    boolean haveTagsAndTitles(List<AtlasLabel> labels) {
        return withTags(labels).stream()
                .anyMatch(label -> label.hasTag() && !label.title().isEmpty());
    }

    private AtlasLabel withTag(AtlasLabel label) {
        Match<Integer> tag = tagPhrases.last(label.rest());
        return tag == null ? label : label.withTag(tag);
    }
}
