package nibblit.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nibblit.sprite.Erase;

/**
 * A frame under {@link Erase#AUTO} and under each fixed way, in forty random scenes for each seed. None has a screen or
 * a size of the grid that first fitted {@code EraseCosts}: 320x200 and 640x480, and 8, 16, 32 or 64 for all sprites.
 *
 * <p>The score would lie if the constants were fitted to these scenes. To refit, take other seeds, as in
 * {@code benchmarks/run auto 2 3}, change the constants until the worst rows choose well, and only then score seed 1.
 */
record AutoCheck(List<Integer> seeds) implements Table {
    private static final int SCENES = 40;
    private static final List<String> SCREENS = List.of("256x224", "320x240", "400x300", "640x350", "800x600");
    private static final List<List<Integer>> SIZES =
            List.of(List.of(12), List.of(24), List.of(40), List.of(48), List.of(8, 16, 32), List.of(6, 12, 20, 56));
    private static final List<Integer> MOVING = List.of(3, 20, 35, 70, 100, 100);
    private static final int MOST_SPRITES = 3000;

    @Override
    public Stream<Row> rows() {
        return seeds.stream().flatMap(seed -> {
            Random random = new Random(seed);
            return Stream.generate(() -> shape(random))
                    .distinct()
                    .limit(SCENES)
                    .sorted(Comparator.comparingInt(Scene.Shape::count))
                    .flatMap(AutoCheck::ways);
        });
    }

    private static Scene.Shape shape(Random random) {
        return new Scene.Shape(
                (int) Math.round(Math.pow(MOST_SPRITES, random.nextDouble())),
                SIZES.get(random.nextInt(SIZES.size())),
                SCREENS.get(random.nextInt(SCREENS.size())),
                MOVING.get(random.nextInt(MOVING.size())),
                random.nextInt(12) == 0,
                random.nextInt(3) == 0,
                random.nextInt(4) == 0);
    }

    /** One scene serves all four, so that they share its place in memory. */
    private static Stream<Row> ways(Scene.Shape shape) {
        List<Scene> shared = new ArrayList<>();
        return Stream.of(Erase.values())
                .map(erase -> new Row(shape.count() + " of " + shape, Side.NIBBLIT, erase.name(), () -> {
                    if (shared.isEmpty()) {
                        shared.add(new Scene(erase.name(), shape));
                    }
                    Scene scene = shared.get(0);
                    return new Job(1, () -> {
                        scene.setErase(erase);
                        scene.frame();
                    });
                }));
    }

    @Override
    public int forks() {
        return 2;
    }

    @Override
    public void report(Results results) {
        Map<String, Map<Erase, Double>> scenes = results.ours().stream()
                .collect(Collectors.groupingBy(
                        Timing::name,
                        LinkedHashMap::new,
                        Collectors.toMap(timing -> Erase.valueOf(timing.method()), Timing::nanos)));
        System.out.print("AUTO/best");
        Stream.of(Erase.values()).forEach(erase -> System.out.printf(" %12s", erase));
        System.out.println("  scene");
        scenes.forEach((name, nanos) -> {
            System.out.printf("%8.2fx", overBest(nanos));
            Stream.of(Erase.values()).forEach(erase -> System.out.printf(" %12s", Units.time(nanos.get(erase))));
            System.out.println("  " + name);
        });
        List<Double> ratios =
                scenes.values().stream().map(AutoCheck::overBest).sorted().toList();
        System.out.printf(
                "%nAUTO is within 15%% of the best fixed way in %d of %d scenes."
                        + " It takes %.2fx that way's time on average, and %.2fx at worst.%n",
                ratios.stream().filter(ratio -> ratio <= 1.15).count(),
                ratios.size(),
                ratios.stream().mapToDouble(ratio -> ratio).average().orElseThrow(),
                ratios.get(ratios.size() - 1));
    }

    private static double overBest(Map<Erase, Double> nanos) {
        return nanos.get(Erase.AUTO)
                / Stream.of(Erase.values())
                        .filter(erase -> erase != Erase.AUTO)
                        .mapToDouble(nanos::get)
                        .min()
                        .orElseThrow();
    }
}
