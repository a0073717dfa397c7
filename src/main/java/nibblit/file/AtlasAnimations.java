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
    private static final int MAX_STEPS = 1 << 20;

    /** The time of a blank, which stands for any empty frame. It lies before every key of a slice. */
    private static final int EMPTY = -2;

    final Set<String> layerNames = new LinkedHashSet<>();

    /** Each sprite's frame in its own timeline, or NONE where that is in doubt. Blanks join it as they are made. */
    private final IdentityHashMap<Sprite, Integer> times = new IdentityHashMap<>();

    private final String file;
    private final AtlasPlan plan;
    private final List<@Nullable AtlasReel> reels = new ArrayList<>();
    private final List<Entry<AtlasClip>> entries = new ArrayList<>();
    private final Map<Integer, Sprite> blanks = new HashMap<>();
    private long steps;

    AtlasAnimations(
            String file, AtlasPlan plan, List<AtlasFrame> frames, List<Sprite> sprites, AtlasCompositor compositor) {
        this.file = file;
        this.plan = plan;
        plan.layers.stream().filter(layer -> !layer.isEmpty()).forEach(layerNames::add);
        sprites.forEach(sprite -> times.put(sprite, NONE));
        for (AtlasTimeline timeline : plan.timelines) {
            int start = plan.starts[reels.size()];
            NavigableMap<Integer, Shot> shots = new TreeMap<>();
            timeline.places.forEach((exported, places) -> {
                List<Cel> cels = places.stream()
                        .map(place -> new Cel(frames.get(place), sprites.get(place), plan.layers.get(place)))
                        .toList();
                int time = exported + Math.max(0, start);
                Sprite joined = compositor.join(cels, time);
                if (joined != null) {
                    shots.put(time, shot(joined, cels, start == NONE ? NONE : time));
                }
            });
            reels.add(shots.size() == timeline.places.size() ? new AtlasReel(shots, this::blankLike) : null);
        }
    }

    private Shot shot(Sprite joined, List<Cel> cels, int time) {
        Map<String, Sprite> layers = new HashMap<>(0);
        times.put(joined, time);
        for (Cel cel : cels) {
            times.put(cel.sprite(), time);
            if (!cel.layer().isEmpty()) {
                layers.putIfAbsent(cel.layer(), cel.sprite());
            }
        }
        return new Shot(joined, cels.get(0).frame().millis(), layers);
    }

    private synchronized Sprite blankLike(Sprite model) {
        return blanks.computeIfAbsent(model.width() << 16 | model.height(), any -> {
            Sprite blank = AtlasPictures.onCanvas(model, new Rect(model.width(), 0, model.width(), model.height()));
            times.put(blank, EMPTY);
            return blank;
        });
    }

    /** Returns a sprite's frame in its timeline, or NONE or EMPTY, or null if it is not from this atlas. */
    synchronized @Nullable Integer timeOf(Sprite sprite) {
        return times.get(sprite);
    }

    /** Adds the file's tags, of which the plan knows only the sound ones. */
    void addTags(List<AtlasTag> tags) {
        int planned = 0;
        for (AtlasTag tag : tags) {
            int owner = tag.isSound() ? plan.owners[planned] : NONE;
            AtlasDoubt doubt = tag.isSound() ? plan.doubts[planned++] : AtlasDoubt.BACKWARDS;
            if (doubt == null) {
                count("tag", tag.name(), tag.mostSteps());
            }
            String title = owner == NONE ? "" : plan.timelines.get(owner).title;
            entries.add(new Entry<>(tag.name(), title, doubt == null ? clip(tag, owner) : refusal(tag, doubt)));
        }
    }

    /** Adds a list of frames, as TexturePacker writes for Pixi. */
    void addList(String name, Animation animation) {
        count("animation", name, animation.sprites().size());
        entries.add(new Entry<>(name, "", new AtlasClip(layer -> animation)));
    }

    private void count(String kind, String name, long more) {
        steps += more;
        if (steps > MAX_STEPS) {
            throw new FileException(
                    file, kind + " \"" + name + "\": the animations together may have at most " + MAX_STEPS + " steps");
        }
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
            int start = Math.max(0, plan.starts[at]);
            int first = timeline.namedTags.isEmpty() ? start : timeline.first();
            AtlasTag whole = AtlasTag.loop(timeline.title, first, start + timeline.last());
            if (!timeline.title.isEmpty()
                    && pieces.getOrDefault(timeline.title, 0) == 1
                    && whole.length() <= MAX_STEPS) {
                index.addUnlisted(timeline.title, clip(whole, at));
            }
        }
        return index;
    }
}
