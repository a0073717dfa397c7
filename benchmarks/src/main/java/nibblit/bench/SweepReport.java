package nibblit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a sweep found: in a table, in words, as CSV and as a chart. */
final class SweepReport {
    private static final double FRAME_MICROS = 1e6 / 60;

    private SweepReport() {}

    static void write(List<Sweep.Timing> timings) throws IOException {
        Map<String, List<Sweep.Timing>> slices = timings.stream()
                .sorted(Comparator.comparingInt(timing -> timing.shape().count()))
                .collect(Collectors.groupingBy(Sweep.Timing::slice, LinkedHashMap::new, Collectors.toList()));
        slices.forEach((name, slice) -> {
            System.out.println("\n" + name);
            printTable(slice);
            System.out.println(crossover(slice, "SAVE_RESTORE", "Save/restore"));
            System.out.println(crossover(slice, "DIRTY_RECTS", "Repainting dirty rectangles"));
        });
        Path csv = Files.write(
                Main.OUTPUT.resolve("erase.csv"),
                Stream.concat(
                                Stream.of(
                                        "strategy,count,size,screen,moving_percent,scrolling,status_bar,with_present,microseconds,error,percent_of_frame"),
                                timings.stream().map(SweepReport::row))
                        .toList());
        Path chart = Main.OUTPUT.resolve("erase.png");
        SweepChart.write(slices, chart);
        System.out.println("\nWrote " + csv + " and " + chart);
    }

    private static String row(Sweep.Timing timing) {
        Scene.Shape shape = timing.shape();
        return "%s,%d,%d,%s,%d,%b,%b,%b,%.3f,%s,%.4f"
                .formatted(
                        timing.strategy(),
                        shape.count(),
                        shape.size(),
                        shape.screen(),
                        shape.moving(),
                        shape.scrolling(),
                        shape.statusBar(),
                        timing.presented(),
                        timing.micros(),
                        Double.isNaN(timing.error()) ? "" : "%.3f".formatted(timing.error()),
                        100 * timing.micros() / FRAME_MICROS);
    }

    private static void printTable(List<Sweep.Timing> slice) {
        System.out.printf("%7s  %-13s %22s %22s%n", "sprites", "strategy", "draw, of a 60 Hz frame", "with present()");
        slice.stream()
                .collect(Collectors.groupingBy(
                        timing -> "%7d  %-13s".formatted(timing.shape().count(), timing.strategy()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((label, pair) ->
                        System.out.printf("%s %22s %22s%n", label, cell(pair, false), cell(pair, true)));
    }

    private static String cell(List<Sweep.Timing> pair, boolean presented) {
        return pair.stream()
                .filter(timing -> timing.presented() == presented)
                .map(timing -> "%s %8.3f%%"
                        .formatted(Stopwatch.format(timing.micros() * 1e3), 100 * timing.micros() / FRAME_MICROS))
                .findFirst()
                .orElse("-");
    }

    private static NavigableMap<Integer, Double> times(List<Sweep.Timing> slice, String strategy) {
        NavigableMap<Integer, Double> times = new TreeMap<>();
        slice.stream()
                .filter(timing -> timing.strategy().equals(strategy) && !timing.presented())
                .forEach(timing -> times.put(timing.shape().count(), timing.micros()));
        return times;
    }

    /** Both times are close to straight lines in the count, so the crossing is interpolated between two counts. */
    private static String crossover(List<Sweep.Timing> slice, String strategy, String name) {
        NavigableMap<Integer, Double> full = times(slice, "FULL_REDRAW");
        NavigableMap<Integer, Double> lead = times(slice, strategy);
        lead.keySet().retainAll(full.keySet());
        if (lead.isEmpty()) {
            return name + " was not timed beside a full redraw.";
        } else if (slice.get(0).shape().scrolling()) {
            return name + " gains nothing here: a scrolling background is redrawn in full anyway.";
        }
        lead.replaceAll((count, micros) -> full.get(count) - micros);
        Integer lost = lead.keySet().stream()
                .filter(count -> lead.get(count) < 0)
                .findFirst()
                .orElse(null);
        if (lost == null) {
            return name + " beats a full redraw at every count up to " + lead.lastKey() + ".";
        } else if (lost.equals(lead.firstKey())) {
            return name + " loses to a full redraw even with " + lost + ".";
        }
        int won = lead.lowerKey(lost);
        long count = Math.round(won + (lost - won) * lead.get(won) / (lead.get(won) - lead.get(lost)));
        return name + " is faster up to about " + count + " sprites; with more, redraw everything.";
    }
}
