package nibblit.web.probe;

import static nibblit.web.probe.Probe.say;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.InputMismatchException;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Corners that games run into, often by a mistake that a JVM forgives. */
@SuppressWarnings({"JdkObsolete", "ModifyCollectionInEnhancedForLoop", "UseCorrectAssertInTests"})
final class CornerProbes {
    private CornerProbes() {}

    static void run() {
        collections();
        numbers();
        int[] row = {1};
        say("assert", () -> {
            assert row[0] == 2;
            return "passed over";
        });
        say("caught index", () -> caught(() -> row[row[0]]));
        say("caught substring", () -> caught(() -> "abc".substring(5)) + caught(() -> "abc".substring(4, 4)));
        say("other digits", () -> Integer.parseInt("-\uff11\uff12") + " " + Long.parseLong("\u0663\uff10"));
        say("caught number", () -> caught(() -> Integer.parseInt("x")));
        say("text", () -> List.of("\t\r\n".isBlank(), "abc".indexOf("", 5), "abc".transform(String::length)));
        Duration time = Duration.ofMillis(98_765_432);
        say(
                "duration",
                () -> List.of(
                        time.toSeconds(),
                        time.toHoursPart(),
                        time.toMinutesPart(),
                        time.toSecondsPart(),
                        time.toMillisPart()));
    }

    private static String caught(Supplier<Object> failing) {
        try {
            return "" + failing.get();
        } catch (InputMismatchException | NumberFormatException noNumber) {
            return "no number";
        } catch (RuntimeException thrown) {
            return thrown.getClass().getSimpleName();
        }
    }

    private static void collections() {
        for (int unwanted = 0; unwanted < 4; unwanted++) {
            Integer gone = unwanted;
            for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>())) {
                list.addAll(List.of(0, 1, 2, 3));
                say("removed on the way " + gone, () -> {
                    for (Integer each : list) {
                        if (each.equals(gone)) {
                            list.remove(each);
                        }
                    }
                    return list;
                });
            }
        }
        TreeMap<Integer, Integer> tree = new TreeMap<>();
        IntStream.range(0, 20).forEach(key -> tree.put(key, key));
        tree.headMap(3).clear();
        tree.subMap(6, 12).keySet().removeIf(key -> key % 2 == 1);
        tree.descendingMap().headMap(17).clear();
        say("views", tree::keySet);
        say("empty copy", () -> Map.copyOf(new HashMap<String, String>()).get("a"));
        say(
                "least hash",
                () -> Map.of(-1, 1, -7, 2, Integer.MIN_VALUE, 3).get(-7) + " "
                        + Set.of(1, 2, 3).contains(Integer.MIN_VALUE));
        say("joining", () -> Stream.of("", "", "b").collect(Collectors.joining(",", "[", "]")));
        say(
                "parallel",
                () -> IntStream.range(0, 9)
                                .parallel()
                                .asLongStream()
                                .parallel()
                                .asDoubleStream()
                                .parallel()
                                .sum() + " " + List.of(1, 2).parallelStream().toList()
                        + Stream.of(1).parallel().toList());
        say(
                "results",
                () -> List.of(
                        IntStream.of(1, 4).max(),
                        IntStream.of(1, 4).average(),
                        IntStream.empty().asLongStream().max(),
                        IntStream.of(1, 4).summaryStatistics(),
                        IntStream.of(1, 4).asLongStream().summaryStatistics(),
                        IntStream.of(1, 4).asDoubleStream().summaryStatistics()));
    }

    @SuppressWarnings({"BoxedPrimitiveEquality", "ReferenceEquality"})
    private static void numbers() {
        for (long value : new long[] {-128, 5, 127}) {
            say("same long", () -> Long.valueOf(value) == Long.valueOf(value + 0));
        }
        Random random = new Random(5);
        say("parsed", () -> IntStream.range(0, 3000)
                .mapToObj(at -> random.nextInt(100) + "." + random.nextInt(999_999) + (at % 9 == 0 ? "e-3f " : ""))
                .map(text -> List.of(
                        Float.floatToIntBits(Float.parseFloat(text)),
                        Double.doubleToLongBits(Double.parseDouble(text))))
                .toList()
                .hashCode());
        for (String text :
                List.of("0", "0.000", "2.5", "-0.005", "1234567.895", "9.999", "1E+3", "123456789012345678901234.5")) {
            say("exact " + text, () -> String.format(Locale.ROOT, "%.2f|%<,.0f|%<+9.1f|%<f", new BigDecimal(text)));
            BigInteger whole = new BigDecimal(text).toBigInteger();
            say("large " + text, () -> String.format(Locale.ROOT, "%d|%<,9d|%<X|%<05o", whole));
        }
    }
}
