package nibblit.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonWriter;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.resource.Resources;
import org.jspecify.annotations.Nullable;

/**
 * Writes a capture as a web page. All that came from the ROM travels as gzipped Base64, so none of it can become markup.
 * Unzipped, it is the length of a JSON index, the index, and the pixels that the index points into.
 */
final class Page {
    private final ByteArrayOutputStream pixels = new ByteArrayOutputStream();
    private final Map<ByteBuffer, Integer> offsets = new HashMap<>();
    private final Map<Object, Integer> shared = new LinkedHashMap<>();

    private Page() {}

    static void write(Capture capture, OutputStream out) throws IOException {
        Page page = new Page();
        byte[] index = JsonWriter.string(page.index(capture)).getBytes(UTF_8);
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (DataOutputStream data = new DataOutputStream(new GZIPOutputStream(zipped))) {
            data.writeInt(index.length);
            data.write(index);
            page.pixels.writeTo(data);
        }
        out.write(resource("page.html")
                .replace("/*STYLE*/", resource("page.css"))
                .replace("/*SCRIPT*/", resource("page.js"))
                .replace("/*DATA*/", Base64.getEncoder().encodeToString(zipped.toByteArray()))
                .getBytes(UTF_8));
    }

    private Map<String, Object> index(Capture capture) {
        Map<String, Object> index = new LinkedHashMap<>();
        index.put("name", capture.name);
        index.put("frame", capture.frameNumber());
        index.put("shown", capture.shown);
        Set<Integer> used = capture.steps.stream().map(Step::layer).collect(Collectors.toSet());
        index.put(
                "layers",
                IntStream.range(0, capture.starts.size())
                        .mapToObj(number -> number == capture.shown || used.contains(number)
                                ? layer(capture.starts.get(number))
                                : Map.of())
                        .toList());
        index.put(
                "palettes",
                IntStream.range(0, capture.frame.height())
                        .mapToObj(
                                y -> share(IntStream.of(capture.frame.palette(y).toArray())
                                        .boxed()
                                        .toList()))
                        .toList());
        index.put("steps", capture.steps.stream().map(this::step).toList());
        index.put("shared", List.copyOf(shared.keySet()));
        return index;
    }

    private Map<String, Integer> layer(Surface start) {
        return new TreeMap<>(Map.of(
                "width",
                start.width(),
                "height",
                start.height(),
                "depth",
                start.depth(),
                "start",
                offset(start.getPixels())));
    }

    private int[] step(Step step) {
        Rect area = step.area();
        int kind = share(List.of(
                step.title(),
                step.origin().place(),
                step.origin().text(),
                step.formula(),
                step.sourceName(),
                truthTable(step.rop())));
        return new int[] {
            kind,
            step.layer(),
            area.x(),
            area.y(),
            area.width(),
            area.height(),
            offset(step.source()),
            offset(step.brush()),
            offset(step.result())
        };
    }

    /** Returns a heading and a row for each case, over the operands that the operation uses. */
    private static List<List<String>> truthTable(@Nullable Rop rop) {
        if (rop == null) {
            return List.of();
        }
        int used = 1 | (rop.usesSource() ? 2 : 0) | (rop.usesBrush() ? 4 : 0);
        int[] operands =
                IntStream.of(0, 1, 2).filter(bit -> (used >> bit & 1) != 0).toArray();
        List<List<String>> table = new ArrayList<>();
        table.add(row(operands, bit -> List.of("D", "S", "P").get(bit), "R"));
        IntStream.range(0, 8)
                .filter(bits -> (bits & ~used) == 0)
                .forEach(bits -> table.add(
                        row(operands, bit -> String.valueOf(bits >> bit & 1), String.valueOf(rop.code() >> bits & 1))));
        return table;
    }

    private static List<String> row(int[] operands, IntFunction<String> cell, String last) {
        return Stream.concat(IntStream.of(operands).mapToObj(cell), Stream.of(last))
                .toList();
    }

    private int share(Object value) {
        return shared.computeIfAbsent(value, key -> shared.size());
    }

    private int offset(byte @Nullable [] block) {
        return block == null
                ? -1
                : offsets.computeIfAbsent(ByteBuffer.wrap(block), key -> {
                    pixels.writeBytes(block);
                    return pixels.size() - block.length;
                });
    }

    private static String resource(String name) throws IOException {
        return new String(Resources.read(Page.class, name), UTF_8);
    }
}
