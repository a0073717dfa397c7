package nibblit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a sweep found: in a table, in words, as CSV and as a chart for each slice. */
final class SweepReport {
    private static final double FRAME_MICROS = 1e6 / 60;
    private static final String CSV_HEADING = "strategy,count,size,screen,moving_percent,scrolling,status_bar,"
            + "with_present,microseconds,error,percent_of_frame,erase_bytes,save_bytes,draw_bytes,bytes";

    private SweepReport() {}

    static void write(List<Sweep.Point> points) throws IOException {
        List<Slice> slices = points.stream()
                .collect(Collectors.groupingBy(
                        point -> point.shape().toString(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Slice::new)
                .toList();
        for (int at = 0; at < slices.size(); at++) {
            Slice slice = slices.get(at);
            System.out.println("\n" + slice.title());
            printTable(slice);
            printCrossovers(slice, "SAVE_RESTORE");
            printCrossovers(slice, "DIRTY_RECTS");
            Path chart = Main.OUTPUT.resolve(at == 0 ? "erase.png" : "erase-" + (at + 1) + ".png");
            SweepChart.write(slice, chart);
            System.out.println("Wrote " + chart);
        }
        Path csv = Files.write(
                Main.OUTPUT.resolve("erase.csv"),
                Stream.concat(Stream.of(CSV_HEADING), points.stream().map(SweepReport::row))
                        .toList());
        System.out.println("\nBytes are pixels erased, saved and drawn in a frame, without present(). Wrote " + csv);
    }

    private static String row(Sweep.Point point) {
        Scene.Shape shape = point.shape();
        Traffic traffic = point.traffic();
        return "%s,%d,%d,%s,%d,%b,%b,%b,%.3f,%s,%.4f,%.0f,%.0f,%.0f,%.0f"
                .formatted(
                        point.strategy(),
                        shape.count(),
                        shape.sizes().get(0),
                        shape.screen(),
                        shape.moving(),
                        shape.scrolling(),
                        shape.statusBar(),
                        point.presented(),
                        point.micros(),
                        Double.isNaN(point.error()) ? "" : "%.3f".formatted(point.error()),
                        100 * point.micros() / FRAME_MICROS,
                        traffic.erase(),
                        traffic.save(),
                        traffic.draw(),
                        traffic.total());
    }

    private static void printTable(Slice slice) {
        String format = "%-22s %22s %22s %9s %9s %9s %9s%n";
        System.out.printf(
                format,
                "sprites  strategy",
                "draw, of a 60 Hz frame",
                "with present()",
                "erased",
                "saved",
                "drawn",
                "moved");
        slice.points().stream()
                .sorted(Comparator.comparingInt(point -> point.shape().count()))
                .collect(Collectors.groupingBy(
                        point -> "%7d  %s".formatted(point.shape().count(), point.strategy()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((label, pair) -> {
                    Traffic traffic = pair.get(0).traffic();
                    System.out.printf(
                            format,
                            label,
                            cell(pair, false),
                            cell(pair, true),
                            Units.bytes(traffic.erase()),
                            Units.bytes(traffic.save()),
                            Units.bytes(traffic.draw()),
                            Units.bytes(traffic.total()));
                });
    }

    private static String cell(List<Sweep.Point> pair, boolean presented) {
        return pair.stream()
                .filter(point -> point.presented() == presented)
                .map(point ->
                        "%s %8.3f%%".formatted(Units.time(point.micros() * 1e3), 100 * point.micros() / FRAME_MICROS))
                .findFirst()
                .orElse("-");
    }

    private static void printCrossovers(Slice slice, String strategy) {
        if (slice.lead(strategy, Slice.Cost.TIME).isEmpty()) {
            System.out.println(strategy + " was not timed beside a full redraw.");
        } else if (slice.shape().scrolling()) {
            System.out.println(strategy + " gains nothing here: a scrolling background is redrawn in full anyway.");
        } else {
            System.out.printf(
                    "Against a full redraw, %s %s by time, and %s by bytes.%n",
                    strategy, reach(slice, strategy, Slice.Cost.TIME), reach(slice, strategy, Slice.Cost.BYTES));
        }
    }

    private static String reach(Slice slice, String strategy, Slice.Cost cost) {
        OptionalDouble crossover = slice.crossover(strategy, cost);
        NavigableMap<Integer, Double> lead = slice.lead(strategy, cost);
        if (crossover.isPresent()) {
            return "wins up to about %.0f sprites".formatted(crossover.getAsDouble());
        }
        return lead.firstEntry().getValue() < 0
                ? "loses even with " + lead.firstKey()
                : "wins at every count up to " + lead.lastKey();
    }
}
