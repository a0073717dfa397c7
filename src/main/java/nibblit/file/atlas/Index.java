package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import nibblit.file.FileException;

/** An atlas's tags or its slices, under names that tell them all apart. */
public final class Index<T> {
    private static final int MOST_LISTED = 12;
    private static final int MAX_TITLE_CHARS = 128;

    /** {@code title} is that of the sprite that it belongs to, or empty if that is unknown. */
    record Entry<V>(String name, String title, V value) {
        Entry {
            // A title is copied into each of its sprite's names.
            title = title.length() > MAX_TITLE_CHARS ? "" : title;
        }
    }

    private final String file;
    private final String kind;
    private final String remedy;
    private final Map<String, T> listed = new LinkedHashMap<>();
    private final Map<String, T> unlisted = new HashMap<>();
    private final Map<String, List<String>> shared = new HashMap<>();

    /** Of namesakes in {@code oneSprite}, the first keeps the plain name, as in Aseprite. Otherwise none does. */
    Index(String file, String kind, String remedy, List<Entry<T>> entries, boolean oneSprite) {
        this.file = file;
        this.kind = kind;
        this.remedy = remedy;
        Map<String, List<Entry<T>>> namesakes = new HashMap<>();
        entries.forEach(entry ->
                namesakes.computeIfAbsent(entry.name, any -> new ArrayList<>(1)).add(entry));
        Map<String, Boolean> firstKeepsName = new HashMap<>();
        namesakes.forEach((name, all) -> firstKeepsName.put(name, oneSprite || all.size() == 1 || haveOneTitle(all)));
        Map<String, Integer> uses = new HashMap<>();
        for (Entry<T> entry : entries) {
            boolean plain = firstKeepsName.getOrDefault(entry.name, true);
            boolean titled = !entry.title.isEmpty();
            String full = titled ? entry.title + "/" + entry.name : entry.name;
            String stem = plain ? entry.name : full;
            String name;
            do {
                int use = uses.merge(stem, 1, Integer::sum);
                name = use == 1 && (plain || titled) ? stem : stem + " (" + use + ")";
            } while (listed.containsKey(name) || (!name.equals(entry.name) && namesakes.containsKey(name)));
            listed.put(name, entry.value);
            if (!plain) {
                shared.computeIfAbsent(entry.name, any -> new ArrayList<>()).add(name);
            } else if (titled) {
                unlisted.putIfAbsent(full, entry.value);
            }
        }
    }

    private boolean haveOneTitle(List<Entry<T>> entries) {
        String title = entries.get(0).title;
        return !title.isEmpty() && entries.stream().allMatch(entry -> entry.title.equals(title));
    }

    /** Adds a name that {@link #names} leaves out, unless it is taken. */
    void addUnlisted(String name, T value) {
        if (!shared.containsKey(name)) {
            unlisted.putIfAbsent(name, value);
        }
    }

    public List<String> names() {
        return List.copyOf(listed.keySet());
    }

    public T get(String name) {
        T found = listed.getOrDefault(name, unlisted.get(name));
        if (found != null) {
            return found;
        }
        List<String> meanings = shared.get(name);
        if (meanings == null) {
            throw missing(file, kind, name, listed.keySet());
        }
        throw new FileException(
                file,
                "more than one sprite has a " + kind + " \"" + name + "\"; ask for one of " + some(meanings) + ", or "
                        + remedy);
    }

    public static IllegalArgumentException missing(String file, String kind, String name, Collection<String> names) {
        return new IllegalArgumentException(file + " has no " + kind + " \"" + name + "\"; it has " + some(names));
    }

    private static String some(Collection<String> names) {
        String first = names.stream().limit(MOST_LISTED).collect(Collectors.joining("\", \"", "\"", "\""));
        return names.isEmpty() ? "none" : names.size() > MOST_LISTED ? first + " and more" : first;
    }
}
