package nibblit.bench;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What was measured of one row: for each fork, its iterations in order. */
record Timing(String name, Side side, String method, List<List<Sample>> forks) {
    /**
     * One iteration.
     *
     * @param nanos the mean time of an operation
     * @param bytes allocated by an operation
     * @param compiling the JIT's time, as a share of the iteration's
     */
    record Sample(double nanos, double bytes, double compiling) {}

    double nanos() {
        return mean(Sample::nanos);
    }

    double bytes() {
        return mean(Sample::bytes);
    }

    /** Returns half the gap between the fastest fork and the slowest, as a share of the mean. */
    double spread() {
        DoubleSummaryStatistics means =
                forks.stream().mapToDouble(fork -> mean(fork, Sample::nanos)).summaryStatistics();
        return (means.getMax() - means.getMin()) / 2 / nanos();
    }

    /** Tells whether the JIT was mostly idle, and the first iterations were about as quick as the last. */
    boolean warm() {
        double first = forks.stream().mapToDouble(fork -> fork.get(0).nanos).sum();
        double last = forks.stream()
                .mapToDouble(fork -> fork.get(fork.size() - 1).nanos)
                .sum();
        return first < 1.15 * last && mean(Sample::compiling) < 0.1;
    }

    private double mean(ToDoubleFunction<Sample> figure) {
        return mean(forks.stream().flatMap(List::stream).toList(), figure);
    }

    private static double mean(List<Sample> samples, ToDoubleFunction<Sample> figure) {
        return samples.stream().mapToDouble(figure).average().orElseThrow();
    }
}
