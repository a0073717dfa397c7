package nibblit.file;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One way to take the frames' names apart.
 *
 * @param tags the tags, spelled as these names have them
 * @param standard whether it takes them as Aseprite's own format
 * @param cost the sum of its {@link AtlasOddity oddities}
 */
record AtlasNaming(List<AtlasLabel> labels, AtlasTags tags, boolean standard, int cost) {
    /** More such titles are a habit of the artist's, and no more odd. */
    private static final int MOST_TITLES_CHARGED = 2;

    AtlasNaming with(List<AtlasLabel> newLabels, AtlasOddity oddity) {
        return new AtlasNaming(newLabels, tags, standard, cost + oddity.cost);
    }

    AtlasNaming with(List<AtlasLabel> newLabels) {
        return new AtlasNaming(newLabels, tags, standard, cost);
    }

    /** Returns this with the cost of what it has left in its titles. */
    AtlasNaming finished() {
        int withTags = untaggedTitlesThat(title -> !tags.mentionedIn(title).isEmpty());
        int withEmptyFields = untaggedTitlesThat(
                title -> !title.equals(AtlasLabel.of(title).tidied().title()));
        int more = Math.max(0, standard ? withTags - 1 : withTags) * AtlasOddity.TAG_IN_TITLE.cost
                + withEmptyFields * AtlasOddity.EMPTY_FIELD_IN_TITLE.cost;
        return new AtlasNaming(labels, tags, standard, cost + more);
    }

    private int untaggedTitlesThat(Predicate<String> test) {
        return (int) labels.stream()
                .filter(label -> !label.hasTag())
                .map(AtlasLabel::title)
                .distinct()
                .filter(test)
                .limit(MOST_TITLES_CHARGED)
                .count();
    }

    boolean hasTags() {
        return labels.stream().anyMatch(AtlasLabel::hasTag);
    }

    boolean hasLayers() {
        return labels.stream().anyMatch(AtlasLabel::hasLayer);
    }

    /** Aseprite's own format has numbers, but leaves out that of a lone frame. */
    boolean isNumbered() {
        return standard || labels.stream().anyMatch(AtlasLabel::hasNumber);
    }

    /** Returns the layers of which some sprite may have more than one, as the list has more than there are sprites. */
    Set<String> namesakeLayers(AtlasLayers layers) {
        Map<String, Set<String>> titles = new HashMap<>();
        labels.stream().filter(AtlasLabel::hasLayer).forEach(label -> titles.computeIfAbsent(
                        label.layer(), any -> new HashSet<>())
                .add(label.title()));
        if (!layers.names().isEmpty()) {
            titles.entrySet()
                    .removeIf(layer ->
                            layers.countOf(layer.getKey()) <= layer.getValue().size());
        }
        return titles.keySet();
    }

    int leastNumber() {
        return labels.stream()
                .filter(AtlasLabel::hasNumber)
                .mapToInt(AtlasLabel::number)
                .min()
                .orElse(0);
    }
}
