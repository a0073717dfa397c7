package nibblit.bench;

/** Figures as the reports print them. */
final class Units {
    private Units() {}

    static String time(double nanos) {
        return nanos < 1e3
                ? "%.1f ns".formatted(nanos)
                : nanos < 1e6 ? "%.2f us".formatted(nanos / 1e3) : "%.2f ms".formatted(nanos / 1e6);
    }

    static String bytes(double bytes) {
        return bytes < 1e3
                ? "%.0f B".formatted(bytes)
                : bytes < 1e6 ? "%.1f kB".formatted(bytes / 1e3) : "%.2f MB".formatted(bytes / 1e6);
    }
}
