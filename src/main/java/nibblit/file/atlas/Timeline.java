package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One sprite's frames by their time, counted in frames from 0. A time that is missing was empty or not exported. */
final class Timeline {
    /** Empty if the names have none. */
    final String title;

    /** For each time, the places in the file's list of what shows then, bottom layer first. */
    final NavigableMap<Integer, List<Integer>> places = new TreeMap<>();

    /** The tags that its frames are named for. */
    final NavigableSet<Integer> namedTags = new TreeSet<>();

    /** The times at which a name that would have had the tag has none. */
    final NavigableSet<Integer> untagged = new TreeSet<>();

    /** Whether its names came more than once, with nothing in them to say why. */
    boolean repeats;

    Timeline(String title) {
        this.title = title;
    }

    void add(int time, int place) {
        places.computeIfAbsent(time, any -> new ArrayList<>(1)).add(place);
    }

    int first() {
        return places.firstKey();
    }

    int last() {
        return places.lastKey();
    }

    NavigableMap<Integer, List<Integer>> during(Tag tag) {
        return places.subMap(tag.from(), true, tag.to(), true);
    }

    boolean showsAnyOf(Tag tag) {
        return isCovered(places.ceilingKey(tag.from()), tag);
    }

    boolean denies(Tag tag) {
        return isCovered(untagged.ceiling(tag.from()), tag);
    }

    private static boolean isCovered(@Nullable Integer time, Tag tag) {
        return time != null && tag.covers(time);
    }

    boolean hasUnevenLayers() {
        return places.values().stream().mapToInt(List::size).distinct().count() > 1;
    }

    /** Returns what it costs to assume that the frames missing from these times were empty. */
    int costOfGaps(int from, int to) {
        int cost = 0;
        int next = from;
        for (int time : places.subMap(from, true, to, true).keySet()) {
            cost += Oddity.ofGap(time - next);
            next = time + 1;
        }
        return cost + Oddity.ofGap(to + 1 - next);
    }
}
