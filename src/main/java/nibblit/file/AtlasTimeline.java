package nibblit.file;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** One sprite's frames by their time, counted in frames from 0. A time that is missing was empty or not exported. */
final class AtlasTimeline {
    /** Empty if the names have none. */
    final String title;

    /** For each time, the places in the file's list of what shows then, bottom layer first. */
    final NavigableMap<Integer, List<Integer>> places = new TreeMap<>();

    /** The tags that its frames are named for, in order. */
    final List<Integer> namedTags = new ArrayList<>();

    /** Whether numbers gave the times. If not, an empty frame that was left out has left no trace. */
    final boolean numbered;

    AtlasTimeline(String title, boolean numbered) {
        this.title = title;
        this.numbered = numbered;
    }

    /** Returns the timeline whose times are the places in the list. */
    static AtlasTimeline ofList(int frameCount) {
        AtlasTimeline list = new AtlasTimeline("", false);
        for (int place = 0; place < frameCount; place++) {
            list.add(place, place);
        }
        return list;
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

    int length() {
        return last() + 1;
    }

    boolean hasGaps() {
        return places.size() < length();
    }

    boolean showsAnyOf(AtlasTag tag) {
        Integer next = places.ceilingKey(tag.from());
        return next != null && next <= tag.to();
    }
}
