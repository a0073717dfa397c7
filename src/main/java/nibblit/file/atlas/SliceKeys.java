package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nibblit.file.Slice;
import nibblit.file.atlas.Index.Entry;

/** A slice through time. Its keys are read when first asked for, so that a bad one does not spoil the atlas. */
public final class SliceKeys {
    private final String name;
    private final Json json;

    /** The title of its sprite, or empty if that is unknown. */
    private String title = "";

    private List<Slice> keys = List.of();
    private int[] frames = {};

    /** Made once, so that a look-up allocates nothing. A key with no area hides the slice. */
    private List<Optional<Slice>> shown = List.of();

    private SliceKeys(Json entry) {
        name = entry.text("name", "");
        json = entry.called("slice", name);
    }

    /** Slices do not name their sprites, but a name that comes once for each sprite comes in the sprites' order. */
    static Index<SliceKeys> readAll(String file, Json meta, List<Timeline> timelines) {
        List<SliceKeys> slices = meta.objectsAmong("slices").stream()
                .filter(json -> !json.objectsAmong("keys").isEmpty())
                .map(SliceKeys::new)
                .toList();
        List<String> titles =
                timelines.stream().map(timeline -> timeline.title).distinct().toList();
        boolean oneSprite = timelines.size() == 1 || (titles.size() == 1 && !titles.contains(""));
        Map<String, Integer> totals = new HashMap<>();
        slices.forEach(slice -> totals.merge(slice.name, 1, Integer::sum));
        Map<String, Integer> seen = new HashMap<>();
        List<Entry<SliceKeys>> entries = new ArrayList<>();
        for (SliceKeys slice : slices) {
            int turn = seen.merge(slice.name, 1, Integer::sum) - 1;
            boolean oneEach = totals.getOrDefault(slice.name, 0) == titles.size();
            slice.title = oneEach ? titles.get(turn) : "";
            entries.add(new Entry<>(slice.name, slice.title, slice));
        }
        return new Index<>(file, "slice", "give each slice its own name", entries, oneSprite);
    }

    /** Returns at least one key, in order. */
    public synchronized List<Slice> keys() {
        if (keys.isEmpty()) {
            keys = json.objects("keys").stream()
                    .map(this::key)
                    .sorted(Comparator.comparingInt(Slice::frame))
                    .toList();
            frames = keys.stream().mapToInt(Slice::frame).toArray();
            shown = keys.stream()
                    .map(key -> Optional.of(key)
                            .filter(any ->
                                    key.bounds().width() > 0 && key.bounds().height() > 0))
                    .toList();
        }
        return keys;
    }

    private Slice key(Json key) {
        return new Slice(
                name,
                key.number("frame"),
                key.rect("bounds"),
                key.has("center") ? Optional.of(key.rect("center")) : Optional.empty(),
                key.has("pivot") ? Optional.of(pivot(key.object("pivot"))) : Optional.empty(),
                json.text("data", ""));
    }

    private static Slice.Pivot pivot(Json point) {
        return new Slice.Pivot(point.number("x"), point.number("y"));
    }

    /** Returns the key that holds at a sprite's time, which may be NONE, for unknown, if the slice never changes. */
    public Optional<Slice> at(String sprite, int time) {
        if (!title.isEmpty() && !title.equals(sprite)) {
            return Optional.empty();
        }
        int lastKey = keys().size() - 1;
        if (time == Label.NONE && frames[lastKey] > 0) {
            throw json.wrong("it changes from frame to frame, and the file does not say which frame this is; export"
                    + " all the frames, without Ignore Empty or Split Grid");
        }
        int found = Arrays.binarySearch(frames, time == Label.NONE ? 0 : time);
        int key = found < 0 ? ~found - 1 : found;
        return key < 0 ? Optional.empty() : shown.get(key);
    }
}
