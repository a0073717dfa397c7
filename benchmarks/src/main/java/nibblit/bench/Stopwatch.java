package nibblit.bench;

/**
 * Takes the best of many passes, as peers.c does. All that it times shares one JVM, so the JIT's profile is mixed, as
 * in a real program. It would lie if another program had the core for the whole of a measurement.
 */
record Stopwatch(double warmUpSeconds, double seconds) {
    static final Stopwatch THOROUGH = new Stopwatch(0.35, 0.25);
    static final Stopwatch ONCE = new Stopwatch(0, 0);

    /** Returns the nanoseconds of one pass. */
    double time(Runnable pass) {
        if (warmUpSeconds > 0) {
            best(pass, warmUpSeconds);
        }
        return best(pass, seconds);
    }

    Stopwatch scaled(double factor) {
        return new Stopwatch(warmUpSeconds * factor, seconds * factor);
    }

    private static double best(Runnable pass, double seconds) {
        long best = Long.MAX_VALUE;
        long end = System.nanoTime() + (long) (seconds * 1e9);
        long now;
        do {
            long start = System.nanoTime();
            pass.run();
            now = System.nanoTime();
            best = Math.min(best, now - start);
        } while (now < end);
        return (double) best;
    }

    static String format(double nanos) {
        return nanos < 1e3
                ? "%.1f ns".formatted(nanos)
                : nanos < 1e6 ? "%.2f us".formatted(nanos / 1e3) : "%.2f ms".formatted(nanos / 1e6);
    }
}
