package nibblit.bench;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Each feature through its public interface, small and large, beside Java2D where that does the same job. Pixels are
 * not compared, and a row of single {@link Calls} includes a call through an interface on both sides, so a ratio between
 * very short times is nearer 1 than it should be.
 */
record Features(List<Integer> sizes) implements Table {
    @Override
    public Stream<Row> rows() {
        return Stream.of(
                        sizes.stream().flatMap(SpriteRows::transforms),
                        sizes.stream().flatMap(ShapeRows::at),
                        sizes.stream().flatMap(FaceRows::at),
                        Stream.of(8, 16, 64).flatMap(SpriteRows::variants),
                        Stream.of(16, 21, 32).flatMap(SpriteRows::cells),
                        SpriteRows.colouredActors(),
                        ScreenRows.all(),
                        FileRows.all())
                .flatMap(Function.identity());
    }

    @Override
    public int forks() {
        return 2;
    }

    @Override
    public void report(Results results) {
        results.printRows();
        for (Timing timing : results.ours()) {
            SpriteRows.baseline(timing.name())
                    .flatMap(name -> results.fastest(name, Side.NIBBLIT))
                    .ifPresent(baseline -> System.out.printf(
                            "%-46s %5.2fx the time of %s%n",
                            timing.name(), timing.nanos() / baseline.nanos(), baseline.name()));
        }
    }
}
