package nibblit.file.atlas;

import static nibblit.file.atlas.Label.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import nibblit.file.FileException;
import nibblit.file.atlas.Compositor.Cel;
import nibblit.file.atlas.Index.Entry;
import nibblit.file.atlas.Reel.Shot;
import nibblit.raster.Rect;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** Turns a plan and the frames' sprites into animations. */
public final class Animations {
    static final int MAX_STEPS = 1 << 20;

    /** The time of a blank, which stands for any empty frame. It lies before every key of a slice. */
    private static final int EMPTY = -2;

    /** A frame's sprite, or an empty title, and its time there, or NONE where that is in doubt. */
    public record Moment(String title, int time) {}

    public final Set<String> layerNames = new LinkedHashSet<>();

    /** Blanks join it as they are made. */
    private final IdentityHashMap<Sprite, Moment> moments = new IdentityHashMap<>();

    private final String file;
    private final Plan plan;
    private final List<@Nullable Reel> reels = new ArrayList<>();
    private final List<Entry<Clip>> entries = new ArrayList<>();
    private final Map<Integer, Sprite> blanks = new HashMap<>();

    Animations(String file, Plan plan, List<ListedFrame> frames, List<Sprite> sprites, Compositor compositor) {
        this.file = file;
        this.plan = plan;
        plan.labels.stream().filter(Label::hasLayer).forEach(label -> layerNames.add(label.layer()));
        for (int place = 0; place < sprites.size(); place++) {
            moments.put(sprites.get(place), new Moment(plan.labels.get(place).title(), NONE));
        }
        for (Timeline timeline : plan.timelines) {
            boolean adrift = plan.adrift.contains(reels.size());
            NavigableMap<Integer, Shot> shots = new TreeMap<>();
            timeline.places.forEach((time, places) -> {
                List<Cel> cels = places.stream()
                        .map(place -> new Cel(
                                frames.get(place),
                                sprites.get(place),
                                plan.labels.get(place).layer()))
                        .toList();
                Sprite joined = compositor.join(cels, time);
                if (joined != null) {
                    shots.put(time, shot(joined, cels, new Moment(timeline.title, adrift ? NONE : time)));
                }
            });
            reels.add(shots.size() == timeline.places.size() ? new Reel(shots, this::blankLike) : null);
        }
    }

    private Shot shot(Sprite joined, List<Cel> cels, Moment moment) {
        Map<String, Sprite> layers = new HashMap<>(0);
        moments.put(joined, moment);
        for (Cel cel : cels) {
            moments.put(cel.sprite(), moment);
            if (!cel.layer().isEmpty()) {
                layers.putIfAbsent(cel.layer(), cel.sprite());
            }
        }
        return new Shot(joined, cels.get(0).frame().millis(), layers);
    }

    private synchronized Sprite blankLike(Sprite model) {
        return blanks.computeIfAbsent(model.width() << 16 | model.height(), any -> {
            Sprite blank = Pictures.onCanvas(model, new Rect(model.width(), 0, model.width(), model.height()));
            moments.put(blank, new Moment("", EMPTY));
            return blank;
        });
    }

    /** Returns null for a sprite that is not from this atlas. */
    public synchronized @Nullable Moment momentOf(Sprite sprite) {
        return moments.get(sprite);
    }

    /** Adds the file's tags, of which the plan knows only the sound ones. */
    void addTags(List<Tag> tags) {
        int planned = 0;
        for (Tag tag : tags) {
            int owner = tag.isSound() ? plan.owners[planned] : NONE;
            Doubt doubt = tag.isSound() ? plan.doubts[planned++] : Doubt.BACKWARDS;
            String title = owner == NONE ? "" : plan.timelines.get(owner).title;
            entries.add(new Entry<>(tag.name(), title, doubt == null ? clip(tag, owner) : refusal(tag, doubt)));
        }
    }

    /** Adds a list of frames, as TexturePacker writes for Pixi. */
    void addList(String name, Animation animation) {
        entries.add(new Entry<>(name, "", new Clip(layer -> animation)));
    }

    private Clip clip(Tag tag, int owner) {
        Reel reel = reels.get(owner);
        return reel == null ? refusal(tag, Doubt.LAYERS) : new Clip(layer -> reel.play(tag, layer));
    }

    private Clip refusal(Tag tag, Doubt doubt) {
        return new Clip(layer -> {
            throw new FileException(
                    file,
                    "tag \"" + tag.name() + "\", frames " + tag.from() + " to " + tag.to() + ": " + doubt.causeAndFix);
        });
    }

    /** Returns the animations by name. A sprite's title plays all its frames, if they are in one piece. */
    Index<Clip> index() {
        Index<Clip> index = new Index<>(
                file, "tag", "export with --tagname-format '{title}-{tag}'", entries, plan.timelines.size() == 1);
        Map<String, Integer> pieces = new HashMap<>();
        plan.timelines.forEach(timeline -> pieces.merge(timeline.title, 1, Integer::sum));
        for (int at = 0; at < reels.size(); at++) {
            Timeline timeline = plan.timelines.get(at);
            int first = timeline.namedTags.isEmpty() ? plan.counting.start() : timeline.first();
            Tag whole = Tag.loop(timeline.title, first, timeline.last());
            if (!timeline.title.isEmpty()
                    && pieces.getOrDefault(timeline.title, 0) == 1
                    && whole.length() <= MAX_STEPS) {
                index.addUnlisted(timeline.title, clip(whole, at));
            }
        }
        return index;
    }
}
