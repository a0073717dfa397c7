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
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs slices of {@link EraseBenchmark}'s grid. JMH's own options win over the choices made here. */
final class Sweep {
    /** Each slice departs from the usual scene in what it names. */
    private static final List<Map<String, String>> FULL = List.of(
            Map.of(),
            Map.of("screen", "640x480"),
            Map.of("size", "8"),
            Map.of("size", "64", "screen", "640x480"),
            Map.of("moving", "10", "screen", "640x480"),
            Map.of("scrolling", "true"),
            Map.of("statusBar", "true", "size", "32", "screen", "640x480"));

    /** Times are microseconds, and the error is half of a 99.9% interval, or NaN. */
    record Timing(Scene.Shape shape, String strategy, boolean presented, double micros, double error) {
        String slice() {
            return shape.toString();
        }
    }

    private Sweep() {}

    static void run(List<String> args) throws CommandLineOptionException, RunnerException, IOException {
        boolean full = args.contains("--full");
        CommandLineOptions given = new CommandLineOptions(
                args.stream().filter(arg -> !arg.equals("--full")).toArray(String[]::new));
        if (given.shouldHelp()) {
            given.showHelp();
            return;
        }
        List<Timing> timings = new ArrayList<>();
        for (Map<String, String> slice : full ? FULL : FULL.subList(0, 1)) {
            ChainedOptionsBuilder options = new OptionsBuilder()
                    .parent(given)
                    .shouldFailOnError(true)
                    .forks(given.getForkCount().orElse(1))
                    .warmupIterations(given.getWarmupIterations().orElse(1))
                    .warmupTime(given.getWarmupTime().orElse(TimeValue.milliseconds(1200)))
                    .measurementIterations(given.getMeasurementIterations().orElse(full ? 5 : 2))
                    .measurementTime(given.getMeasurementTime().orElse(TimeValue.milliseconds(200)));
            if (given.getIncludes().isEmpty()) {
                options.include(EraseBenchmark.class.getSimpleName());
            }
            slice.forEach((name, value) -> {
                if (!given.getParameter(name).hasValue()) {
                    options.param(name, value);
                }
            });
            new Runner(options.build()).run().forEach(result -> timings.add(timing(result)));
        }
        SweepReport.write(timings);
    }

    private static Timing timing(RunResult result) {
        BenchmarkParams params = result.getParams();
        Scene.Shape shape = new Scene.Shape(
                Integer.parseInt(params.getParam("count")),
                Integer.parseInt(params.getParam("size")),
                params.getParam("screen"),
                Integer.parseInt(params.getParam("moving")),
                Boolean.parseBoolean(params.getParam("scrolling")),
                Boolean.parseBoolean(params.getParam("statusBar")));
        double toMicros = params.getTimeUnit().toNanos(1) / 1e3;
        return new Timing(
                shape,
                params.getParam("strategy"),
                params.getBenchmark().endsWith("Present"),
                result.getPrimaryResult().getScore() * toMicros,
                result.getPrimaryResult().getScoreError() * toMicros);
    }
}
