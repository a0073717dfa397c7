package nibblit.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nibblit.raster.Palette;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;

/** The named sprites and animations of an Aseprite or TexturePacker export. Trimmed frames get their margins back. */
public final class Atlas {
    private final String name;
    private final Map<String, Sprite> sprites;
    private final Animation whole;
    private final Map<String, Animation> animations;

    Atlas(String name, Map<String, Sprite> sprites, Animation whole, Map<String, Animation> animations) {
        this.name = name;
        this.sprites = sprites;
        this.whole = whole;
        this.animations = animations;
    }

    /** Reads a JSON file and the picture beside it, in a palette's colours. */
    public static Atlas read(Path json, Palette palette) {
        return read(FileContent.read(json), image -> FileContent.read(json.resolveSibling(image)), palette);
    }

    /** Reads JSON. {@code neighbours} gives a file by its name from the JSON's folder, or throws a FileException. */
    public static Atlas read(FileContent json, Function<String, FileContent> neighbours, Palette palette) {
        return PictureFormat.guarded(json, () -> new AtlasReader(json).read(neighbours, palette));
    }

    /** Returns the frames' names in the file's order. */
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

    /** Returns a frame by its name, with or without an ending such as {@code .png}. */
    public Sprite sprite(String frameName) {
        return sprites.containsKey(frameName)
                ? find("frame", frameName, sprites)
                : find("frame", withEnding(frameName), sprites);
    }

    private String withEnding(String frameName) {
        return Stream.of(".png", ".aseprite", ".ase", ".gif", ".bmp")
                .map(frameName::concat)
                .filter(sprites::containsKey)
                .findFirst()
                .orElse(frameName);
    }

    /** Returns the tags' names in the file's order. */
    public List<String> animationNames() {
        return List.copyOf(animations.keySet());
    }

    /** Returns all the frames as one loop. */
    public Animation animation() {
        return whole;
    }

    /** Returns a tag's animation. It loops, unless the tag has a repeat count. */
    public Animation animation(String tag) {
        return find("tag", tag, animations);
    }

    private <T> T find(String what, String key, Map<String, T> all) {
        T found = all.get(key);
        if (found == null) {
            String some = all.keySet().stream().limit(12).collect(Collectors.joining("\", \"", "\"", "\""));
            throw new IllegalArgumentException(name + " has no " + what + " \"" + key + "\"; it has "
                    + (all.isEmpty() ? "none" : some) + (all.size() > 12 ? " and more" : ""));
        }
        return found;
    }
}
