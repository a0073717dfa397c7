package nibblit.bench;

import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One side's way to do a named piece of work. Its job is made only if the row is picked, since some are large.
 *
 * @param method tells apart the rows of one name and side
 */
record Row(String name, Side side, String method, Supplier<Job> job) {
    static Row ours(String name, Supplier<Job> job) {
        return new Row(name, Side.NIBBLIT, "nibblit", job);
    }

    /** Makes a row for each of Java2D's pixel formats. */
    static Stream<Row> java2d(String name, Function<Java2d, Job> job) {
        return Java2d.FORMATS.stream()
                .map(format -> new Row(name, Side.JAVA2D, "java2d", () -> job.apply(new Java2d(format))));
    }
}
