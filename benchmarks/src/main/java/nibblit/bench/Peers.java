package nibblit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.sprite.Actor;
import nibblit.sprite.Erase;
import nibblit.sprite.SpriteManager;

/** Times Nibblit beside SDL2, Allegro 4 and Java2D in one run, and checks that all of them draw the same pixels. */
final class Peers {
    private static final int SCENE_FRAMES = 16;

    /** A pass of {@code operations} that starts on a black screen. */
    private record Job(String workload, String who, int operations, Runnable pass, Supplier<byte[]> screen) {}

    private record Timing(String workload, String who, double nanos, int hash) {}

    private Peers() {}

    static void run(List<String> args, Stopwatch stopwatch) throws IOException, InterruptedException {
        List<String> sizes = args.isEmpty() ? List.of("8", "16", "21", "32", "64") : args;
        List<Job> jobs = sizes.stream()
                .map(size -> new Workload(Integer.parseInt(size)))
                .flatMap(Peers::jobs)
                .toList();
        List<Integer> hashes = new ArrayList<>();
        for (Job job : jobs) {
            job.pass.run();
            hashes.add(Arrays.hashCode(job.screen.get()));
        }
        jobs.forEach(job -> stopwatch.scaled(0.2).time(job.pass));
        List<Timing> timings = new ArrayList<>();
        for (Job job : jobs) {
            timings.add(new Timing(
                    job.workload, job.who, stopwatch.time(job.pass) / job.operations, hashes.get(timings.size())));
        }
        timings.addAll(nativePeers(sizes));
        report(timings);
    }

    private static Stream<Job> jobs(Workload load) {
        List<Job> jobs = new ArrayList<>();
        Surface drawn = new Surface(Workload.WIDTH, Workload.HEIGHT);
        Surface copied = drawn.copy();
        jobs.add(
                new Job("sprite-" + load.size, "nibblit", Workload.SPOTS, () -> load.drawAll(drawn), drawn::getPixels));
        jobs.add(new Job(
                "copy-" + load.size,
                "nibblit",
                Workload.SPOTS,
                () -> load.putAll(copied, Rop.COPY),
                copied::getPixels));
        for (int format : Java2d.FORMATS) {
            jobs.add(java2d("sprite-", load, new Java2d(format), true));
            jobs.add(java2d("copy-", load, new Java2d(format), false));
        }
        for (int count = 10; load.size == 16 && count <= 1000; count *= 10) {
            jobs.add(scene(load, count));
            for (int format : Java2d.FORMATS) {
                jobs.add(java2dScene(load, count, new Java2d(format), false));
                jobs.add(java2dScene(load, count, new Java2d(format), true));
            }
        }
        return jobs.stream();
    }

