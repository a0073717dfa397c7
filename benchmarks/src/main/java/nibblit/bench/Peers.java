package nibblit.bench;

import static nibblit.bench.Workload.FRAMES;
import static nibblit.bench.Workload.SPOTS;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.sprite.Erase;

/**
 * A masked draw, an opaque put, and a frame of moving 16x16 sprites, beside SDL2, Allegro 4 and Java2D. It would lie if
 * a rival drew less, so all must leave exactly the same pixels, or if a rival had a faster method than those tried here
 * and in {@code peers.c}.
 */
record Peers(List<Integer> sizes) implements Table {
    @Override
    public Stream<Row> rows() {
        return Stream.of(
                        sizes.stream().flatMap(size -> blits("sprite-" + size, size, true)),
                        sizes.stream().flatMap(size -> blits("copy-" + size, size, false)),
                        Stream.of(10, 100, 1000)
                                .filter(count -> sizes.contains(16))
                                .flatMap(Peers::scenes))
                .flatMap(Function.identity());
    }

    private static Stream<Row> blits(String name, int size, boolean keyed) {
        return Stream.concat(
                Stream.of(Row.ours(name, () -> keyed ? sprites(Workload.of(size)) : copies(Workload.of(size)))),
                Row.java2d(name, java -> blits(java, Workload.of(size), keyed)));
    }

    private static Job sprites(Workload load) {
        Surface screen = Workload.screen();
        Runnable pass = () -> {
            for (int spot = 0; spot < SPOTS; spot++) {
                load.sprites[spot % FRAMES].draw(screen, load.xs[spot], load.ys[spot]);
            }
        };
        return new Job(SPOTS, pass, screen::getPixels);
    }

    private static Job copies(Workload load) {
        Surface screen = Workload.screen();
        Runnable pass = () -> {
            for (int spot = 0; spot < SPOTS; spot++) {
                screen.put(load.pictures[spot % FRAMES], load.xs[spot], load.ys[spot], Rop.COPY);
            }
        };
        return new Job(SPOTS, pass, screen::getPixels);
    }

    private static Job blits(Java2d java, Workload load, boolean keyed) {
        BufferedImage[] images = java.images(load, keyed);
        Runnable pass = () -> {
            for (int spot = 0; spot < SPOTS; spot++) {
                java.graphics.drawImage(images[spot % FRAMES], load.xs[spot], load.ys[spot], null);
            }
        };
        return new Job(SPOTS, pass, java::indices);
    }

    private static Stream<Row> scenes(int count) {
        String name = "scene-" + count;
        Row ours = Row.ours(name, () -> {
            Workload load = Workload.of(16);
            return new Crowd(load, load.sprites, count, Erase.AUTO).job();
        });
        return Stream.concat(
                Stream.of(ours),
                Stream.of(false, true).flatMap(redrawAll -> Row.java2d(name, java -> scene(java, count, redrawAll))));
    }

    private static Job scene(Java2d java, int count, boolean redrawAll) {
        Workload load = Workload.of(16);
        BufferedImage[] images = java.images(load, true);
        BufferedImage background = java.image(Workload.screen(), false);
        int[] step = {0};
        Runnable pass = () -> {
            for (int frame = 0; frame < Crowd.FRAMES_IN_PASS; frame++) {
                if (redrawAll) {
                    java.graphics.drawImage(background, 0, 0, null);
                }
                for (int i = 0; i < count && !redrawAll; i++) {
                    int x = load.xs[(i + step[0]) % SPOTS];
                    int y = load.ys[(i + step[0]) % SPOTS];
                    java.graphics.drawImage(background, x, y, x + 16, y + 16, x, y, x + 16, y + 16, null);
                }
                step[0] = Crowd.stepAfter(step[0]);
                for (int i = 0; i < count; i++) {
                    int spot = (i + step[0]) % SPOTS;
                    java.graphics.drawImage(images[i % FRAMES], load.xs[spot], load.ys[spot], null);
                }
            }
        };
        return new Job(Crowd.FRAMES_IN_PASS, pass, java::indices);
    }

    @Override
    public int forks() {
        return 4;
    }

    @Override
    public Optional<Rivals> nativePeers() {
        return Optional.of(new NativePeers("peers", sizes));
    }

    @Override
    public Optional<Difference> tolerance(String name) {
        return Optional.of(Difference.NONE);
    }

    @Override
    public void report(Results results) {
        results.printRows();
        results.printMean("sprites and scenes", Side.NATIVE, name -> !name.startsWith("copy"));
        results.printMean("copies", Side.NATIVE, name -> name.startsWith("copy"));
        results.printMean("sprites", Side.JAVA2D, name -> name.startsWith("sprite"));
    }
}
