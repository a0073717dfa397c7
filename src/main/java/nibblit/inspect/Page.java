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
import java.util.zip.GZIPOutputStream;
import nibblit.machine.Frame;
import nibblit.raster.Palette;
import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.resource.Resources;
import org.jspecify.annotations.Nullable;

/**
 * Writes a capture as a web page. All that came from the ROM travels as gzipped Base64, so none of it can become markup.
 * Unzipped, it is the length of a JSON index, the index, and the pixels that the index points into. What many steps have
 * in common stands once in the list {@code shared}. {@code capture.js} reads it all.
 */
final class Page {
    /** In the order of their use. */
    private static final List<String> SCRIPTS = List.of(
            "capture",
            "replay",
            "history",
            "view",
            "paint",
            "picture",
            "operands",
            "table",
            "lists",
            "address",
            "page");

    private final Capture capture;
    private final ByteArrayOutputStream pixels = new ByteArrayOutputStream();
    private final Map<ByteBuffer, Integer> offsets = new HashMap<>();
    private final Map<Object, Integer> shared = new LinkedHashMap<>();
    private final Map<Mark, Integer> marks = new HashMap<>();

    private Page(Capture capture) {
        this.capture = capture;
    }

    static void write(Capture capture, OutputStream out) throws IOException {
        Page page = new Page(capture);
        byte[] index = JsonWriter.string(page.index()).getBytes(UTF_8);
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (DataOutputStream data = new DataOutputStream(new GZIPOutputStream(zipped))) {
            data.writeInt(index.length);
            data.write(index);
            page.pixels.writeTo(data);
        }
        StringBuilder script = new StringBuilder("'use strict';\n");
        for (String name : SCRIPTS) {
            script.append('\n').append(resource(name + ".js"));
        }
        out.write(resource("page.html")
                .replace("/*STYLE*/", resource("page.css"))
                .replace("/*SCRIPT*/", script)
                .replace("/*DATA*/", Base64.getEncoder().encodeToString(zipped.toByteArray()))
                .getBytes(UTF_8));
    }

    private Map<String, Object> index() {
        Inspector.Shown before = capture.before;
        List<Object> layers = new ArrayList<>();
        while (layers.size() < capture.starts.size()) {
            layers.add(layer(layers.size()));
        }
        Map<String, Object> index = new LinkedHashMap<>();
        index.put("name", capture.name);
        index.put("frame", capture.frameNumber());
        index.put("caveat", capture.caveat().orElse(""));
        index.put("wipe", capture.wipe);
        index.put("shown", capture.shown);
        index.put("shownBefore", before == null ? capture.shown : before.layer());
        index.put("palettes", palettes(capture.frame));
        index.put("palettesBefore", palettes(before == null ? capture.frame : before.frame()));
        index.put("layers", layers);
        index.put("steps", capture.steps.stream().map(this::step).toList());
        index.put("shared", List.copyOf(shared.keySet()));
        return index;
    }

    private int[] palettes(Frame frame) {
        Map<Palette, Integer> known = new HashMap<>();
        int[] rows = new int[frame.height()];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = known.computeIfAbsent(frame.palette(y), palette -> share(palette.toArray()));
        }
        return rows;
    }

    private List<Object> layer(int number) {
        Recording.Start start = capture.starts.get(number);
        // Pairs of the first pixel of a run, and the run's mark.
        List<Integer> runs = new ArrayList<>();
        Mark last = null;
        for (int at = 0; at < start.pixels().length; at++) {
            Mark mark = start.marks().at(at % start.width(), at / start.width());
            if (!mark.equals(last)) {
                runs.add(at);
                runs.add(mark(mark));
                last = mark;
            }
        }
        return List.of(
                capture.nameOf(number),
                origin(start.thing().origin),
                start.width(),
                start.height(),
                start.depth(),
                offset(start.pixels()),
                runs);
    }

    private int origin(Origin origin) {
        return share(List.of(origin.place(), origin.text()));
    }

    private int mark(Mark mark) {
        return marks.computeIfAbsent(mark, key -> {
            Thing subject = mark.subject();
            return share(List.of(
                    mark.title(),
                    capture.titleWithSource(mark),
                    capture.when(mark),
                    origin(mark.origin()),
                    subject == null ? "" : capture.nameOf(subject),
                    capture.describe(subject),
                    subject == null ? "" : subject.origin.text()));
        });
    }

    private List<Object> step(Step step) {
        Rop rop = step.rule().rop();
        List<Object> operands = new ArrayList<>();
        for (Operand operand : step.operands()) {
            Operand.Link link = operand.link();
            int kind = share(List.of(String.valueOf(operand.letter()), operand.name(), operand.partial()));
            operands.add(
                    link == null
                            ? List.of(kind, offset(operand.pixels()))
                            : List.of(kind, offset(operand.pixels()), link.layer(), link.columns(), link.rows()));
        }
        return List.of(
                mark(step.mark()),
                share(List.of(
                        step.purpose().name(),
                        step.rule().formula(),
                        rop == null ? -1 : rop.code(),
                        step.rule().note())),
                step.layer(),
                sides(step.area()),
                step.counted().equals(step.area()) ? 0 : sides(step.counted()),
                offset(step.stencil()),
                offset(step.result()),
                operands);
    }

    private static int[] sides(Rect area) {
        return new int[] {area.x(), area.y(), area.width(), area.height()};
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
