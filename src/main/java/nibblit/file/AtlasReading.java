package nibblit.file;

import static nibblit.file.AtlasLabel.NONE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works out how a sheet was exported, which the file does not say. Each way to read the names, with each way to count
 * their numbers, is an explanation, and so is "the tags count places in the list". The one with the fewest {@link
 * AtlasOddity oddities} wins, and a tag is in doubt if one that is nearly as good gives it other frames.
 */
final class AtlasReading {
    /** Two ranges that fit equally are enough to put the tags in doubt. */
    private static final int MAX_RANGES = 4;

    private final AtlasExport export;
    private final List<AtlasPlan> plans = new ArrayList<>();

    /** An explanation that costs more than this can neither win nor raise a doubt. */
    private int limit = Integer.MAX_VALUE;

    private AtlasReading(AtlasExport export) {
        this.export = export;
    }

    static AtlasPlan plan(AtlasExport export) {
        if (export.frames().stream().anyMatch(AtlasFrame::gridCell)) {
            return AtlasPlan.ofList(export, 0).doubting(AtlasDoubt.GRID);
        }
        AtlasNamings namings = new AtlasNamings(export);
        boolean standard = namings.lookStandard();
        if (!standard && isFromAnotherTool(export)) {
            return AtlasPlan.ofList(export, 0);
        }
        AtlasReading reading = new AtlasReading(export);
        namings.standard().forEach(reading::explain);
        if (reading.limit >= AtlasOddity.CUSTOM_FORMAT.cost) {
            AtlasList.plan(export, standard).ifPresent(reading::keep);
            namings.custom().forEach(reading::explain);
        }
        return reading.cheapest();
    }

    /** Aseprite signs its files, so an unsigned one is taken for its work only if the tags make no sense as places. */
    private static boolean isFromAnotherTool(AtlasExport export) {
        boolean suitPlaces = !export.tags().startAnew()
                && AtlasTag.reach(export.tags().all) <= export.frames().size();
        return !export.exporter().isAseprite()
                && (suitPlaces || !export.exporter().mayBeAseprite());
    }

    private void explain(AtlasNaming naming) {
        if (naming.cost() > limit) {
            return;
        }
        // A layer that has no cel in a frame never moved the tags.
        boolean closed = export.exporter().closesGaps() && !naming.hasLayers();
        boolean mayBeClosed = closed || (export.exporter().mayCloseGaps() && !naming.hasLayers());
        List<Boolean> origins =
                !naming.hasTags() ? List.of(false) : naming.standard() ? List.of(true) : List.of(false, true);
        for (boolean fromTag : origins) {
            if (mayBeClosed || !naming.isNumbered()) {
                consider(naming, new AtlasCounting(fromTag, NONE, NONE, 0));
            }
            for (int base : bases(naming)) {
                int cost = costOfBase(base, naming);
                int openCost = cost + AtlasOddity.WRONG_VERSION.costIf(closed);
                AtlasTimelines whole = consider(naming, new AtlasCounting(fromTag, base, NONE, openCost));
                for (int start : fromTag ? List.<Integer>of() : rangeStarts(naming, base, whole)) {
                    consider(naming, new AtlasCounting(false, base, start, cost + AtlasOddity.RANGE_OF_FRAMES.cost));
                }
            }
        }
    }

    private static int[] bases(AtlasNaming naming) {
        int least = naming.leastNumber();
        return naming.isNumbered()
                ? IntStream.of(0, Math.min(1, least), least).distinct().toArray()
                : new int[0];
    }

    private static int costOfBase(int base, AtlasNaming naming) {
        return AtlasOddity.NUMBERS_FROM_ONE.costIf(base == 1)
                + AtlasOddity.NUMBERS_FROM_MORE.costIf(base > 1)
                + AtlasOddity.LOOKALIKE_FORMAT.costIf(base > 0 && naming.standard());
    }

    /**
     * The numbers start anew wherever a range did. It began where that brings each frame to the tag in its name, or
     * else is taken to start and end where tags do.
     */
    private List<Integer> rangeStarts(AtlasNaming naming, int base, @Nullable AtlasTimelines whole) {
        List<AtlasTag> tags = export.tags().all;
        if (naming.hasTags()) {
            return List.of(naming.labels().stream()
                    .filter(label -> label.hasTag() && label.hasNumber())
                    .mapToInt(label -> tags.get(label.tag()).from() - (label.number() - base))
                    .reduce(0, Math::max));
        }
        if (whole == null
                || whole.all.size() > 1
                || AtlasTag.reach(tags) <= whole.all.get(0).last() + 1) {
            return List.of();
        }
        Set<Integer> starts = new LinkedHashSet<>(List.of(0));
        Set<Integer> ends = new HashSet<>();
        for (AtlasTag tag : tags) {
            starts.add(tag.from());
            ends.add(tag.to());
        }
        return starts.stream()
                .filter(start -> ends.contains(start + whole.all.get(0).last()))
                .limit(MAX_RANGES)
                .toList();
    }

    private @Nullable AtlasTimelines consider(AtlasNaming naming, AtlasCounting counting) {
        AtlasTimelines dealt = AtlasTimelines.deal(export, naming, counting, limit);
        if (dealt != null) {
            keep(AtlasPlan.of(dealt));
        }
        return dealt;
    }

    private void keep(AtlasPlan plan) {
        plans.add(plan);
        limit = Math.min(limit, plan.cost() + AtlasOddity.MARGIN);
        plans.removeIf(other -> other.cost() > limit);
    }

    private AtlasPlan cheapest() {
        plans.sort(Comparator.comparingInt(AtlasPlan::cost));
        plans.subList(1, plans.size()).forEach(plans.get(0)::compareWith);
        return plans.get(0);
    }
}
