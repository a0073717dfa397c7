package nibblit.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nibblit.raster.kernel.KernelChoice;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;

/** Times each side of a table in turn, checks their pixels, and has the table report. */
final class TableRun {
    private TableRun() {}

    static void run(Request request)
            throws CommandLineOptionException, IOException, InterruptedException, RunnerException {
        if (request.jmh().shouldHelp()) {
            request.jmh().showHelp();
            return;
        }
        List<String> names = names(request);
        if (names.isEmpty()) {
            throw new CommandLineOptionException(
                    "No row matches %s. With -l, %s lists its rows.".formatted(request.pattern(), request.command()));
        } else if (request.jmh().shouldList()) {
            names.forEach(System.out::println);
            return;
        }
        Table table = request.table();
        RowTimer timer = new RowTimer(request);
        List<Timing> timings = new ArrayList<>();
        Optional<Rivals> peers = table.nativePeers();
        if (peers.isPresent()) {
            timings.addAll(peers.get().time(names, timer.warmUpNanos(), timer.measuredNanos()));
        }
        Map<String, Difference> differences = PixelCheck.run(table, request.pattern(), timings);
        timings.addAll(timer.time(Side.JAVA2D));
        timings.addAll(timer.time(Side.NIBBLIT));
        System.out.printf(
                "%nMean time of an operation, on Java %s with the %s kernels%n%n",
                Runtime.version().feature(), KernelChoice.BEST.name());
        table.report(new Results(timings, differences));
        printCold(timings);
    }

    private static List<String> names(Request request) throws CommandLineOptionException {
        try {
            return request.table().picked(Side.NIBBLIT, request.pattern()).stream()
                    .map(Row::name)
                    .distinct()
                    .toList();
        } catch (IllegalArgumentException badSizeOrPattern) {
            throw new CommandLineOptionException(badSizeOrPattern.getMessage(), badSizeOrPattern);
        }
    }

    private static void printCold(List<Timing> timings) {
        List<String> cold = timings.stream()
                .filter(timing -> !timing.warm())
                .map(timing -> timing.name() + " (" + timing.method() + ")")
                .distinct()
                .toList();
        System.out.println(
                cold.isEmpty()
                        ? "Every row was warm: the JIT was idle, and the first iterations were as quick as the last."
                        : "Not yet warm, or disturbed, so time these again with a larger -wi: "
                                + String.join("; ", cold));
    }
}
