package nibblit.file;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The explanation that the tags count places in the list. Scripts and people write them so, and it also holds for any
 * whole export of one sprite, whatever the names.
 */
final class AtlasList {
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern ZERO = Pattern.compile("(?<!\\d)0++(?!\\d)");

    private final AtlasExport export;
    private final List<String> names;
    private final AtlasTags tags;
    private final int reach;
    private int costOfBreaks;
    private boolean countsUp;
    private boolean skips;
    private boolean breaksOutOfTurn;

    private AtlasList(AtlasExport export) {
        this.export = export;
        names = export.frames().stream().map(AtlasFrame::name).toList();
        tags = export.tags();
        reach = AtlasTag.reach(tags.all);
        Set<Integer> edges = new HashSet<>();
        tags.all.forEach(tag -> edges.addAll(List.of(tag.from(), tag.to() + 1)));
        for (int place = 1; place < names.size(); place++) {
            String name = names.get(place);
            if (AtlasPhrases.countsUp(names.get(place - 1), name)) {
                countsUp = true;
            } else {
                boolean expected =
                        (edges.contains(place) && place < reach) || name.chars().noneMatch(Character::isDigit);
                costOfBreaks += (expected ? AtlasOddity.NEW_NAME_IN_LIST : AtlasOddity.BREAK_IN_LIST).cost;
                skips |= stem(name).equals(stem(names.get(place - 1)));
                breaksOutOfTurn |= !edges.contains(place);
            }
        }
    }

    /** There is none if the tags do not fit, or start anew under {@code standard} names, as another sprite's do. */
    static Optional<AtlasPlan> plan(AtlasExport export, boolean standard) {
        boolean fits = AtlasTag.reach(export.tags().all) <= export.frames().size();
        return fits && !(standard && export.tags().startAnew())
                ? Optional.of(new AtlasList(export).plan(standard))
                : Optional.empty();
    }

    private AtlasPlan plan(boolean standard) {
        AtlasExporter exporter = export.exporter();
        boolean dubious = exporter.isAseprite() && reach < names.size() && mayHoldMore();
        boolean looksExported =
                standard || (exporter.isAseprite() && countsUp && (reach < names.size() || skipsFromZero()));
        int cost = AtlasOddity.PLAIN_LIST.cost
                + AtlasOddity.LIST_THAT_LOOKS_EXPORTED.costIf(looksExported)
                + AtlasOddity.LIST_THAT_HOLDS_MORE.costIf(dubious)
                + costOfBreaks;
        AtlasPlan plan = AtlasPlan.ofList(export, cost);
        return dubious ? plan.doubting(AtlasDoubt.SAME_NAMES) : plan;
    }

    /** Tells whether the names count from 0 and skip, as under Ignore Empty. */
    private boolean skipsFromZero() {
        return skips && ZERO.matcher(names.get(0)).find() && Set.copyOf(names).size() == names.size();
    }

    private static String stem(String name) {
        return DIGITS.matcher(name).replaceAll("");
    }

    /** Tells whether the frames after the last tag may be there because the list has other sprites or layers. */
    private boolean mayHoldMore() {
        boolean severalStems = names.stream().map(AtlasList::stem).distinct().count() > 1;
        boolean comeAgain = 2 * reach <= names.size()
                && !Collections.disjoint(Set.copyOf(names.subList(0, reach)), names.subList(reach, names.size()))
                && (export.layers().names().size() > 1 || Set.copyOf(names).size() > 1);
        return comeAgain || tags.startAnew() || (countsUp && (breaksOutOfTurn || severalStems));
    }
}
