package nibblit.bench;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;

/** Runs code until the JIT has next to nothing left to do with it, or time is up. */
record WarmUp(double mostSeconds) {
    /**
     * Gives the JIT the profile of a program that draws many things at many sizes. A JVM that has seen only one call at
     * one size drops the branches for all the others, and is faster than any game's would be.
     */
    void mix() {
        if (mostSeconds > 0) {
            List<Job> jobs = Stream.of(new Peers(List.of(8, 16, 21, 50)), new Wide(List.of(10, 32, 70)))
                    .flatMap(table -> table.picked(Side.NIBBLIT, "").stream())
                    .map(row -> row.job().get())
                    .toList();
            untilQuiet(() -> jobs.forEach(job -> job.pass().run()), 0.4, mostSeconds);
        }
    }

    /** Has the JIT compile whatever a job needs that the mix did not. */
    void settle(Job job) {
        double most = mostSeconds / 8;
        untilQuiet(job.pass(), job.slowToWarm() ? most : 0.12, most);
    }

    private static void untilQuiet(Runnable work, double quietSeconds, double mostSeconds) {
        double end = seconds() + mostSeconds;
        boolean quiet = false;
        while (!quiet && seconds() < end) {
            double start = seconds();
            long compiled = compilingMillis();
            do {
                work.run();
            } while (seconds() < Math.min(end, start + quietSeconds));
            quiet = (double) (compilingMillis() - compiled) / 1e3 < 0.02 * (seconds() - start);
        }
    }

    private static double seconds() {
        return (double) System.nanoTime() / 1e9;
    }

    static long compilingMillis() {
        return ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
    }
}
