package nibblit.bench;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gives the JIT the profile of a program that draws many things at many sizes. A JVM that has seen only one call at one
 * size drops the branches for all the others, and is faster than any game's would be.
 */
final class Mix {
    private static final long QUIET_NANOS = 400_000_000;

    private Mix() {}

    /** Runs every drawing workload and {@code jobs} in turn, until the JIT has next to nothing to do or time is up. */
    static void run(List<Job> jobs, double mostSeconds) {
        if (mostSeconds <= 0) {
            return;
        }
        List<Job> all = Stream.concat(drawing(), jobs.stream()).toList();
        long end = System.nanoTime() + (long) (mostSeconds * 1e9);
        boolean quiet = false;
        while (!quiet && System.nanoTime() < end) {
            long start = System.nanoTime();
            long compiled = compilingMillis();
            do {
                all.forEach(job -> job.pass().run());
            } while (System.nanoTime() - start < QUIET_NANOS);
            quiet = (compilingMillis() - compiled) * 1e6 < 0.02 * (double) (System.nanoTime() - start);
        }
    }

    private static Stream<Job> drawing() {
        return Stream.of(new Peers(List.of(8, 16, 21, 50)), new Wide(List.of(10, 32, 70)))
                .flatMap(table -> table.picked(Side.NIBBLIT, "").stream())
                .map(row -> row.job().get());
    }

    static long compilingMillis() {
        return ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
    }
}
