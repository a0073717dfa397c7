package nibblit.bench;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Shapes, transforms, tiles and text, beside SDL2 and Allegro 4 in {@code wide.c}. It would lie if a rival drew less, so
 * the screens are compared. A row draws at one size and scrolls a little way, which suits a cache; {@link Features} has
 * rows that do not.
 */
record Wide(List<Integer> sizes) implements Table {
    /** These have a mean each, and stay out of the mean over all. */
    private static final Set<String> APART = Set.of("tinted", "blended", "textured", "perspective", "expand");

    @Override
    public Stream<Row> rows() {
        return Stream.of(
                        sized("disc", SizedJobs::disc),
                        sized("stretch", SizedJobs::stretch),
                        sized("scaled", SizedJobs::scaled),
                        sized("rotated", SizedJobs::rotated),
                        sized("flood", SizedJobs::flood),
                        sized("fill", SizedJobs::fill),
                        sized("triangle", SizedJobs::triangle),
                        sized("line", SizedJobs::line),
                        sized("circle", SizedJobs::circle),
                        screen("tiles-8", jobs -> jobs.tiles(8, false)),
                        screen("tiles-16", jobs -> jobs.tiles(16, false)),
                        screen("holed-8", jobs -> jobs.tiles(8, true)),
                        screen("holed-16", jobs -> jobs.tiles(16, true)),
                        screen("plot-640", ScreenJobs::plot),
                        screen("peek-640", ScreenJobs::peek),
                        screen("text-40", ScreenJobs::text),
                        sized("tinted", SizedJobs::tinted),
                        sized("blended", SizedJobs::blended),
                        sized("textured", jobs -> jobs.textured(0)),
                        sized("perspective", jobs -> jobs.textured(1)),
                        screen("expand-640", ScreenJobs::expand))
                .flatMap(Function.identity());
    }

    private Stream<Row> sized(String workload, Function<SizedJobs, Job> job) {
        return sizes.stream().map(size -> Row.ours(workload + "-" + size, () -> job.apply(new SizedJobs(size))));
    }

    private static Stream<Row> screen(String name, Function<ScreenJobs, Job> job) {
        return Stream.of(Row.ours(name, () -> job.apply(new ScreenJobs())));
    }

    private static String workload(String name) {
        return name.substring(0, name.indexOf('-'));
    }

    @Override
    public int forks() {
        return 4;
    }

    @Override
    public Optional<Rivals> nativePeers() {
        return Optional.of(new NativePeers("wide", sizes));
    }

    /** Libraries differ at a shape's edge, which is a larger share of a small one. */
    @Override
    public Optional<Difference> tolerance(String name) {
        double edge = 1.0 / Integer.parseInt(name.substring(name.indexOf('-') + 1));
        return Optional.of(
                switch (workload(name)) {
                    // The same number of pixels, with the steps in other places.
                    case "line" -> new Difference(0.45, 0.01);
                    // The libraries round to different source pixels, and neighbours seldom have the same colour.
                    // match.
                    case "stretch", "scaled" -> new Difference(0.55, 0.01 + 2 * edge);
                    // Allegro adds every pixel that an edge touches.
                    case "triangle" -> new Difference(0.02 + 3 * edge, 0.01 + 3 * edge);
                    case "textured" -> new Difference(0.01 + 2 * edge, 0.01 + edge / 2);
                    // A small triangle skips several texels for each pixel, so a slight shift picks others.
                    case "perspective" -> new Difference(Math.min(0.75, 0.01 + 15 * edge), 0.01 + edge / 2);
                    case "rotated" -> new Difference(0.01, 0.01);
                    // Each has its own 8x8 font.
                    case "text" -> new Difference(0.05, 0.01);
                    default -> Difference.NONE;
                });
    }

    @Override
    public void report(Results results) {
        results.printRows();
        results.ours().stream()
                .map(timing -> workload(timing.name()))
                .distinct()
                .forEach(kind ->
                        results.printMean(APART.contains(kind) ? kind + " *" : kind, Side.NATIVE, name -> workload(name)
                                .equals(kind)));
        results.printMean("all without a *", Side.NATIVE, name -> !APART.contains(workload(name)));
    }
}
