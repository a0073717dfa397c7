package nibblit.bench;

import java.util.function.Supplier;

/**
 * A row that is ready to run.
 *
 * @param operations how many one pass does
 * @param result what the passes so far have drawn, to compare with what a rival drew
 * @param slowToWarm whether much of its code runs once a pass, so that the JIT rests long before it is done
 */
record Job(int operations, Runnable pass, Supplier<byte[]> result, boolean slowToWarm) {
    Job(int operations, Runnable pass, Supplier<byte[]> result) {
        this(operations, pass, result, false);
    }

    Job(int operations, Runnable pass) {
        this(operations, pass, () -> new byte[0]);
    }

    Job warmingSlowly() {
        return new Job(operations, pass, result, true);
    }
}
