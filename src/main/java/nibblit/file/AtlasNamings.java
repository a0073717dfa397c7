package nibblit.file;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Lists the ways to read a file's names, cheapest first and each once. */
final class AtlasNamings {
    private static final Pattern ENDING = Pattern.compile("\\.(aseprite|ase|png|gif|bmp|)$");

    private final List<AtlasFrame> frames;
    private final AtlasTags tags;
    private final AtlasLayers layers;
    private final List<AtlasLabel> names;
    private final Set<List<AtlasLabel>> seen = new HashSet<>();
    private final List<AtlasNaming> standard;

    AtlasNamings(AtlasExport export) {
        frames = export.frames();
        tags = export.tags();
        layers = export.layers();
        names = frames.stream()
                .map(frame -> AtlasLabel.of(ENDING.matcher(frame.name()).replaceFirst("")))
                .toList();
        standard = withPartsByTurn(AtlasDefaultNames.readings(frames, names, tags, layers));
    }

    /** Tells whether the names have more of Aseprite's own format than a title and its ending. */
    boolean lookStandard() {
        return standard.stream().anyMatch(naming -> !naming.labels().equals(names));
    }

    List<AtlasNaming> standard() {
        return standard;
    }

    List<AtlasNaming> custom() {
        seen.clear();
        return withPartsByTurn(tags.spellings().stream()
                .flatMap(spelling -> AtlasCustomNames.readings(frames, names, spelling, layers).stream())
                .toList());
    }

    private List<AtlasNaming> withPartsByTurn(List<AtlasNaming> namings) {
        List<AtlasNaming> all = new ArrayList<>(namings);
        for (AtlasNaming naming : namings) {
            if (!naming.hasLayers()) {
                addLayersByTurn(naming, all);
            }
            if (naming.isNumbered() && !naming.hasTags()) {
                addTagsByTurn(naming, all);
                addTagsByPlace(naming, all);
            }
        }
        all.replaceAll(AtlasNaming::finished);
        all.sort(Comparator.comparingInt(AtlasNaming::cost));
        all.removeIf(naming -> !seen.add(naming.labels()));
        return all;
    }

    /** Split Layers under a format without the layer gives all the names again for each listed layer. */
    private void addLayersByTurn(AtlasNaming naming, List<AtlasNaming> all) {
        List<String> listed = layers.names();
        int length = listed.size() < 2 || frames.size() % listed.size() != 0 ? 0 : frames.size() / listed.size();
        if (length > 0
                && naming.isNumbered()
                && IntStream.range(length, frames.size()).allMatch(place -> areAlike(place, place - length))) {
            List<AtlasLabel> labels = IntStream.range(0, frames.size())
                    .mapToObj(place -> naming.labels().get(place).withLayer(listed.get(place / length)))
                    .toList();
            all.add(naming.with(labels, AtlasOddity.PARTS_BY_TURN));
        }
    }

    private boolean areAlike(int place, int otherPlace) {
        AtlasFrame one = frames.get(place);
        AtlasFrame other = frames.get(otherPlace);
        return one.name().equals(other.name()) && one.millis() == other.millis() && one.isSizeOf(other);
    }

    /** Under {@code {tagframe}} without the tag, a whole sprite's numbers count from the start of the innermost tag. */
    private void addTagsByPlace(AtlasNaming naming, List<AtlasNaming> all) {
        if (tags.count() == 0 || AtlasTag.reach(tags.all) > frames.size()) {
            return;
        }
        List<AtlasLabel> labels = new ArrayList<>(naming.labels());
        int[] origins = new int[labels.size()];
        for (int tag = 0; tag < tags.count(); tag++) {
            for (int place = tags.get(tag).from(); place <= tags.get(tag).to(); place++) {
                labels.set(place, labels.get(place).withTag(naming.tags().firstNamesake(tag)));
                origins[place] = tags.get(tag).from();
            }
        }
        int base = labels.get(0).number();
        if (IntStream.range(0, labels.size()).allMatch(at -> labels.get(at).number() == base + at - origins[at])) {
            all.add(naming.with(labels, AtlasOddity.PARTS_BY_TURN));
        }
    }

    /** Split Tags under a format without the tag gives a run of numbers for each tag, and in it for each layer. */
    private void addTagsByTurn(AtlasNaming naming, List<AtlasNaming> all) {
        List<AtlasLabel> labels = new ArrayList<>();
        Set<String> layersOfTag = new HashSet<>();
        int tag = 0;
        for (AtlasLabel label : naming.labels()) {
            AtlasLabel previous = labels.isEmpty() ? label : naming.labels().get(labels.size() - 1);
            boolean nextLayer = layersOfTag.add(label.layer()) && label.title().equals(previous.title());
            if (!nextLayer && !label.continues(previous)) {
                tag++;
                layersOfTag = new HashSet<>(Set.of(label.layer()));
            }
            if (tag >= tags.count() || naming.tags().named(label.title(), "") != AtlasLabel.NONE) {
                return;
            }
            labels.add(label.withTag(naming.tags().firstNamesake(tag)));
        }
        if (tag > 0 && tag == tags.count() - 1) {
            all.add(naming.with(labels, AtlasOddity.PARTS_BY_TURN));
        }
    }
}
