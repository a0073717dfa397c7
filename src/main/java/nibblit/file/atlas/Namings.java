package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Lists the ways to read a file's names, cheapest first and each once. */
final class Namings {
    private static final Pattern ENDING = Pattern.compile("\\.(aseprite|ase|png|gif|bmp|)$");

    private final List<ListedFrame> frames;
    private final Tags tags;
    private final Layers layers;
    private final List<Label> names;
    private final Set<List<Label>> seen = new HashSet<>();
    private final List<Naming> standard;

    Namings(Export export) {
        frames = export.frames();
        tags = export.tags();
        layers = export.layers();
        names = frames.stream()
                .map(frame -> Label.of(ENDING.matcher(frame.name()).replaceFirst("")))
                .toList();
        standard = withPartsByTurn(DefaultNames.readings(frames, names, tags, layers));
    }

    /** Tells whether the names have more of Aseprite's own format than a title and its ending. */
    boolean lookStandard() {
        return standard.stream().anyMatch(naming -> !naming.labels().equals(names));
    }

    List<Naming> standard() {
        return standard;
    }

    List<Naming> custom() {
        seen.clear();
        return withPartsByTurn(tags.spellings().stream()
                .flatMap(spelling -> CustomNames.readings(frames, names, spelling, layers).stream())
                .toList());
    }

    private List<Naming> withPartsByTurn(List<Naming> namings) {
        List<Naming> all = new ArrayList<>(namings);
        for (Naming naming : namings) {
            if (!naming.hasLayers()) {
                addLayersByTurn(naming, all);
            }
            if (naming.isNumbered() && !naming.hasTags()) {
                addTagsByTurn(naming, all);
                addTagsByPlace(naming, all);
            }
        }
        all.replaceAll(Naming::finished);
        all.sort(Comparator.comparingInt(Naming::cost));
        all.removeIf(naming -> !seen.add(naming.labels()));
        return all;
    }

    /** Split Layers under a format without the layer gives all the names again for each listed layer. */
    private void addLayersByTurn(Naming naming, List<Naming> all) {
        List<String> listed = layers.names();
        int length = listed.size() < 2 || frames.size() % listed.size() != 0 ? 0 : frames.size() / listed.size();
        if (length > 0
                && naming.isNumbered()
                && IntStream.range(length, frames.size()).allMatch(place -> areAlike(place, place - length))) {
            List<Label> labels = IntStream.range(0, frames.size())
                    .mapToObj(place -> naming.labels().get(place).withLayer(listed.get(place / length)))
                    .toList();
            all.add(naming.with(labels, Oddity.PARTS_BY_TURN));
        }
    }

    private boolean areAlike(int place, int otherPlace) {
        ListedFrame one = frames.get(place);
        ListedFrame other = frames.get(otherPlace);
        return one.name().equals(other.name()) && one.millis() == other.millis() && one.isSizeOf(other);
    }

    /** Under {@code {tagframe}} without the tag, a whole sprite's numbers count from the start of the innermost tag. */
    private void addTagsByPlace(Naming naming, List<Naming> all) {
        if (tags.count() == 0 || Tag.reach(tags.all) > frames.size()) {
            return;
        }
        List<Label> labels = new ArrayList<>(naming.labels());
        int[] origins = new int[labels.size()];
        for (int tag = 0; tag < tags.count(); tag++) {
            for (int place = tags.get(tag).from(); place <= tags.get(tag).to(); place++) {
                labels.set(place, labels.get(place).withTag(naming.tags().firstNamesake(tag)));
                origins[place] = tags.get(tag).from();
            }
        }
        int base = labels.get(0).number();
        if (IntStream.range(0, labels.size()).allMatch(at -> labels.get(at).number() == base + at - origins[at])) {
            all.add(naming.with(labels, Oddity.PARTS_BY_TURN));
        }
    }

    /** Split Tags under a format without the tag gives a run of numbers for each tag, and in it for each layer. */
    private void addTagsByTurn(Naming naming, List<Naming> all) {
        List<Label> labels = new ArrayList<>();
        Set<String> layersOfTag = new HashSet<>();
        int tag = 0;
        for (Label label : naming.labels()) {
            Label previous = labels.isEmpty() ? label : naming.labels().get(labels.size() - 1);
            boolean nextLayer = layersOfTag.add(label.layer()) && label.title().equals(previous.title());
            if (!nextLayer && !label.continues(previous)) {
                tag++;
                layersOfTag = new HashSet<>(Set.of(label.layer()));
            }
            if (tag >= tags.count() || naming.tags().named(label.title(), "") != Label.NONE) {
                return;
            }
            labels.add(label.withTag(naming.tags().firstNamesake(tag)));
        }
        if (tag > 0 && tag == tags.count() - 1) {
            all.add(naming.with(labels, Oddity.PARTS_BY_TURN));
        }
    }
}
