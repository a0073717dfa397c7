package nibblit.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.raster.Surface;

/** Collects rows that make one call at many places, all at one size. */
final class Calls {
    private static final int CALLS = 256;

    private final int size;
    private final List<Row> rows = new ArrayList<>();

    /** One call, somewhere on the screen. */
    interface Call {
        void at(int x, int y, int frame);
    }

    Calls(int size) {
        this.size = size;
    }

    /** Returns a random size for each coordinate on the screen, from half of {@code size} to half as much again. */
    static int[] sizesAbout(int size) {
        return new Random(1).ints(Workload.WIDTH, size / 2, size * 3 / 2 + 1).toArray();
    }

    /** Returns the same size for each coordinate. */
    static int[] sizesOf(int size) {
        return IntStream.generate(() -> size).limit(Workload.WIDTH).toArray();
    }

    void add(String feature, BiFunction<Surface, Workload, Call> ours) {
        rows.add(Row.ours(feature + " " + size, () -> job(load -> ours.apply(Workload.screen(), load))));
    }

    void add(String feature, BiFunction<Surface, Workload, Call> ours, BiFunction<Java2d, Workload, Call> theirs) {
        add(feature, ours);
        Row.java2d(feature + " " + size, java -> job(load -> theirs.apply(java, load)))
                .forEach(rows::add);
    }

    Stream<Row> rows() {
        return rows.stream();
    }

    private Job job(Function<Workload, Call> maker) {
        Workload load = Workload.of(size);
        Call call = maker.apply(load);
        return new Job(CALLS, () -> {
            for (int spot = 0; spot < CALLS; spot++) {
                call.at(load.xs[spot], load.ys[spot], spot % Workload.FRAMES);
            }
        });
    }
}
