package nibblit.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH run {@link RowBenchmark}, and gives each row its own iterations. JMH's -wi and -i count for each row. */
final class RowTimer {
    /** JMH itself allocates a little in each iteration. */
    private static final int HARNESS_BYTES = 1024;

    private final Request request;
    private final Options given;
    private final int warmUps;
    private final int iterations;
    private final TimeValue warmUpTime;
    private final TimeValue iterationTime;

    RowTimer(Request request) {
        this.request = request;
        given = request.jmh();
        warmUps = given.getWarmupIterations().orElse(2);
        iterations = given.getMeasurementIterations().orElse(3);
        warmUpTime = given.getWarmupTime().orElse(TimeValue.milliseconds(50));
        iterationTime = given.getMeasurementTime().orElse(TimeValue.milliseconds(100));
    }

    /** Returns how long a fork warms each row up, after the mix. */
    long warmUpNanos() {
        return warmUps * warmUpTime.convertTo(TimeUnit.NANOSECONDS);
    }

    /** Returns how long a fork measures each row. */
    long measuredNanos() {
        return iterations * iterationTime.convertTo(TimeUnit.NANOSECONDS);
    }

    List<Timing> time(Side side) throws RunnerException {
        Table table = request.table();
        List<Row> rows = table.picked(side, request.pattern());
        if (rows.isEmpty()) {
            return List.of();
        }
        int wanted = given.getForkCount().orElse(table.forks());
        // Java2D's loops are native code, which is the same in every fork.
        int forks = side == Side.JAVA2D ? Math.min(1, wanted) : wanted;
        System.err.printf("Timing %s: rows %d, forks %d...%n", side, rows.size(), forks);
        Options options = JmhOptions.from(given)
                .include(RowBenchmark.class.getName())
                .param("table", request.command())
                .param("numbers", request.numbers().toString())
                .param("side", side.name())
                .param("rows", request.pattern())
                .forks(forks)
                .threads(1)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(warmUps * rows.size())
                .warmupTime(warmUpTime)
                .measurementIterations(iterations * rows.size())
                .measurementTime(iterationTime)
                .verbosity(given.verbosity()
                        .orElse(given.getProfilers().isEmpty() ? VerboseMode.SILENT : VerboseMode.NORMAL))
                .build();
        List<BenchmarkResult> results =
                List.copyOf(new Runner(options).runSingle().getBenchmarkResults());
        List<Timing> timings = new ArrayList<>();
        for (Row row : rows) {
            int place = timings.size();
            timings.add(new Timing(
                    row.name(),
                    side,
                    row.method(),
                    results.stream()
                            .map(fork -> samples(fork, place, rows.size()))
                            .toList()));
        }
        return timings;
    }

    private List<Timing.Sample> samples(BenchmarkResult fork, int place, int rowCount) {
        List<IterationResult> all = List.copyOf(fork.getIterationResults());
        return IntStream.range(0, iterations)
                .mapToObj(round -> sample(all.get(round * rowCount + place)))
                .toList();
    }

    private static Timing.Sample sample(IterationResult iteration) {
        double nanosInPass = iteration.getPrimaryResult().getScore();
        double passes = (double) iteration.getMetadata().getMeasuredOps();
        double operations = counter(iteration, "operationsInPass");
        double bytes = counter(iteration, "allocatedBytes");
        return new Timing.Sample(
                nanosInPass / operations,
                bytes < HARNESS_BYTES ? 0 : bytes / passes / operations,
                counter(iteration, "compilingMillis") * 1e6 / (nanosInPass * passes));
    }

    private static double counter(IterationResult iteration, String name) {
        return iteration.getSecondaryResults().get(name).getScore();
    }
}
