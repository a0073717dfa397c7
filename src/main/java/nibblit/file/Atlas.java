package nibblit.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import nibblit.raster.Palette;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;

/** The sprites, animations and slices of an Aseprite or TexturePacker export. Trimmed frames get their margins back. */
public final class Atlas {
    private final String name;
    private final Map<String, Sprite> sprites;
    private final Animation whole;
    private final AtlasAnimations animations;
    private final AtlasIndex<AtlasClip> clips;
    private final AtlasIndex<AtlasSlice> slices;

    Atlas(
            String name,
            Map<String, Sprite> sprites,
            Animation whole,
            AtlasAnimations animations,
            AtlasIndex<AtlasSlice> slices) {
        this.name = name;
        this.sprites = sprites;
        this.whole = whole;
        this.animations = animations;
        this.slices = slices;
        clips = animations.index();
    }

    /** Reads a JSON file and the picture beside it, in a palette's colours. */
    public static Atlas read(Path json, Palette palette) {
        return read(FileContent.read(json), image -> FileContent.read(json.resolveSibling(image)), palette);
    }

    /** Reads JSON. {@code neighbours} gives a file by its name from the JSON's folder, or throws a FileException. */
    public static Atlas read(FileContent json, Function<String, FileContent> neighbours, Palette palette) {
        return PictureFormat.guarded(json, () -> new AtlasReader(json, neighbours, palette).read());
    }

    /** Returns the frames' names in the file's order, each once. */
    public List<String> spriteNames() {
        return List.copyOf(sprites.keySet());
    }

    /** Returns the number of frames. */
    public int count() {
        return whole.sprites().size();
    }

    /** Returns a frame by its place in the file, from 0. */
    public Sprite sprite(int index) {
        if (index < 0 || index >= count()) {
            throw new IndexOutOfBoundsException(name + " has no frame " + index + ": it has 0 to " + (count() - 1));
        }
        return whole.sprites().get(index);
    }

    /** Returns a frame by its name, with or without an ending such as {@code .png}; of namesakes, the first. */
    public Sprite sprite(String frameName) {
        Sprite found = sprites.get(sprites.containsKey(frameName) ? frameName : withEnding(frameName));
        if (found == null) {
            throw AtlasIndex.missing(name, "frame", frameName, sprites.keySet());
        }
        return found;
    }

    private String withEnding(String frameName) {
        return Stream.of(".png", ".aseprite", ".ase", ".gif", ".bmp")
                .map(frameName::concat)
                .filter(sprites::containsKey)
                .findFirst()
                .orElse(frameName);
    }

    /** Returns the tags' names in the file's order. A name that two sprites share is given as {@code title/tag}. */
    public List<String> animationNames() {
        return clips.names();
    }

    /** Returns all the frames as one loop, as the file lists them. */
    public Animation animation() {
        return whole;
    }

    /**
     * Returns a tag's animation, with its layers joined. It loops, unless the tag has a repeat count. A sprite's title
     * in place of a tag gives all of that sprite's frames.
     *
     * @throws FileException if the file cannot tell which frames the tag means
     */
    public Animation animation(String tag) {
        return clips.get(tag).animation(null);
    }

    /** Returns one layer of {@link #animation(String)}, from an export with Split Layers. */
    public Animation animation(String tag, String layer) {
        if (!animations.layerNames.contains(layer)) {
            throw AtlasIndex.missing(name, "split layer", layer, animations.layerNames);
        }
        return clips.get(tag).animation(layer);
    }

    /** Returns the names of the layers that have frames of their own, in the file's order. */
    public List<String> layerNames() {
        return List.copyOf(animations.layerNames);
    }

    /** Returns the slices' names in the file's order. */
    public List<String> sliceNames() {
        return slices.names();
    }

    /** Returns a slice as it is in its first key frame. */
    public Slice slice(String sliceName) {
        return sliceKeys(sliceName).get(0);
    }

    /** Returns a slice as it is in each of its key frames, in order. */
    public List<Slice> sliceKeys(String sliceName) {
        return slices.get(sliceName).keys();
    }

    /**
     * Returns a slice as it is while {@code frame} shows. There is none before its first key, where a key has no area,
     * in another sprite's frame, or in an empty frame that the export left out.
     *
     * @param frame a sprite of this atlas or of one of its animations, not a flipped or changed copy
     */
    public Optional<Slice> slice(String sliceName, Sprite frame) {
        AtlasSlice slice = slices.get(sliceName);
        AtlasAnimations.Moment moment = animations.momentOf(frame);
        if (moment == null) {
            throw new IllegalArgumentException(
                    frame + " is not a frame of " + name + "; pass the frame itself, not a flipped or changed copy");
        }
        return slice.at(moment.title(), moment.time());
    }
}
