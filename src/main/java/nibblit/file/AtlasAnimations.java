package nibblit.file;

import static nibblit.file.AtlasLabel.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import nibblit.file.AtlasCompositor.Cel;
import nibblit.file.AtlasIndex.Entry;
import nibblit.file.AtlasReel.Shot;
import nibblit.raster.Rect;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** Turns a plan and the frames' sprites into animations. */
final class AtlasAnimations {
    static final int MAX_STEPS = 1 << 20;

    /** The time of a blank, which stands for any empty frame. It lies before every key of a slice. */
    private static final int EMPTY = -2;

    /** A frame's sprite, or an empty title, and its time there, or NONE where that is in doubt. */
    record Moment(String title, int time) {}

    final Set<String> layerNames = new LinkedHashSet<>();

    /** Blanks join it as they are made. */
    private final IdentityHashMap<Sprite, Moment> moments = new IdentityHashMap<>();

    private final String file;
    private final AtlasPlan plan;
    private final List<@Nullable AtlasReel> reels = new ArrayList<>();
    private final List<Entry<AtlasClip>> entries = new ArrayList<>();
    private final Map<Integer, Sprite> blanks = new HashMap<>();

    AtlasAnimations(
            String file, AtlasPlan plan, List<AtlasFrame> frames, List<Sprite> sprites, AtlasCompositor compositor) {
        this.file = file;
        this.plan = plan;
        plan.labels.stream().filter(AtlasLabel::hasLayer).forEach(label -> layerNames.add(label.layer()));
        for (int place = 0; place < sprites.size(); place++) {
            moments.put(sprites.get(place), new Moment(plan.labels.get(place).title(), NONE));
        }
        for (AtlasTimeline timeline : plan.timelines) {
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
            reels.add(shots.size() == timeline.places.size() ? new AtlasReel(shots, this::blankLike) : null);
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
            Sprite blank = AtlasPictures.onCanvas(model, new Rect(model.width(), 0, model.width(), model.height()));
            moments.put(blank, new Moment("", EMPTY));
            return blank;
        });
    }

    /** Returns null for a sprite that is not from this atlas. */
    synchronized @Nullable Moment momentOf(Sprite sprite) {
        return moments.get(sprite);
    }

    /** Adds the file's tags, of which the plan knows only the sound ones. */
    void addTags(List<AtlasTag> tags) {
        int planned = 0;
        for (AtlasTag tag : tags) {
            int owner = tag.isSound() ? plan.owners[planned] : NONE;
            AtlasDoubt doubt = tag.isSound() ? plan.doubts[planned++] : AtlasDoubt.BACKWARDS;
            String title = owner == NONE ? "" : plan.timelines.get(owner).title;
            entries.add(new Entry<>(tag.name(), title, doubt == null ? clip(tag, owner) : refusal(tag, doubt)));
        }
    }

    /** Adds a list of frames, as TexturePacker writes for Pixi. */
    void addList(String name, Animation animation) {
        entries.add(new Entry<>(name, "", new AtlasClip(layer -> animation)));
    }

    private AtlasClip clip(AtlasTag tag, int owner) {
        AtlasReel reel = reels.get(owner);
        return reel == null ? refusal(tag, AtlasDoubt.LAYERS) : new AtlasClip(layer -> reel.play(tag, layer));
    }

    private AtlasClip refusal(AtlasTag tag, AtlasDoubt doubt) {
        return new AtlasClip(layer -> {
            throw new FileException(
                    file,
                    "tag \"" + tag.name() + "\", frames " + tag.from() + " to " + tag.to() + ": " + doubt.causeAndFix);
        });
    }

    /** Returns the animations by name. A sprite's title plays all its frames, if they are in one piece. */
    AtlasIndex<AtlasClip> index() {
        AtlasIndex<AtlasClip> index = new AtlasIndex<>(
                file, "tag", "export with --tagname-format '{title}-{tag}'", entries, plan.timelines.size() == 1);
        Map<String, Integer> pieces = new HashMap<>();
        plan.timelines.forEach(timeline -> pieces.merge(timeline.title, 1, Integer::sum));
        for (int at = 0; at < reels.size(); at++) {
            AtlasTimeline timeline = plan.timelines.get(at);
            int first = timeline.namedTags.isEmpty() ? plan.counting.start() : timeline.first();
            AtlasTag whole = AtlasTag.loop(timeline.title, first, timeline.last());
            if (!timeline.title.isEmpty()
                    && pieces.getOrDefault(timeline.title, 0) == 1
                    && whole.length() <= MAX_STEPS) {
                index.addUnlisted(timeline.title, clip(whole, at));
            }
        }
        return index;
    }
}
