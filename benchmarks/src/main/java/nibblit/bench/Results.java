package nibblit.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The timings of one run of a table.
 *
 * @param differences for each row that was compared, how far the least alike rival's picture is from Nibblit's
 */
record Results(List<Timing> timings, Map<String, Difference> differences) {
    List<Timing> ours() {
        return timings.stream().filter(timing -> timing.side() == Side.NIBBLIT).toList();
    }

    Optional<Timing> fastest(String name, Side side) {
        return timings.stream()
                .filter(timing -> timing.name().equals(name) && timing.side() == side)
                .min(Comparator.comparingDouble(Timing::nanos));
    }

    /** Returns how many times as fast as a rival's best method Nibblit is, in each such row that the rival has. */
    List<Double> ratios(Side rival, Predicate<String> names) {
        return ours().stream()
                .filter(ours -> names.test(ours.name()))
                .flatMap(ours -> fastest(ours.name(), rival).map(theirs -> theirs.nanos() / ours.nanos()).stream())
                .toList();
    }

    /** Prints the geometric mean of {@link #ratios}, if there are any. */
    void printMean(String label, Side rival, Predicate<String> names) {
        List<Double> ratios = ratios(rival, names);
        ratios.stream()
                .mapToDouble(Math::log)
                .average()
                .ifPresent(mean -> System.out.printf(
                        "%-20s %6.2fx %s, with %d of %d rows under 1x%n",
                        label,
                        Math.exp(mean),
                        rival == Side.NATIVE ? "the fastest native peer" : "Java2D",
                        ratios.stream().filter(ratio -> ratio < 1).count(),
                        ratios.size()));
    }

    /** Prints Nibblit's rows beside whichever rivals were timed. */
    void printRows() {
        int width = ours().stream().mapToInt(ours -> ours.name().length()).max().orElseThrow();
        String start = "%-" + width + "s %10s %6s %9s";
        String heading = start.formatted("row", "Nibblit", "forks", "allocates")
                + (has(Side.NATIVE) ? " %10s %7s  %-16s".formatted("native", "ratio", "which") : "")
                + (has(Side.JAVA2D) ? " %10s %7s".formatted("Java2D", "ratio") : "")
                + (differences.isEmpty() ? "" : "  pixels");
        System.out.println(heading.stripTrailing());
        for (Timing ours : ours()) {
            String spread = ours.forks().size() > 1 ? "+-%.0f%%".formatted(100 * ours.spread()) : "";
            String which = fastest(ours.name(), Side.NATIVE).map(Timing::method).orElse("");
            String line = start.formatted(ours.name(), Units.time(ours.nanos()), spread, Units.bytes(ours.bytes()))
                    + (has(Side.NATIVE) ? " %18s  %-16s".formatted(rival(ours, Side.NATIVE), which) : "")
                    + (has(Side.JAVA2D) ? " %18s".formatted(rival(ours, Side.JAVA2D)) : "")
                    + (differences.containsKey(ours.name()) ? "  " + differences.get(ours.name()) : "");
            System.out.println(line.stripTrailing());
        }
        System.out.println();
    }

    private boolean has(Side side) {
        return timings.stream().anyMatch(timing -> timing.side() == side);
    }

    private String rival(Timing ours, Side side) {
        return fastest(ours.name(), side)
                .map(theirs -> "%10s %6.2fx".formatted(Units.time(theirs.nanos()), theirs.nanos() / ours.nanos()))
                .orElse("");
    }
}
