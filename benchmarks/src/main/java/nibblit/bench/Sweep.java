package nibblit.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs slices of {@link EraseBenchmark}'s grid. JMH's own options win over the choices made here. */
final class Sweep {
    /** Each slice departs from the usual scene in what it names. Its counts lie round its crossovers. */
    private static final List<Map<String, String>> FULL = List.of(
            Map.of(),
            Map.of("screen", "640x480", "count", "1,100,300,1000,3000"),
            Map.of("size", "8", "count", "1,30,100,300,3000"),
            Map.of("size", "64", "screen", "640x480", "count", "1,10,30,100,300"),
            Map.of("moving", "10", "screen", "640x480", "count", "10,100,300,1000,3000"),
            Map.of("scrolling", "true", "count", "1,30,1000"),
            Map.of("statusBar", "true", "size", "32", "screen", "640x480", "count", "1,30,100,300,1000"));

    /** Times are microseconds, and the error is half of a 99.9% interval, or NaN. */
    record Point(Scene.Shape shape, String strategy, boolean presented, double micros, double error, Traffic traffic) {}

    private Sweep() {}

    static void run(List<String> args) throws CommandLineOptionException, RunnerException, IOException {
        CommandLineOptions given = new CommandLineOptions(
                args.stream().filter(arg -> !arg.equals("--full")).toArray(String[]::new));
        if (given.shouldHelp()) {
            given.showHelp();
            return;
        }
        List<RunResult> results = new ArrayList<>();
        for (Map<String, String> slice : args.contains("--full") ? FULL : FULL.subList(0, 1)) {
            ChainedOptionsBuilder options = JmhOptions.from(given)
                    .forks(given.getForkCount().orElse(1))
                    .warmupIterations(given.getWarmupIterations().orElse(1))
                    .warmupTime(given.getWarmupTime().orElse(TimeValue.milliseconds(1200)))
                    .measurementIterations(given.getMeasurementIterations().orElse(5))
                    .measurementTime(given.getMeasurementTime().orElse(TimeValue.milliseconds(100)));
            if (given.getIncludes().isEmpty()) {
                // What present() adds does not depend on the sprites, so only the first slice times it.
                options.include(EraseBenchmark.class.getSimpleName() + (slice.isEmpty() ? "" : ".draw$"));
            }
            slice.forEach((name, values) -> {
                if (!given.getParameter(name).hasValue()) {
                    options.param(name, values.split(",", -1));
                }
            });
            results.addAll(new Runner(options.build()).run());
        }
        SweepReport.write(results.stream().map(Sweep::point).toList());
    }

    private static Point point(RunResult result) {
        BenchmarkParams params = result.getParams();
        Scene.Shape shape = new Scene.Shape(
                Integer.parseInt(params.getParam("count")),
                List.of(Integer.valueOf(params.getParam("size"))),
                params.getParam("screen"),
                Integer.parseInt(params.getParam("moving")),
                Boolean.parseBoolean(params.getParam("scrolling")),
                Boolean.parseBoolean(params.getParam("statusBar")),
                false);
        String strategy = params.getParam("strategy");
        double toMicros = params.getTimeUnit().toNanos(1) / 1e3;
        return new Point(
                shape,
                strategy,
                params.getBenchmark().endsWith("Present"),
                result.getPrimaryResult().getScore() * toMicros,
                result.getPrimaryResult().getScoreError() * toMicros,
                Traffic.of(new Scene(strategy, shape)));
    }
}
