package nibblit.file.atlas;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** A set of times, kept as spans that neither overlap nor touch. */
final class Spans {
    private final TreeMap<Integer, Integer> endByStart = new TreeMap<>();

    void add(int from, int to) {
        int start = from;
        int end = to;
        for (var near = endByStart.floorEntry(end + 1);
                near != null && near.getValue() >= start - 1;
                near = endByStart.floorEntry(end + 1)) {
            start = Math.min(start, near.getKey());
            end = Math.max(end, near.getValue());
            endByStart.remove(near.getKey());
        }
        endByStart.put(start, end);
    }

    boolean hold(int from, int to) {
        Map.Entry<Integer, Integer> span = endByStart.floorEntry(from);
        return span != null && to <= span.getValue();
    }

    void forEach(BiConsumer<Integer, Integer> action) {
        endByStart.forEach(action);
    }
}
