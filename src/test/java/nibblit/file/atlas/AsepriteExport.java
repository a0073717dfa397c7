package nibblit.file.atlas;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A plain model of Aseprite's sheet export. A drawing is one row of pixels, with a pixel for each layer. */
final class AsepriteExport {
    private static final List<String> LAYERS = List.of("Layer 1", "arm (left)", "hat");

    enum Option {
        IGNORE_EMPTY,
        SPLIT_LAYERS,
        SPLIT_TAGS,
        TITLES_IN_TAGS,
        UNLISTED_LAYERS,
        HASH
    }

    record Tag(String name, int from, int to) {
        boolean covers(int time) {
            return time >= from && time <= to;
        }
    }

    /** A frame has a character for each layer, a dot where that has no cel. */
    record Drawing(String title, List<String> frames, List<Tag> tags) {
        String show(Tag tag) {
            return String.join(" ", frames.subList(tag.from, tag.to + 1));
        }
    }

    private final String format;
    private final Set<Option> options;
    private final AtlasSheet sheet = new AtlasSheet();
    private Optional<Tag> selection = Optional.empty();

    /** An empty format is Aseprite's own. */
    AsepriteExport(String format, Set<Option> options) {
        this.format = format;
        this.options = options;
    }

    private static int millis(int time) {
        return 100 + 10 * time;
    }

    /** Exports only these frames of each drawing, as a tag if they have a name, and otherwise as a range. */
    AsepriteExport only(Tag frames) {
        selection = Optional.of(frames);
        return this;
    }

    AtlasSheet export(List<Drawing> drawings) {
        for (Drawing drawing : drawings) {
            List<Optional<Tag>> parts = drawing.tags.stream()
                    .filter(tag -> options.contains(Option.SPLIT_TAGS))
                    .map(Optional::of)
                    .toList();
            for (Optional<Tag> part : parts.isEmpty() || selection.isPresent() ? List.of(selection) : parts) {
                layers().forEach(layer -> addFrames(drawing, part, layer));
            }
            for (Tag tag : drawing.tags) {
                String prefix = options.contains(Option.TITLES_IN_TAGS) ? drawing.title + "-" : "";
                sheet.tag(prefix + tag.name, tag.from, tag.to);
            }
        }
        String layers = drawings.stream()
                .flatMap(drawing -> LAYERS.stream())
                .map(name -> "{'name': '" + name + "', 'opacity': 255, 'blendMode': 'normal'}")
                .collect(joining(", ", "'layers': [", "]"));
        sheet.meta(options.contains(Option.UNLISTED_LAYERS) ? "'scale': '1'" : layers);
        return options.contains(Option.HASH) ? sheet : sheet.asArray();
    }

    private Stream<String> layers() {
        return options.contains(Option.SPLIT_LAYERS) ? LAYERS.stream() : Stream.of("");
    }

    private void addFrames(Drawing drawing, Optional<Tag> part, String layer) {
        Tag range = part.orElse(new Tag("", 0, drawing.frames.size() - 1));
        String usual = "{title}" + (layer.isEmpty() ? "" : " ({layer})") + (range.name.isEmpty() ? "" : " #{tag}")
                + (range.to > range.from ? " {frame}" : "") + ".aseprite";
        for (int time = range.from; time <= range.to; time++) {
            Tag inner = range.name.isEmpty() ? innermost(drawing, time).orElse(range) : range;
            String pixels = only(layer, drawing.frames.get(time));
            String name = (format.isEmpty() ? usual : format)
                    .replace("{title}", drawing.title)
                    .replace("{layer}", layer)
                    .replace("{tag}", inner.name)
                    .replace("{frame}", "" + (time - range.from))
                    .replace("{frame1}", "" + (time - range.from + 1))
                    .replace("{frame001}", "%03d".formatted(time - range.from + 1))
                    .replace("{tagframe}", "" + (time - inner.from))
                    .replace("{tagframe1}", "" + (time - inner.from + 1))
                    .replace("{duration}", "" + millis(time));
            if (!options.contains(Option.IGNORE_EMPTY) || !pixels.matches("\\.*")) {
                sheet.frame(name, pixels, millis(time));
            }
        }
    }

    private static Optional<Tag> innermost(Drawing drawing, int time) {
        List<Tag> shortestFirst = new ArrayList<>(drawing.tags);
        shortestFirst.sort(Comparator.comparingInt(tag -> tag.to - tag.from));
        return shortestFirst.stream().filter(tag -> tag.covers(time)).findFirst();
    }

    private static String only(String layer, String pixels) {
        return IntStream.range(0, pixels.length())
                .mapToObj(x -> layer.isEmpty() || LAYERS.get(x).equals(layer) ? pixels.substring(x, x + 1) : ".")
                .collect(joining());
    }
}