    private static Job scene(Workload load, int count) {
        Surface screen = new Surface(Workload.WIDTH, Workload.HEIGHT);
        SpriteManager manager = new SpriteManager(screen, screen.copy(), Erase.AUTO);
        Actor[] actors = IntStream.range(0, count)
                .mapToObj(i -> manager.add(load.sprites[i % Workload.FRAMES], 0, 0))
                .toArray(Actor[]::new);
        int[] step = {0};
        return new Job(
                "scene-" + count,
                "nibblit",
                SCENE_FRAMES,
                () -> {
                    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
                        step[0] = (step[0] + Workload.SCENE_STEP) % Workload.SPOTS;
                        moveAll(actors, load, step[0]);
                        manager.draw();
                    }
                },
                screen::getPixels);
    }

    /** A pass is called too seldom to be sure of staying compiled, so the hot loop has a method of its own. */
    private static void moveAll(Actor[] actors, Workload load, int step) {
        for (int i = 0; i < actors.length; i++) {
            int spot = (i + step) % Workload.SPOTS;
            actors[i].moveTo(load.xs[spot], load.ys[spot]);
        }
    }

    private static Job java2d(String name, Workload load, Java2d java, boolean keyed) {
        BufferedImage[] images = java.images(load, keyed);
        return new Job(
                name + load.size,
                "java2d",
                Workload.SPOTS,
                () -> {
                    for (int spot = 0; spot < Workload.SPOTS; spot++) {
                        java.graphics.drawImage(images[spot % Workload.FRAMES], load.xs[spot], load.ys[spot], null);
                    }
                },
                java::indices);
    }

    private static Job java2dScene(Workload load, int count, Java2d java, boolean redrawAll) {
        BufferedImage[] images = java.images(load, true);
        BufferedImage background = java.image(new Surface(Workload.WIDTH, Workload.HEIGHT), false);
        int[] step = {0};
        return new Job(
                "scene-" + count,
                "java2d",
                SCENE_FRAMES,
                () -> {
                    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
                        if (redrawAll) {
                            java.graphics.drawImage(background, 0, 0, null);
                        }
                        for (int i = 0; i < count && !redrawAll; i++) {
                            int x = load.xs[(i + step[0]) % Workload.SPOTS];
                            int y = load.ys[(i + step[0]) % Workload.SPOTS];
                            java.graphics.drawImage(background, x, y, x + 16, y + 16, x, y, x + 16, y + 16, null);
                        }
                        step[0] = (step[0] + Workload.SCENE_STEP) % Workload.SPOTS;
                        for (int i = 0; i < count; i++) {
                            int spot = (i + step[0]) % Workload.SPOTS;
                            java.graphics.drawImage(images[i % Workload.FRAMES], load.xs[spot], load.ys[spot], null);
                        }
                    }
                },
                java::indices);
    }

    private static List<Timing> nativePeers(List<String> sizes) throws IOException, InterruptedException {
        String program = Main.OUTPUT.resolve("peers").toString();
        String build =
                "cc -O3 benchmarks/peers.c -o " + program + " $(sdl2-config --cflags --libs) $(allegro-config --libs)";
        if (new ProcessBuilder("sh", "-c", build)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor()
                != 0) {
            System.out.println(
                    "SDL2 and Allegro 4 are left out. On Debian they need gcc, libsdl2-dev and liballegro4-dev.");
            return List.of();
        }
        Process peers = new ProcessBuilder(
                        Stream.concat(Stream.of(program), sizes.stream()).toList())
                .start();
        return peers.inputReader(UTF_8)
                .lines()
                .map(line -> line.split("\t", -1))
                .map(cells -> new Timing(cells[0], cells[1], Double.parseDouble(cells[2]), Integer.parseInt(cells[3])))
                .toList();
    }

    private static void report(List<Timing> timings) {
        System.out.printf(
                "%-11s %10s %10s %7s  %-17s %10s %7s%n",
                "workload", "Nibblit", "native", "ratio", "which", "Java2D", "ratio");
        DoubleSummaryStatistics overNative = new DoubleSummaryStatistics();
        DoubleSummaryStatistics overJava = new DoubleSummaryStatistics();
        for (Timing ours : timings.stream()
                .filter(timing -> timing.who.equals("nibblit"))
                .sorted(Comparator.comparing(timing -> timing.workload.substring(0, 3)))
                .toList()) {
            List<Timing> rivals = timings.stream()
                    .filter(timing -> timing.workload.equals(ours.workload))
                    .sorted(Comparator.comparingDouble(Timing::nanos))
                    .toList();
            for (Timing rival : rivals) {
                if (rival.hash != ours.hash) {
                    throw new IllegalStateException(rival.who + " drew other pixels than Nibblit in " + ours.workload);
                }
            }
            Timing java = rivals.stream()
                    .filter(timing -> timing.who.equals("java2d"))
                    .findFirst()
                    .orElseThrow();
            Optional<Timing> fastest = rivals.stream()
                    .filter(timing -> !Set.of("java2d", "nibblit").contains(timing.who))
                    .findFirst();
            System.out.printf(
                    "%-11s %10s %-37s %10s %6.1fx%n",
                    ours.workload,
                    Stopwatch.format(ours.nanos),
                    fastest.map(peer -> "%10s %6.2fx  %s"
                                    .formatted(Stopwatch.format(peer.nanos), peer.nanos / ours.nanos, peer.who))
                            .orElse(""),
                    Stopwatch.format(java.nanos),
                    java.nanos / ours.nanos);
            fastest.filter(peer -> !ours.workload.startsWith("copy"))
                    .ifPresent(peer -> overNative.accept(Math.log(peer.nanos / ours.nanos)));
            if (ours.workload.startsWith("sprite")) {
                overJava.accept(Math.log(java.nanos / ours.nanos));
            }
        }
        if (overNative.getCount() > 0) {
            System.out.printf(
                    "Sprites and scenes: %.2fx the fastest native peer (geometric mean).%n",
                    Math.exp(overNative.getAverage()));
        }
        System.out.printf(
                "Sprites: %.1fx Java2D. All contestants drew the same pixels.%n", Math.exp(overJava.getAverage()));
    }
}
