package nibblit.web.probe;

import static nibblit.web.probe.Probe.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Joins streams' steps at random, since a step that works alone may fail when the next one stops and resumes it. */
final class Pipelines {
    private static final List<Integer> NUMBERS = List.of(3, 1, 4, 1, 5, 9, 2, 6, 5, 3);

    private static final List<Supplier<Stream<Integer>>> SOURCES = List.of(
            NUMBERS::stream,
            () -> new TreeSet<>(NUMBERS).stream(),
            () -> Stream.of(7),
            Stream::empty,
            () -> Arrays.stream(new int[] {4, 4, 2, 8, 2}, 1, 5).boxed(),
            () -> IntStream.rangeClosed(1, 7).boxed(),
            () -> LongStream.range(2, 8).mapToObj(n -> (int) n),
            () -> "banana".chars().boxed(),
            () -> "banana".codePoints().boxed(),
            () -> BitSet.valueOf(new long[] {0x2d6}).stream().boxed(),
            () -> Stream.iterate(1, n -> n * 3 % 7).limit(9),
            () -> Stream.iterate(1, n -> n < 40, n -> n * 2),
            () -> IntStream.iterate(1, n -> n < 9, n -> n + 2).boxed(),
            () -> IntStream.iterate(1, n -> n + 2).limit(6).boxed(),
            () -> new Random(2).ints(8, 0, 6).boxed(),
            () -> Optional.of(2).stream());

    private static final List<UnaryOperator<Stream<Integer>>> STEPS = List.of(
            Stream::distinct,
            Stream::sorted,
            all -> all.sorted(Comparator.comparing(n -> n % 3)),
            all -> all.filter(n -> n % 3 > 0),
            all -> all.map(n -> n % 5),
            all -> all.skip(2),
            all -> all.limit(4),
            all -> all.takeWhile(n -> n != 5),
            all -> all.dropWhile(n -> n < 4),
            all -> all.flatMap(n -> Stream.of(n, 1, n).limit(n % 4)),
            all -> all.<Integer>mapMulti((n, next) -> List.of(n, 2).forEach(next)),
            all -> Stream.concat(all, Stream.of(1, 2)),
            all -> Stream.concat(Stream.of(1, 2), all),
            whole(IntStream::distinct),
            whole(IntStream::sorted),
            whole(all -> all.filter(n -> n % 2 > 0).map(n -> n / 2)),
            whole(all -> all.skip(1)),
            whole(all -> all.limit(5)),
            whole(all -> all.takeWhile(n -> n != 2)),
            whole(all -> all.dropWhile(n -> n < 3)),
            whole(all -> all.flatMap(n -> IntStream.range(0, n % 4))),
            whole(all -> IntStream.concat(all, IntStream.of(6, 1))),
            whole(all -> all.asLongStream().distinct().skip(1).limit(6).mapToInt(n -> (int) n)),
            whole(all -> all.asDoubleStream().distinct().skip(1).sorted().mapToInt(n -> (int) n)));

    private static final List<Function<Stream<Integer>, Object>> ENDS = List.of(
            Stream::toList,
            Stream::count,
            Stream::findFirst,
            all -> Arrays.toString(all.toArray()),
            all -> Arrays.toString(all.mapToInt(n -> n).toArray()),
            all -> all.mapToInt(n -> n).summaryStatistics(),
            all -> all.anyMatch(n -> n == 2),
            all -> all.allMatch(n -> n != 6),
            all -> all.reduce((sofar, n) -> sofar * 3 + n),
            all -> all.max(Comparator.comparing(n -> n % 3)),
            all -> all.collect(Collectors.groupingBy(n -> n % 3, TreeMap::new, Collectors.counting())),
            all -> drained(all.iterator()));

    private Pipelines() {}

    private static UnaryOperator<Stream<Integer>> whole(UnaryOperator<IntStream> step) {
        return all -> step.apply(all.mapToInt(n -> n)).boxed();
    }

    private static List<Integer> drained(Iterator<Integer> each) {
        List<Integer> all = new ArrayList<>();
        while (each.hasNext() && all.size() < 99) {
            all.add(each.next());
        }
        return all;
    }

    static void run() {
        Random random = new Random(8);
        for (int trial = 0; trial < 2000; trial++) {
            int source = random.nextInt(SOURCES.size());
            int[] steps = random.ints(trial / 500, 0, STEPS.size()).toArray();
            int end = random.nextInt(ENDS.size());
            say("source " + source + ", steps " + Arrays.toString(steps) + ", end " + end, () -> {
                Stream<Integer> stream = SOURCES.get(source).get();
                for (int step : steps) {
                    stream = STEPS.get(step).apply(stream);
                }
                return ENDS.get(end).apply(stream);
            });
        }
    }
}
