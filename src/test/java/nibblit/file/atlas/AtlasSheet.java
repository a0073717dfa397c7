package nibblit.file.atlas;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import nibblit.TestFiles;
import nibblit.file.Atlas;
import nibblit.file.codec.PngEncoder;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;

/** Writes an atlas for a test. A pixel is a digit in base 36, or a dot for none, and JSON has single quotes. */
final class AtlasSheet {
    static final Palette GREYS =
            Palette.of(IntStream.range(0, 36).map(level -> level * 0x070707).toArray());

    private static final int WIDTH = 1024;

    private final StringBuilder pixels = new StringBuilder();
    private final List<String> names = new ArrayList<>();
    private final List<String> frames = new ArrayList<>();
    private final StringJoiner tags = new StringJoiner(",\n");
    private final StringBuilder meta = new StringBuilder();
    private String app = "https://www.aseprite.org/";
    private String version = "1.3.7-x64";
    private boolean array;

    /** Makes frames of one pixel, 1 and up, from {@code "a;b"}, and tags from {@code "idle 0-1;run 2-3"}. */
    static AtlasSheet of(String frameNames, String tags) {
        AtlasSheet sheet = new AtlasSheet();
        for (String name : frameNames.split(";", -1)) {
            sheet.frame(name.replace("*", ".aseprite"), Integer.toString(sheet.names.size() + 1, 36), 100);
        }
        for (String tag : tags.isEmpty() ? new String[0] : tags.split(";", -1)) {
            String[] ends = tag.substring(tag.lastIndexOf(' ') + 1).split("-", 2);
            sheet.tag(tag.substring(0, tag.lastIndexOf(' ')), Integer.parseInt(ends[0]), Integer.parseInt(ends[1]));
        }
        return sheet;
    }

    AtlasSheet frame(String name, String row, int millis) {
        if (pixels.length() % WIDTH + row.length() > WIDTH) {
            pixels.append(".".repeat(WIDTH - pixels.length() % WIDTH));
        }
        names.add(name);
        frames.add("'frame': {'x': " + pixels.length() % WIDTH + ", 'y': " + pixels.length() / WIDTH + ", 'w': "
                + row.length() + ", 'h': 1}, 'duration': " + millis);
        pixels.append(row);
        return this;
    }

    AtlasSheet tag(String name, int from, int to) {
        tags.add("{'name': '" + name + "', 'from': " + from + ", 'to': " + to + ", 'direction': 'forward'}");
        return this;
    }

    AtlasSheet meta(String members) {
        meta.append(", ").append(members);
        return this;
    }

    AtlasSheet by(String newApp, String newVersion) {
        app = newApp;
        version = newVersion;
        return this;
    }

    AtlasSheet asArray() {
        array = true;
        return this;
    }

    String json() {
        String list = IntStream.range(0, names.size())
                .mapToObj(at -> (array ? "{'filename': '" + names.get(at) + "', " : "'" + names.get(at) + "': {")
                        + frames.get(at) + "}")
                .collect(joining(",\n", array ? "[" : "{", array ? "]" : "}"));
        return "{'frames': " + list + ",\n'meta': {'app': '" + app + "', 'version': '" + version + "', 'frameTags': ["
                + tags + "]" + meta + "}}";
    }

    Atlas read() {
        String rows = IntStream.rangeClosed(0, pixels.length() / WIDTH)
                .mapToObj(y -> pixels.substring(y * WIDTH, Math.min(pixels.length(), (y + 1) * WIDTH)))
                .collect(joining("/"));
        return read(json(), png(rows), GREYS);
    }

    static Atlas read(String json, FileContent picture, Palette palette) {
        return read(json, name -> picture, palette);
    }

    static Atlas read(String json, Function<String, FileContent> pictures, Palette palette) {
        FileContent file = file(json);
        return Atlas.read(
                file.name(), name -> (name.equals(file.name()) ? file : pictures.apply(name)).bytes(), palette);
    }

    static FileContent file(String json) {
        return TestFiles.text("a.json", json.replace('\'', '"'));
    }

    /** Makes a picture from rows with slashes between them. */
    static FileContent png(String text) {
        String[] rows = text.split("/", -1);
        int width = rows[0].length();
        int[] argb = new int[width * rows.length];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char pixel = rows[y].charAt(x);
                argb[y * width + x] = pixel == '.' ? 0 : 0xff000000 | GREYS.rgb(Character.digit(pixel, 36));
            }
        }
        return png(width, argb);
    }

    static FileContent png(int width, int... argb) {
        return png(Bitmap.trueColour("a.png", width, argb.length / width, argb));
    }

    static FileContent png(Bitmap picture) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            PngEncoder.write(picture, bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new FileContent("a.png", bytes.toByteArray());
    }

    static String text(Sprite sprite) {
        Surface image = sprite.image();
        return IntStream.range(0, sprite.height())
                .mapToObj(y -> IntStream.range(0, sprite.width())
                        .mapToObj(x -> sprite.covers(x, y) ? Integer.toString(image.pixel(x, y), 36) : ".")
                        .collect(joining()))
                .collect(joining("/"));
    }

    static String text(Animation animation) {
        return animation.sprites().stream().map(AtlasSheet::text).collect(joining(" "));
    }
}
