package nibblit.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nibblit.sprite.Erase;

/** Times {@link Erase#AUTO} beside the three fixed ways over a wide grid, and lists the scenes where it does worst. */
final class AutoCheck {

    private AutoCheck() {}

    /** Takes every {@code stride}th scene of the grid. */
    static void run(Stopwatch stopwatch, int stride) {
        List<Scene.Shape> grid = new ArrayList<>();
        for (String screen : List.of("320x200", "640x480")) {
            for (int size : List.of(8, 16, 32, 64)) {
                for (int count : List.of(1, 3, 10, 30, 100, 300, 1000, 10_000)) {
                    for (int moving : List.of(1, 10, 50, 100)) {
                        grid.add(new Scene.Shape(count, size, screen, moving, false, grid.size() % 3 == 0));
                    }
                    grid.add(new Scene.Shape(count, size, screen, 100, true, false));
                }
            }
        }
        List<Scene.Shape> chosen = IntStream.range(0, grid.size())
                .filter(at -> at % stride == 0)
                .mapToObj(grid::get)
                .toList();
        chosen.forEach(shape -> time(shape, stopwatch.scaled(0.01)));
        Map<String, Double> ratios = new HashMap<>();
        for (Scene.Shape shape : chosen) {
            Map<Erase, Double> nanos = time(shape, stopwatch.scaled(0.04));
            double auto = nanos.remove(Erase.AUTO);
            ratios.put(
                    "%5d %s: %s"
                            .formatted(
                                    shape.count(),
                                    shape,
                                    nanos.entrySet().stream()
                                            .map(way -> way.getKey() + " " + Stopwatch.format(way.getValue()))
                                            .collect(Collectors.joining(", "))),
                    auto / Collections.min(nanos.values()));
        }
        ratios.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(Integer.getInteger("worst", 8))
                .forEach(entry -> System.out.printf("%.2fx %s%n", entry.getValue(), entry.getKey()));
        System.out.printf(
                "AUTO is within 15%% of the best fixed way in %d of %d scenes, and takes %.2fx its time on average.%n",
                ratios.values().stream().filter(ratio -> ratio <= 1.15).count(),
                ratios.size(),
                ratios.values().stream().mapToDouble(ratio -> ratio).average().orElseThrow());
    }

    /** One scene serves all four, so that they share its place in memory. */
    private static Map<Erase, Double> time(Scene.Shape shape, Stopwatch stopwatch) {
        Map<Erase, Double> nanos = new EnumMap<>(Erase.class);
        Scene scene = new Scene("AUTO", shape);
        int frames = Math.max(2, 600 / shape.count());
        for (Erase erase : Erase.values()) {
            scene.setErase(erase);
            nanos.put(
                    erase,
                    stopwatch.time(() -> {
                                for (int frame = 0; frame < frames; frame++) {
                                    scene.frame();
                                }
                            })
                            / frames);
        }
        return nanos;
    }
}
