package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nibblit.file.atlas.Phrases.Match;

/** The layers that an export lists. Their opacity is left unread, because the picture's alpha has it already. */
final class Layers {
    /** How a layer joins the others. A z-index, by frame of the timeline, moves its cel so many places up. */
    record Layer(int order, String blendMode, Map<Integer, Integer> zIndices) {}

    private static final Layer UNLISTED = new Layer(0, "normal", Map.of());

    private final List<String> names = new ArrayList<>();
    private final Map<String, Layer> byName = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Set<String> unlikeNamesakes = new HashSet<>();
    private final Phrases<String> phrases = new Phrases<>();
    private final Phrases<String> groupPhrases = new Phrases<>();

    Layers(Json meta) {
        List<Json> entries = meta.objectsAmong("layers");
        Set<String> groups = new HashSet<>();
        entries.forEach(entry -> groups.add(entry.text("group", "")));
        // Aseprite does not blend the layers of an indexed export.
        boolean indexed = meta.text("format", "").equals("I8");
        for (int order = 0; order < entries.size(); order++) {
            String name = entries.get(order).text("name", "");
            Json json = entries.get(order).called("layer", name);
            if (json.has("blendMode") || !groups.contains(name)) {
                String blendMode = indexed ? UNLISTED.blendMode : json.text("blendMode", UNLISTED.blendMode);
                add(name, json.text("group", ""), new Layer(order, blendMode, zIndices(json)));
            }
        }
    }

    private static Map<Integer, Integer> zIndices(Json layer) {
        Map<Integer, Integer> zIndices = new HashMap<>();
        for (Json cel : layer.objectsAmong("cels")) {
            if (cel.has("zIndex")) {
                zIndices.put(cel.number("frame"), cel.number("zIndex"));
            }
        }
        return zIndices;
    }

    private void add(String name, String group, Layer layer) {
        names.add(name);
        counts.merge(name, 1, Integer::sum);
        Layer first = byName.putIfAbsent(name, layer);
        if (first != null
                && !(first.blendMode.equals(layer.blendMode) && first.zIndices.isEmpty() && layer.zIndices.isEmpty())) {
            unlikeNamesakes.add(name);
        }
        phrases.add(name, name);
        groupPhrases.add(group, group);
    }

    /** Returns the names of all but the groups, bottom first. */
    List<String> names() {
        return names;
    }

    boolean lists(String name) {
        return byName.containsKey(name);
    }

    int countOf(String name) {
        return counts.getOrDefault(name, 0);
    }

    Layer named(String name) {
        return byName.getOrDefault(name, UNLISTED);
    }

    /** Tells whether several layers have this name, and it matters which is meant. */
    boolean isUnclear(String name) {
        return unlikeNamesakes.contains(name);
    }

    List<Match<String>> mentionedIn(String text) {
        return phrases.longestFromEachWord(text);
    }

    List<Match<String>> groupsIn(String text) {
        return groupPhrases.longestFromEachWord(text);
    }
}
