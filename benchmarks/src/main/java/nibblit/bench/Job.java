package nibblit.bench;

import java.util.function.Supplier;

/**
 * A row that is ready to run.
 *
 * @param operations how many one pass does
 * @param result what the passes so far have drawn, to compare with what a rival drew
 */
record Job(int operations, Runnable pass, Supplier<byte[]> result) {
    Job(int operations, Runnable pass) {
        this(operations, pass, () -> new byte[0]);
    }
}
