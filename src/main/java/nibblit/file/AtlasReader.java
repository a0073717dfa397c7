package nibblit.file;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sprite.Animation;
import nibblit.sprite.Playback;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;
import org.jspecify.annotations.Nullable;

/** Reads the JSON that Aseprite and TexturePacker share, with its frames as a hash or as an array. */
final class AtlasReader {
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_STEPS = 1 << 20;
    private static final int DEFAULT_MILLIS = 100;

    private final FileContent file;
    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private final List<Integer> durations = new ArrayList<>();
    private final Map<String, Animation> animations = new LinkedHashMap<>();
    private String place = "the top level";
    private long pixels;
    private int steps;

    AtlasReader(FileContent file) {
        this.file = file;
    }

    Atlas read(Function<String, FileContent> neighbours, Palette palette) {
        Map<?, ?> root = parse();
        Map<?, ?> meta = root.get("meta") instanceof Map<?, ?> found ? found : Map.of();
        List<Map.Entry<String, Object>> frames = frames(root.get("frames"));
        SpriteSheet sheet = Picture.read(image(meta, neighbours)).keyed().toSheet(palette);
        for (Map.Entry<String, Object> frame : frames) {
            place = "frame \"" + frame.getKey() + "\"";
            numbers.putIfAbsent(frame.getKey(), sprites.size());
            addFrame(object(frame.getValue(), "it"), sheet);
        }
        if (meta.get("frameTags") instanceof List<?> tags) {
            tags.forEach(tag -> addTag(object(tag, "a tag")));
        }
        if (root.get("animations") instanceof Map<?, ?> lists) {
            lists.forEach((name, list) -> addList(String.valueOf(name), list));
        }
        Map<String, Sprite> named = new LinkedHashMap<>();
        numbers.forEach((name, number) -> named.put(name, sprites.get(number)));
        return new Atlas(file.name(), named, Animation.of(sprites, durations), animations);
    }

    private Map<?, ?> parse() {
        file.requireNotEmpty();
        if (file.bytes.length > MAX_BYTES) {
            throw file.problem("it has " + file.bytes.length + " bytes; an atlas has at most 16 MB");
        }
        try {
            return JsonParser.object().from(file.text());
        } catch (JsonParserException wrong) {
            throw new FileException(file.name(), "it is not JSON, or is cut off: " + wrong.getMessage(), wrong);
        } catch (StackOverflowError deep) {
            throw new FileException(file.name(), "it is nested too deeply for an atlas", deep);
        }
    }

    private List<Map.Entry<String, Object>> frames(@Nullable Object frames) {
        List<Map.Entry<String, Object>> all = new ArrayList<>();
        if (frames instanceof Map<?, ?> hash) {
            hash.forEach((name, frame) -> all.add(Map.entry(String.valueOf(name), object(frame, "a frame"))));
        } else if (frames instanceof List<?> array) {
            for (Object frame : array) {
                Object name =
                        Objects.requireNonNullElse(object(frame, "a frame").get("filename"), all.size());
                all.add(Map.entry(String.valueOf(name), frame));
            }
        }
        if (all.isEmpty()) {
            throw file.problem("it has no \"frames\"; export it as JSON Hash or JSON Array");
        }
        return all;
    }

    /** Exports name their picture by a path on the artist's machine, or by a name that it no longer has. */
    private FileContent image(Map<?, ?> meta, Function<String, FileContent> neighbours) {
        String namesake = withoutFolder(file.name()).replaceFirst("\\.[^.]*$", "") + ".png";
        String stated = meta.get("image") instanceof String text && text.indexOf(0) < 0 ? text : namesake;
        FileException first = null;
        for (String name : List.of(stated, withoutFolder(stated), namesake)) {
            try {
                return neighbours.apply(name);
            } catch (FileException missing) {
                first = first == null ? missing : first;
            }
        }
        throw file.problem(
                "its picture cannot be read. " + Objects.requireNonNull(first).getMessage());
    }

    private static String withoutFolder(String path) {
        return path.replaceFirst("(?s).*[/\\\\]", "");
    }

    private void addFrame(Map<?, ?> frame, SpriteSheet sheet) {
        Map<?, ?> area = object(frame.get("frame"), "\"frame\"");
        int width = number(area, "w");
        int height = number(area, "h");
        boolean rotated = Objects.equals(frame.get("rotated"), true);
        Sprite sprite;
        try {
            sprite = sheet.sprite(
                    number(area, "x"), number(area, "y"), rotated ? height : width, rotated ? width : height);
        } catch (IndexOutOfBoundsException outside) {
            throw new FileException(file.name(), place + ": " + outside.getMessage(), outside);
        }
        count(width, height);
        sprite = rotated ? sprite.rotated(-90) : sprite;
        if (frame.get("sourceSize") instanceof Map<?, ?> size
                && frame.get("spriteSourceSize") instanceof Map<?, ?> at) {
            sprite = untrimmed(sprite, number(at, "x"), number(at, "y"), number(size, "w"), number(size, "h"));
        }
        sprites.add(sprite);
        durations.add(frame.containsKey("duration") ? Math.max(1, number(frame, "duration")) : DEFAULT_MILLIS);
    }

