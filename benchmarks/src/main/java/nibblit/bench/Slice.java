package nibblit.bench;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** The points of a sweep that differ only in their count and strategy. */
record Slice(List<Sweep.Point> points) {
    static final String FULL_REDRAW = "FULL_REDRAW";

    /** What a frame costs. */
    enum Cost {
        TIME,
        BYTES;

        double of(Sweep.Point point) {
            return this == TIME ? point.micros() : point.traffic().total();
        }
    }

    Scene.Shape shape() {
        return points.get(0).shape();
    }

    String title() {
        return "Sprites of " + shape();
    }

    /** Returns a strategy's cost at each count, without {@code present()}. */
    NavigableMap<Integer, Double> line(String strategy, Cost cost) {
        NavigableMap<Integer, Double> line = new TreeMap<>();
        points.stream()
                .filter(point -> point.strategy().equals(strategy) && !point.presented())
                .forEach(point -> line.put(point.shape().count(), cost.of(point)));
        return line;
    }

    /** Costs are close to straight lines in the count, so that is how the gaps are filled. */
    static double at(NavigableMap<Integer, Double> line, double count) {
        Map.Entry<Integer, Double> low = line.floorEntry((int) count);
        Map.Entry<Integer, Double> high = line.higherEntry((int) count);
        return high == null
                ? low.getValue()
                : low.getValue()
                        + (high.getValue() - low.getValue()) * (count - low.getKey()) / (high.getKey() - low.getKey());
    }

    /** Returns how much less than a full redraw a strategy costs, at each count where both were measured. */
    NavigableMap<Integer, Double> lead(String strategy, Cost cost) {
        NavigableMap<Integer, Double> full = line(FULL_REDRAW, cost);
        NavigableMap<Integer, Double> lead = line(strategy, cost);
        lead.keySet().retainAll(full.keySet());
        lead.replaceAll((count, own) -> full.get(count) - own);
        return lead;
    }

    /** Returns the count at which a strategy that began ahead of a full redraw first falls behind it. */
    OptionalDouble crossover(String strategy, Cost cost) {
        NavigableMap<Integer, Double> lead = lead(strategy, cost);
        Integer lost = lead.keySet().stream()
                .filter(count -> lead.get(count) < 0)
                .findFirst()
                .orElse(null);
        if (lost == null || lost.equals(lead.firstKey()) || shape().scrolling()) {
            return OptionalDouble.empty();
        }
        int won = lead.lowerKey(lost);
        return OptionalDouble.of(won + (lost - won) * lead.get(won) / (lead.get(won) - lead.get(lost)));
    }
}
