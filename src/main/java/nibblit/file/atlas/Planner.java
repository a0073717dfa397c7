package nibblit.file.atlas;

import static nibblit.file.atlas.Label.NONE;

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
 * Oddity oddities} wins, and a tag is in doubt if one that is nearly as good gives it other frames.
 */
final class Planner {
    /** Two ranges that fit equally are enough to put the tags in doubt. */
    private static final int MAX_RANGES = 4;

    private final Export export;
    private final List<Plan> plans = new ArrayList<>();

    /** An explanation that costs more than this can neither win nor raise a doubt. */
    private int limit = Integer.MAX_VALUE;

    private Planner(Export export) {
        this.export = export;
    }

    static Plan plan(Export export) {
        if (export.frames().stream().anyMatch(ListedFrame::gridCell)) {
            return Plan.ofList(export, 0).doubting(Doubt.GRID);
        }
        Namings namings = new Namings(export);
        boolean standard = namings.lookStandard();
        if (!standard && isFromAnotherTool(export)) {
            return Plan.ofList(export, 0);
        }
        Planner reading = new Planner(export);
        namings.standard().forEach(reading::explain);
        if (reading.limit >= Oddity.CUSTOM_FORMAT.cost) {
            ListOrder.plan(export, standard).ifPresent(reading::keep);
            namings.custom().forEach(reading::explain);
        }
        return reading.cheapest();
    }

    /** Aseprite signs its files, so an unsigned one is taken for its work only if the tags make no sense as places. */
    private static boolean isFromAnotherTool(Export export) {
        boolean suitPlaces = !export.tags().startAnew()
                && Tag.reach(export.tags().all) <= export.frames().size();
        return !export.exporter().isAseprite()
                && (suitPlaces || !export.exporter().mayBeAseprite());
    }

    private void explain(Naming naming) {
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
                consider(naming, new Counting(fromTag, NONE, NONE, 0));
            }
            for (int base : bases(naming)) {
                int cost = costOfBase(base, naming);
                int openCost = cost + Oddity.WRONG_VERSION.costIf(closed);
                Timelines whole = consider(naming, new Counting(fromTag, base, NONE, openCost));
                for (int start : fromTag ? List.<Integer>of() : rangeStarts(naming, base, whole)) {
                    consider(naming, new Counting(false, base, start, cost + Oddity.RANGE_OF_FRAMES.cost));
                }
            }
        }
    }

    private static int[] bases(Naming naming) {
        int least = naming.leastNumber();
        return naming.isNumbered()
                ? IntStream.of(0, Math.min(1, least), least).distinct().toArray()
                : new int[0];
    }

    private static int costOfBase(int base, Naming naming) {
        return Oddity.NUMBERS_FROM_ONE.costIf(base == 1)
                + Oddity.NUMBERS_FROM_MORE.costIf(base > 1)
                + Oddity.LOOKALIKE_FORMAT.costIf(base > 0 && naming.standard());
    }

    /**
     * The numbers start anew wherever a range did. It began where that brings each frame to the tag in its name, or
     * else is taken to start and end where tags do.
     */
    private List<Integer> rangeStarts(Naming naming, int base, @Nullable Timelines whole) {
        List<Tag> tags = export.tags().all;
        if (naming.hasTags()) {
            return List.of(naming.labels().stream()
                    .filter(label -> label.hasTag() && label.hasNumber())
                    .mapToInt(label -> tags.get(label.tag()).from() - (label.number() - base))
                    .reduce(0, Math::max));
        }
        if (whole == null
                || whole.all.size() > 1
                || Tag.reach(tags) <= whole.all.get(0).last() + 1) {
            return List.of();
        }
        Set<Integer> starts = new LinkedHashSet<>(List.of(0));
        Set<Integer> ends = new HashSet<>();
        for (Tag tag : tags) {
            starts.add(tag.from());
            ends.add(tag.to());
        }
        return starts.stream()
                .filter(start -> ends.contains(start + whole.all.get(0).last()))
                .limit(MAX_RANGES)
                .toList();
    }

    private @Nullable Timelines consider(Naming naming, Counting counting) {
        Timelines dealt = Timelines.deal(export, naming, counting, limit);
        if (dealt != null) {
            keep(Plan.of(dealt));
        }
        return dealt;
    }

    private void keep(Plan plan) {
        plans.add(plan);
        limit = Math.min(limit, plan.cost() + Oddity.MARGIN);
        plans.removeIf(other -> other.cost() > limit);
    }

    private Plan cheapest() {
        plans.sort(Comparator.comparingInt(Plan::cost));
        plans.subList(1, plans.size()).forEach(plans.get(0)::compareWith);
        return plans.get(0);
    }
}
