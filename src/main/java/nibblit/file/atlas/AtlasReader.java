package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.raster.Palette;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;

/** Reads the JSON that Aseprite and TexturePacker share, with its frames as a hash, an array or in textures. */
public final class AtlasReader {
    private final FileContent file;
    private final Pictures pictures;
    private final Palette palette;
    private final List<ListedFrame> frames = new ArrayList<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private final Map<String, Integer> places = new LinkedHashMap<>();
    private long steps;

    private AtlasReader(FileContent file, Function<String, FileContent> neighbours, Palette palette) {
        this.file = file;
        this.palette = palette;
        pictures = new Pictures(file, neighbours);
    }

    /** {@code neighbours} gives a file by its name from the JSON's folder, or throws a FileException. */
    public static Contents read(FileContent json, Function<String, FileContent> neighbours, Palette palette) {
        return json.guarded(() -> new AtlasReader(json, neighbours, palette).read());
    }

    private Contents read() {
        Json root = Json.parse(file);
        Json meta = root.objectOrEmpty("meta");
        Exporter exporter = Exporter.of(meta);
        boolean textured = !root.has("frames");
        List<Json> pages = textured ? root.objects("textures") : List.of(root);
        Bitmap picture = null;
        for (Json page : pages) {
            List<ListedFrame> own = ListedFrame.readAll(page, frames.size(), exporter);
            if (!own.isEmpty()) {
                picture = pictures.read(textured ? page : meta, pages.size() == 1);
                add(own, picture.toSheet(palette));
            }
        }
        if (picture == null) {
            throw file.problem("it has no \"frames\"; export it as JSON Hash, JSON Array or for Phaser 3");
        }

        List<Tag> tags = meta.objects("frameTags").stream().map(Tag::read).toList();
        Tags sound = new Tags(tags.stream().filter(Tag::isSound).toList());
        sound.all.forEach(tag -> countSteps("tag", tag.name(), tag.mostSteps()));
        Layers layers = new Layers(meta);
        Export export = new Export(frames, sprites, sound, layers, exporter);
        Plan plan = textured ? Plan.ofList(export, 0) : Planner.plan(export);
        Animations animations =
                new Animations(file.name(), plan, frames, sprites, new Compositor(picture, layers, palette));
        animations.addTags(tags);
        Json lists = root.objectOrEmpty("animations");
        lists.keys().forEach(name -> animations.addList(name, listed(lists, name)));

        Map<String, Sprite> named = new LinkedHashMap<>();
        places.forEach((name, place) -> named.put(name, sprites.get(place)));
        Animation whole =
                Animation.of(sprites, frames.stream().map(ListedFrame::millis).toList());
        return new Contents(
                file.name(),
                named,
                whole,
                animations,
                animations.index(),
                SliceKeys.readAll(file.name(), meta, plan.timelines));
    }

    private void add(List<ListedFrame> more, SpriteSheet sheet) {
        for (ListedFrame frame : more) {
            places.putIfAbsent(frame.name(), frames.size());
            frames.add(frame);
            sprites.add(pictures.cut(frame, sheet));
        }
    }

    private void countSteps(String kind, String name, long more) {
        steps += more;
        if (steps > Animations.MAX_STEPS) {
            throw file.problem(kind + " \"" + name + "\": the animations together may have at most "
                    + Animations.MAX_STEPS + " steps");
        }
    }

    private Animation listed(Json lists, String name) {
        if (!(lists.get(name) instanceof List<?> names)
                || names.isEmpty()
                || !places.keySet().containsAll(names)) {
            throw lists.called("animation", name).wrong("it must be a list of the names of frames");
        }
        countSteps("animation", name, names.size());
        List<Integer> order = names.stream()
                .map(frame -> Objects.requireNonNull(places.get(String.valueOf(frame))))
                .toList();
        return Animation.of(
                order.stream().map(sprites::get).toList(),
                order.stream().map(place -> frames.get(place).millis()).toList());
    }
}