    private Sprite untrimmed(Sprite sprite, int x, int y, int width, int height) {
        if (x == 0 && y == 0 && width <= sprite.width() && height <= sprite.height()) {
            return sprite;
        }
        count(width, height);
        Surface figure = sprite.image();
        Surface image = new Surface(width, height, figure.depth());
        Surface mask = image.copy();
        mask.clear(-1);
        image.put(figure, x, y);
        mask.put(sprite.mask(), x, y);
        return Sprite.of(image, mask);
    }

    private void count(int width, int height) {
        Picture.checkSize(file.name() + ": " + place, width, height);
        pixels += (long) width * height;
        if (pixels > 2L * Picture.MAX_PIXELS) {
            throw file.problem("its frames together are too large; the limit is the area of 8192x8192");
        }
    }

    private void addTag(Map<?, ?> tag) {
        String name = String.valueOf(tag.get("name"));
        place = "tag \"" + name + "\"";
        int from = number(tag, "from");
        int to = number(tag, "to");
        if (from < 0 || to < from || to >= sprites.size()) {
            throw wrong("it runs from " + from + " to " + to + ", but the frames are 0 to " + (sprites.size() - 1));
        }
        String direction = tag.get("direction") instanceof String text ? text.toLowerCase(Locale.ROOT) : "forward";
        if (!Set.of("forward", "reverse", "pingpong", "pingpong_reverse").contains(direction)) {
            throw wrong("the direction is forward, reverse, pingpong or pingpong_reverse, not " + direction);
        }
        List<Integer> order =
                new ArrayList<>(IntStream.rangeClosed(from, to).boxed().toList());
        if (direction.endsWith("reverse")) {
            Collections.reverse(order);
        }
        boolean pingPong = direction.startsWith("pingpong");
        int passes = tag.containsKey("repeat") ? number(tag, "repeat") : 0;
        if (passes > 0) {
            add(name, repeated(order, passes, pingPong), Playback.ONCE);
        } else {
            add(name, order, pingPong ? Playback.PING_PONG : Playback.LOOP);
        }
    }

    /** As in Aseprite, each way of a ping-pong counts as one repeat. */
    private List<Integer> repeated(List<Integer> order, int passes, boolean pingPong) {
        checkSteps((long) order.size() * passes);
        List<Integer> all = new ArrayList<>(order);
        for (int pass = 1; pass < passes; pass++) {
            if (pingPong) {
                Collections.reverse(order);
            }
            all.addAll(order.subList(pingPong && order.size() > 1 ? 1 : 0, order.size()));
        }
        return all;
    }

    private void addList(String name, @Nullable Object frameNames) {
        place = "animation \"" + name + "\"";
        if (!(frameNames instanceof List<?> list)
                || list.isEmpty()
                || !numbers.keySet().containsAll(list)) {
            throw wrong("it must be a list of the names of frames");
        }
        add(name, list.stream().map(String::valueOf).map(numbers::get).toList(), Playback.LOOP);
    }

    private void add(String name, List<Integer> order, Playback playback) {
        checkSteps(order.size());
        steps += order.size();
        animations.putIfAbsent(
                name,
                Animation.of(
                                order.stream().map(sprites::get).toList(),
                                order.stream().map(durations::get).toList())
                        .with(playback));
    }

    private void checkSteps(long more) {
        if (steps + more > MAX_STEPS) {
            throw wrong("the animations together may have at most " + MAX_STEPS + " steps");
        }
    }

    private Map<?, ?> object(@Nullable Object value, String what) {
        if (value instanceof Map<?, ?> object) {
            return object;
        }
        throw wrong(what + " must be an object");
    }

    /** Aseprite writes some numbers as strings. */
    private int number(Map<?, ?> object, String key) {
        String text = String.valueOf(object.get(key)).replaceFirst("\\.0$", "");
        if (!text.matches("-?\\d{1,9}")) {
            throw wrong("\"" + key + "\" must be a whole number");
        }
        return Integer.parseInt(text);
    }

    private FileException wrong(String problem) {
        return file.problem(place + ": " + problem);
    }
}
