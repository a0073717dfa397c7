package nibblit.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import nibblit.raster.Palette;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;

/** Reads the JSON that Aseprite and TexturePacker share, with its frames as a hash, an array or in textures. */
final class AtlasReader {
    private final FileContent file;
    private final AtlasPictures pictures;
    private final Palette palette;
    private final List<AtlasFrame> frames = new ArrayList<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private final Map<String, Integer> places = new LinkedHashMap<>();
    private long steps;

    AtlasReader(FileContent file, Function<String, FileContent> neighbours, Palette palette) {
        this.file = file;
        this.palette = palette;
        pictures = new AtlasPictures(file, neighbours);
    }

    Atlas read() {
        AtlasJson root = AtlasJson.parse(file);
        AtlasJson meta = root.objectOrEmpty("meta");
        AtlasExporter exporter = AtlasExporter.of(meta);
        boolean textured = !root.has("frames");
        List<AtlasJson> pages = textured ? root.objects("textures") : List.of(root);
        Picture picture = null;
        for (AtlasJson page : pages) {
            List<AtlasFrame> own = AtlasFrame.readAll(page, frames.size(), exporter);
            if (!own.isEmpty()) {
                picture = pictures.read(textured ? page : meta, pages.size() == 1);
                add(own, picture.toSheet(palette));
            }
        }
        if (picture == null) {
            throw file.problem("it has no \"frames\"; export it as JSON Hash, JSON Array or for Phaser 3");
        }

        List<AtlasTag> tags =
                meta.objects("frameTags").stream().map(AtlasTag::read).toList();
        AtlasTags sound = new AtlasTags(tags.stream().filter(AtlasTag::isSound).toList());
        sound.all.forEach(tag -> countSteps("tag", tag.name(), tag.mostSteps()));
        AtlasLayers layers = new AtlasLayers(meta);
        AtlasExport export = new AtlasExport(frames, sprites, sound, layers, exporter);
        AtlasPlan plan = textured ? AtlasPlan.ofList(export, 0) : AtlasReading.plan(export);
        AtlasAnimations animations =
                new AtlasAnimations(file.name(), plan, frames, sprites, new AtlasCompositor(picture, layers, palette));
        animations.addTags(tags);
        AtlasJson lists = root.objectOrEmpty("animations");
        lists.keys().forEach(name -> animations.addList(name, listed(lists, name)));

        Map<String, Sprite> named = new LinkedHashMap<>();
        places.forEach((name, place) -> named.put(name, sprites.get(place)));
        Animation whole =
                Animation.of(sprites, frames.stream().map(AtlasFrame::millis).toList());
        return new Atlas(file.name(), named, whole, animations, AtlasSlice.readAll(file.name(), meta, plan.timelines));
    }

    private void add(List<AtlasFrame> more, SpriteSheet sheet) {
        for (AtlasFrame frame : more) {
            places.putIfAbsent(frame.name(), frames.size());
            frames.add(frame);
            sprites.add(pictures.cut(frame, sheet));
        }
    }

    private void countSteps(String kind, String name, long more) {
        steps += more;
        if (steps > AtlasAnimations.MAX_STEPS) {
            throw file.problem(kind + " \"" + name + "\": the animations together may have at most "
                    + AtlasAnimations.MAX_STEPS + " steps");
        }
    }

    private Animation listed(AtlasJson lists, String name) {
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
