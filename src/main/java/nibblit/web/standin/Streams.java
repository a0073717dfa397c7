package nibblit.web.standin;

import java.util.BitSet;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What TeaVM's streams lack or get wrong, and how their results are printed. A parallel stream runs in order. */
public final class Streams {
    private Streams() {}

    @StandsIn(Stream.class)
    public static Stream<Object> ofNullable(@Nullable Object element) {
        return element == null ? Stream.empty() : Stream.of(element);
    }

    @StandsIn(Collection.class)
    public static Stream<?> parallelStream(Collection<?> all) {
        return all.stream();
    }

    @StandsIn(IntStream.class)
    public static IntStream parallel(IntStream stream) {
        return stream;
    }

    @StandsIn(LongStream.class)
    public static LongStream parallel(LongStream stream) {
        return stream;
    }

    @StandsIn(DoubleStream.class)
    public static DoubleStream parallel(DoubleStream stream) {
        return stream;
    }

    /** TeaVM's forgets what it has seen whenever the next step has paused it. */
    @StandsIn(value = Stream.class, hidden = "java.util.stream.impl.SimpleStreamImpl")
    public static Stream<?> distinct(Stream<?> stream) {
        return stream.filter(new HashSet<Object>()::add);
    }

    @StandsIn(value = IntStream.class, hidden = "java.util.stream.intimpl.SimpleIntStreamImpl")
    public static IntStream distinct(IntStream stream) {
        return stream.filter(new HashSet<Object>()::add);
    }

    @StandsIn(value = LongStream.class, hidden = "java.util.stream.longimpl.SimpleLongStreamImpl")
    public static LongStream distinct(LongStream stream) {
        return stream.filter(new HashSet<Object>()::add);
    }

    @StandsIn(value = DoubleStream.class, hidden = "java.util.stream.doubleimpl.SimpleDoubleStreamImpl")
    public static DoubleStream distinct(DoubleStream stream) {
        return stream.filter(new HashSet<Object>()::add);
    }

    @StandsIn(BitSet.class)
    public static IntStream stream(BitSet bits) {
        return IntStream.iterate(bits.nextSetBit(0), at -> at >= 0, at -> bits.nextSetBit(at + 1));
    }

    @StandsIn(Collectors.class)
    public static Collector<CharSequence, ?, String> joining(
            CharSequence between, CharSequence before, CharSequence after) {
        return Collectors.collectingAndThen(Collectors.toList(), parts -> before + String.join(between, parts) + after);
    }

    @StandsIn(Optional.class)
    public static String toString(Optional<?> maybe) {
        return maybe.isPresent() ? "Optional[" + maybe.get() + "]" : "Optional.empty";
    }

    @StandsIn(OptionalInt.class)
    public static String toString(OptionalInt maybe) {
        return maybe.isPresent() ? "OptionalInt[" + maybe.getAsInt() + "]" : "OptionalInt.empty";
    }

    @StandsIn(OptionalLong.class)
    public static String toString(OptionalLong maybe) {
        return maybe.isPresent() ? "OptionalLong[" + maybe.getAsLong() + "]" : "OptionalLong.empty";
    }

    @StandsIn(OptionalDouble.class)
    public static String toString(OptionalDouble maybe) {
        return maybe.isPresent() ? "OptionalDouble[" + maybe.getAsDouble() + "]" : "OptionalDouble.empty";
    }

    @StandsIn(IntSummaryStatistics.class)
    public static String toString(IntSummaryStatistics all) {
        return summary("Int", all.getCount(), all.getSum(), all.getMin(), all.getAverage(), all.getMax());
    }

    @StandsIn(LongSummaryStatistics.class)
    public static String toString(LongSummaryStatistics all) {
        return summary("Long", all.getCount(), all.getSum(), all.getMin(), all.getAverage(), all.getMax());
    }

    @StandsIn(DoubleSummaryStatistics.class)
    public static String toString(DoubleSummaryStatistics all) {
        return summary("Double", all.getCount(), all.getSum(), all.getMin(), all.getAverage(), all.getMax());
    }

    private static String summary(String kind, Object... figures) {
        String format = "SummaryStatistics{count=%d, sum=#, min=#, average=%f, max=#}";
        return kind + format.replace("#", kind.equals("Double") ? "%f" : "%d").formatted(figures);
    }
}
