package nibblit.cli;

import java.io.Console;
import java.util.Optional;

/** One line of a terminal that is written over as work goes on, and wiped at the end. */
final class StatusLine implements AutoCloseable {
    private static final int PERCENT_A_LOGGED_LINE = 25;

    final boolean terminal = isTerminal();

    private String shown = "";
    private int loggedSteps = -1;

    /** JDK 22 to 24 have a console even in a pipe, and a method to ask it. */
    private static boolean isTerminal() {
        Optional<Console> console = Optional.ofNullable(System.console());
        try {
            return console.isPresent()
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console.get());
        } catch (ReflectiveOperationException older) {
            return true;
        }
    }

    synchronized void show(String line) {
        if (terminal && !line.equals(shown)) {
            System.err.print("\r" + " ".repeat(shown.length()) + "\r" + line);
            shown = line;
        }
    }

    /** Shows how far a long job is. Where there is no terminal, as in an IDE, it prints a few lines. */
    synchronized void show(String job, int percent) {
        String line = job + ": " + percent + "%";
        show(line);
        if (!terminal && percent / PERCENT_A_LOGGED_LINE > loggedSteps) {
            loggedSteps = percent / PERCENT_A_LOGGED_LINE;
            System.err.println(line);
        }
    }

    @Override
    public void close() {
        show("");
    }
}
