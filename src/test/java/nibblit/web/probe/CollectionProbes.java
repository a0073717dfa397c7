package nibblit.web.probe;

import static nibblit.web.probe.Probe.say;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.machine.Button;

@SuppressWarnings("ModifyCollectionInEnhancedForLoop") // ROMs do such things too.
final class CollectionProbes {
    /** Many numbers tie under it, which shows whether ties are broken in the same way. */
    private static final Comparator<Integer> BY_TENS = Comparator.comparingInt(number -> number / 10);

    private CollectionProbes() {}

    static void run() {
        Random random = new Random(3);
        for (int size : new int[] {0, 1, 9, 70}) {
            numbers(IntStream.range(0, size)
                    .mapToObj(at -> random.nextInt() >>> 26)
                    .toList());
        }
        say("doubles", () -> {
            double[] values = {1, Double.NaN, 0.0, -0.0, -5};
            Arrays.sort(values);
            return Arrays.toString(values) + Arrays.hashCode(values);
        });
        say("deep", () -> Arrays.deepToString(new int[][] {{1}, {2, 3}}) + Objects.hash(1, "a", 2.5, true, 'c', 7L));
        say(
                "enums",
                () -> EnumSet.complementOf(EnumSet.of(Button.A)) + "" + new EnumMap<>(Map.of(Button.B, 1, Button.UP, 2))
                        + Button.valueOf("START").compareTo(Button.UP));
    }

    private static void numbers(List<Integer> all) {
        String name = all.size() + " ";
        int[] array = all.stream().mapToInt(Integer::intValue).toArray();
        say(name + "sort", () -> {
            List<Integer> list = new ArrayList<>(all);
            list.sort(BY_TENS.reversed());
            Integer[] boxed = all.toArray(Integer[]::new);
            Arrays.sort(boxed, BY_TENS);
            return list + Arrays.toString(boxed) + all.stream().sorted(BY_TENS).toList();
        });
        say(name + "search", () -> {
            int[] sorted =
                    Arrays.stream(array).map(number -> number / 10).sorted().toArray();
            return List.of(
                    Arrays.binarySearch(sorted, 3),
                    Arrays.binarySearch(sorted, 9),
                    Collections.binarySearch(Arrays.stream(sorted).boxed().toList(), 2));
        });
        say(name + "queue", () -> {
            Queue<Integer> queue = new PriorityQueue<>(BY_TENS);
            List<Object> seen = new ArrayList<>();
            for (Integer number : all) {
                queue.add(number);
                if (number % 3 == 0) {
                    seen.add(queue.poll());
                } else if (number % 7 == 0) {
                    seen.add(queue.remove(all.get(number % all.size())));
                }
            }
            seen.add(queue.toString());
            while (!queue.isEmpty()) {
                seen.add(queue.poll());
            }
            return seen;
        });
        say(name + "heap", () -> new PriorityQueue<>(all));
        say(name + "deque", () -> {
            Deque<Integer> deque = new ArrayDeque<>();
            all.forEach(number -> {
                deque.push(number);
                deque.addLast(-number);
            });
            deque.removeIf(number -> number % 3 == 0);
            return deque + " " + deque.peekLast() + deque.removeFirst();
        });
        say(name + "list", () -> {
            List<Integer> list = new ArrayList<>(all);
            Collections.rotate(list, 3);
            Collections.reverse(list);
            list.subList(0, list.size() / 3).clear();
            list.removeIf(number -> number % 5 == 0);
            return List.of(
                    list,
                    list.hashCode(),
                    all.hashCode(),
                    list.equals(all),
                    all.isEmpty() ? "" : Collections.max(all, BY_TENS) + " " + Collections.min(all, BY_TENS));
        });
        say(name + "tree", () -> {
            TreeMap<Integer, Integer> counts = new TreeMap<>();
            all.forEach(number -> counts.merge(number / 4, 1, Integer::sum));
            return Arrays.asList(
                    counts.headMap(5),
                    counts.descendingMap(),
                    counts.floorKey(7),
                    counts.higherEntry(7),
                    new TreeSet<>(all).tailSet(30),
                    counts.firstKey());
        });
        say(name + "bits", () -> {
            BitSet bits = new BitSet();
            all.forEach(bits::flip);
            return List.of(
                    bits,
                    bits.cardinality(),
                    bits.nextClearBit(3),
                    bits.previousSetBit(40),
                    bits.length(),
                    bits.get(3, 40));
        });
        say(
                name + "stream",
                () -> List.of(
                        all.stream().distinct().skip(1).limit(5).toList(),
                        all.stream()
                                .collect(Collectors.groupingBy(
                                        number -> number % 4, LinkedHashMap::new, Collectors.counting())),
                        all.stream().map(String::valueOf).collect(Collectors.joining("+", "(", ")")),
                        all.stream()
                                .flatMap(Stream::ofNullable)
                                .takeWhile(number -> number > 5)
                                .count(),
                        all.stream().max(BY_TENS),
                        all.stream().min(BY_TENS),
                        Arrays.stream(array).average().orElse(0),
                        Arrays.hashCode(array),
                        Arrays.compare(array, new int[] {9})));
        say(name + "changed meanwhile", () -> {
            List<Integer> list = new ArrayList<>(all);
            list.addAll(List.of(1, 2));
            for (Integer number : list) {
                list.add(number);
            }
            return list;
        });
        say(name + "fixed", () -> Collections.unmodifiableList(all).add(1));
    }
}
