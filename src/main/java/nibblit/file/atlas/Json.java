package nibblit.file.atlas;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import nibblit.file.FileException;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/** An object in an atlas's JSON, which knows where it is for the sake of messages. */
final class Json {
    private static final int MAX_BYTES = 16 << 20;
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,9}(\\.0)?");

    private final FileContent file;
    private final String kind;
    private final @Nullable String name;
    private final Map<?, ?> members;

    private Json(FileContent file, String kind, @Nullable String name, Map<?, ?> members) {
        this.file = file;
        this.kind = kind;
        this.name = name;
        this.members = members;
    }

    /** Returns the top level. A hash of frames is given as the array that the other form has. */
    static Json parse(FileContent file) {
        file.requireNotEmpty();
        if (file.bytes().length > MAX_BYTES) {
            throw file.problem("it has " + file.bytes().length + " bytes; an atlas has at most 16 MB");
        }
        String text = file.text();
        try {
            // Only the parser checks the whole text, and only the reader shows keys that repeat.
            JsonParser.object().from(text);
            return new Json(file, "the top level", null, readObject(JsonReader.from(text)));
        } catch (JsonParserException wrong) {
            throw new FileException(file.name(), "it is not JSON, or is cut off: " + wrong.getMessage(), wrong);
        } catch (StackOverflowError deep) {
            throw new FileException(file.name(), "it is nested too deeply for an atlas", deep);
        }
    }

    private static @Nullable Object readValue(JsonReader reader) throws JsonParserException {
        return switch (reader.current()) {
            case OBJECT -> readObject(reader);
            case ARRAY -> readArray(reader);
            default -> reader.value();
        };
    }

    private static Map<String, @Nullable Object> readObject(JsonReader reader) throws JsonParserException {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        reader.object();
        while (reader.next()) {
            String key = reader.key();
            boolean frameHash = key.equals("frames") && reader.current() == JsonReader.Type.OBJECT;
            object.put(key, frameHash ? readFrameHash(reader) : readValue(reader));
        }
        return object;
    }

    private static List<@Nullable Object> readArray(JsonReader reader) throws JsonParserException {
        List<@Nullable Object> array = new ArrayList<>();
        reader.array();
        while (reader.next()) {
            array.add(readValue(reader));
        }
        return array;
    }

    private static List<@Nullable Object> readFrameHash(JsonReader reader) throws JsonParserException {
        List<@Nullable Object> frames = new ArrayList<>();
        reader.object();
        while (reader.next()) {
            String name = reader.key();
            if (reader.current() == JsonReader.Type.OBJECT) {
                Map<String, @Nullable Object> frame = readObject(reader);
                frame.put("filename", name);
                frames.add(frame);
            } else {
                frames.add(readValue(reader));
            }
        }
        return frames;
    }

    /** Returns the same object, which messages now call {@code kind "name"}. */
    Json called(String newKind, String newName) {
        return new Json(file, newKind, newName, members);
    }

    List<String> keys() {
        return members.keySet().stream().map(String::valueOf).toList();
    }

    @Nullable
    Object get(String key) {
        return members.get(key);
    }

    boolean has(String key) {
        return get(key) != null;
    }

    boolean hasObject(String key) {
        return get(key) instanceof Map;
    }

    String text(String key, String otherwise) {
        return has(key) ? String.valueOf(get(key)) : otherwise;
    }

    Json object(String key) {
        return child(get(key), "\"" + key + "\"");
    }

    Json objectOrEmpty(String key) {
        return hasObject(key) ? object(key) : child(Map.of(), key);
    }

    /** Returns the objects of an array, or none if there is no such array. */
    List<Json> objects(String key) {
        String what = "each of the \"" + key + "\"";
        return get(key) instanceof List<?> array
                ? array.stream().map(value -> child(value, what)).toList()
                : List.of();
    }

    /** Returns the objects of an array that other tools fill with other things. */
    List<Json> objectsAmong(String key) {
        return get(key) instanceof List<?> array
                ? array.stream()
                        .filter(value -> value instanceof Map)
                        .map(value -> child(value, key))
                        .toList()
                : List.of();
    }

    private Json child(@Nullable Object value, String what) {
        if (value instanceof Map<?, ?> object) {
            return new Json(file, kind, name, object);
        }
        throw wrong(what + " must be an object");
    }

    /** Aseprite writes some numbers as strings. */
    int number(String key) {
        String text = String.valueOf(get(key));
        if (!WHOLE_NUMBER.matcher(text).matches()) {
            throw wrong("\"" + key + "\" must be a whole number");
        }
        return Integer.parseInt(text.replace(".0", ""));
    }

    int number(String key, int otherwise) {
        return members.containsKey(key) ? number(key) : otherwise;
    }

    Rect rect(String key) {
        Json rect = object(key);
        return new Rect(rect.number("x"), rect.number("y"), rect.number("w"), rect.number("h"));
    }

    void checkSize(int width, int height) {
        Bitmap.checkSize(file.name() + ": " + place(), width, height);
    }

    FileException wrong(String problem) {
        return file.problem(place() + ": " + problem);
    }

    private String place() {
        return name == null ? kind : kind + " \"" + name + "\"";
    }
}
