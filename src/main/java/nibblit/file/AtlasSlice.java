package nibblit.file;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nibblit.file.AtlasIndex.Entry;

/** A slice through time: at least one key, in order. */
final class AtlasSlice {
    final List<Slice> keys;

    private final int[] frames;

    /** Made once, so that a look-up allocates nothing. A key with no area hides the slice. */
    private final List<Optional<Slice>> shown;

    private AtlasSlice(List<Slice> keys) {
        this.keys = keys;
        frames = keys.stream().mapToInt(Slice::frame).toArray();
        shown = keys.stream()
                .map(key -> Optional.of(key)
                        .filter(any -> key.bounds().width() > 0 && key.bounds().height() > 0))
                .toList();
    }

    /** Slices do not name their sprites, but a name that comes once for each sprite comes in the sprites' order. */
    static AtlasIndex<AtlasSlice> readAll(String file, AtlasJson meta, List<AtlasTimeline> timelines) {
        List<AtlasSlice> slices = meta.objects("slices").stream()
                .filter(json -> !json.objects("keys").isEmpty())
                .map(AtlasSlice::read)
                .toList();
        List<String> titles =
                timelines.stream().map(timeline -> timeline.title).distinct().toList();
        boolean oneSprite = timelines.size() == 1 || (titles.size() == 1 && !titles.contains(""));
        Map<String, Integer> totals = new HashMap<>();
        slices.forEach(slice -> totals.merge(slice.name(), 1, Integer::sum));
        Map<String, Integer> seen = new HashMap<>();
        List<Entry<AtlasSlice>> entries = new ArrayList<>();
        for (AtlasSlice slice : slices) {
            int turn = seen.merge(slice.name(), 1, Integer::sum) - 1;
            boolean oneEach = totals.getOrDefault(slice.name(), 0) == titles.size();
            entries.add(new Entry<>(slice.name(), oneEach ? titles.get(turn) : "", slice));
        }
        return new AtlasIndex<>(file, "slice", "give each slice its own name", entries, oneSprite);
    }

    private static AtlasSlice read(AtlasJson entry) {
        String name = entry.text("name", "");
        String data = entry.text("data", "");
        return new AtlasSlice(entry.called("slice", name).objects("keys").stream()
                .map(key -> new Slice(
                        name,
                        key.number("frame"),
                        key.rect("bounds"),
                        key.has("center") ? Optional.of(key.rect("center")) : Optional.empty(),
                        key.has("pivot") ? Optional.of(pivot(key.object("pivot"))) : Optional.empty(),
                        data))
                .sorted(Comparator.comparingInt(Slice::frame))
                .toList());
    }

    private static Slice.Pivot pivot(AtlasJson point) {
        return new Slice.Pivot(point.number("x"), point.number("y"));
    }

    private String name() {
        return keys.get(0).name();
    }

    boolean neverChanges() {
        return frames[frames.length - 1] == 0;
    }

    Optional<Slice> at(int time) {
        int found = Arrays.binarySearch(frames, time);
        int key = found < 0 ? ~found - 1 : found;
        return key < 0 ? Optional.empty() : shown.get(key);
    }
}
