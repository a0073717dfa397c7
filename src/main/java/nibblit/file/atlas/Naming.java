package nibblit.file.atlas;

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
 * @param cost the sum of its {@link Oddity oddities}
 */
record Naming(List<Label> labels, Tags tags, boolean standard, int cost) {
    /** More such titles are a habit of the artist's, and no more odd. */
    private static final int MOST_TITLES_CHARGED = 2;

    Naming with(List<Label> newLabels, Oddity oddity) {
        return new Naming(newLabels, tags, standard, cost + oddity.cost);
    }

    Naming with(List<Label> newLabels) {
        return new Naming(newLabels, tags, standard, cost);
    }

    /** Returns this with the cost of what it has left in its titles. */
    Naming finished() {
        int withTags = untaggedTitlesThat(title -> !tags.mentionedIn(title).isEmpty());
        int withEmptyFields = untaggedTitlesThat(
                title -> !title.equals(Label.of(title).tidied().title()));
        int more = Math.max(0, standard ? withTags - 1 : withTags) * Oddity.TAG_IN_TITLE.cost
                + withEmptyFields * Oddity.EMPTY_FIELD_IN_TITLE.cost;
        return new Naming(labels, tags, standard, cost + more);
    }

    private int untaggedTitlesThat(Predicate<String> test) {
        return (int) labels.stream()
                .filter(label -> !label.hasTag())
                .map(Label::title)
                .distinct()
                .filter(test)
                .limit(MOST_TITLES_CHARGED)
                .count();
    }

    boolean hasTags() {
        return labels.stream().anyMatch(Label::hasTag);
    }

    boolean hasLayers() {
        return labels.stream().anyMatch(Label::hasLayer);
    }

    /** Aseprite's own format has numbers, but leaves out that of a lone frame. */
    boolean isNumbered() {
        return standard || labels.stream().anyMatch(Label::hasNumber);
    }

    /** Returns the layers of which some sprite may have more than one, as the list has more than there are sprites. */
    Set<String> namesakeLayers(Layers layers) {
        Map<String, Set<String>> titles = new HashMap<>();
        labels.stream().filter(Label::hasLayer).forEach(label -> titles.computeIfAbsent(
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
                .filter(Label::hasNumber)
                .mapToInt(Label::number)
                .min()
                .orElse(0);
    }
}
