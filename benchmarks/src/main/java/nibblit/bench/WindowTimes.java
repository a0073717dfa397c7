package nibblit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Canvas;
import java.awt.Graphics;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Times what a person at the window notices. It needs a display, and a quiet machine. */
public final class WindowTimes {
    private static final String ROM = """
            import java.util.Arrays;
            import nibblit.machine.*;
            import nibblit.sprite.*;

            public class Timed implements Rom {
                public void run(Machine machine) {
                    SpriteManager sprites = new SpriteManager(machine.screen(), machine.image("reef.png"));
                    Actor fish = sprites.add(machine.sheet("fish.png").sprite(0), 0, 80);
                    // The window opens on AWT's thread, so the first frame is out once that has caught up.
                    sprites.draw();
                    machine.present();
                    java.awt.EventQueue.invokeLater(() -> System.out.println("shown"));
                    long[] late = new long[%d];
                    for (int frame = -120; frame < late.length; frame++) {
                        fish.moveTo(frame %% 300, 80);
                        sprites.draw();
                        machine.present();
                        late[Math.max(0, frame)] = System.nanoTime() - frame * 1_000_000_000L / 60;
                    }
                    Arrays.sort(late);
                    System.out.println((late[late.length * 99 / 100] - late[0]) / 1e6);
                    while (machine.running()) {
                        machine.present();
                    }
                }
            }
            """;

    private WindowTimes() {}

    /** The bare window that start-up is compared with. */
    public static void main(String[] args) {
        java.awt.Frame window = new java.awt.Frame();
        window.add(new Canvas() {
            @Override
            public void paint(Graphics graphics) {
                System.out.println("shown");
            }
        });
        window.setSize(1280, 800);
        window.setVisible(true);
    }

    static void run(int seconds) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Main.OUTPUT.resolve("timed"));
        for (String art : List.of("reef.png", "fish.png")) {
            Files.copy(Path.of("roms/bounce", art), folder.resolve(art), StandardCopyOption.REPLACE_EXISTING);
        }
        Path source = Files.writeString(folder.resolve("Timed.java"), ROM.formatted(60 * seconds));
        ProcessBuilder nibblit = new ProcessBuilder("./nibblit", "run", folder.toString()).redirectErrorStream(true);
        double bare = startUp(
                new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        Main.OUTPUT.resolve("classes").toString(),
                        WindowTimes.class.getName()),
                seconds);
        double ours = startUp(nibblit, seconds);
        System.out.printf(
                "First frame of a cached ROM: %.0f ms, %.2fx a bare AWT window's %.0f ms%n", ours, ours / bare, bare);

        Process run = nibblit.start();
        try {
            BufferedReader lines = run.inputReader(UTF_8);
            awaitShown(lines);
            System.out.printf(
                    "99%% of frames land within %.2f ms of their deadline%n", Double.parseDouble(lines.readLine()));
            Duration before = run.info().totalCpuDuration().orElseThrow();
            TimeUnit.SECONDS.sleep(seconds);
            System.out.printf(
                    "A still picture uses %.1f%% of a core%n",
                    run.info().totalCpuDuration().orElseThrow().minus(before).toMillis() / (10.0 * seconds));
            LongSummaryStatistics reloads = new LongSummaryStatistics();
            for (int save = 0; save < seconds; save++) {
                long start = System.nanoTime();
                Files.writeString(source, ROM.formatted(60 * seconds) + "// " + start);
                awaitShown(lines);
                reloads.accept((System.nanoTime() - start) / 1_000_000);
                Thread.sleep(300);
            }
            System.out.printf(
                    "A reload takes %.0f ms from the save, and %d ms at most%n",
                    reloads.getAverage(), reloads.getMax());
        } finally {
            run.destroy();
        }
    }

    /** Returns the median of several starts, in milliseconds. */
    private static double startUp(ProcessBuilder command, int times) throws IOException, InterruptedException {
        double[] millis = new double[times + 1];
        for (int trial = 0; trial < millis.length; trial++) {
            long start = System.nanoTime();
            Process process = command.start();
            awaitShown(process.inputReader(UTF_8));
            millis[trial] = (System.nanoTime() - start) / 1e6;
            process.destroy();
            process.waitFor();
        }
        Arrays.sort(millis);
        return millis[times / 2];
    }

    private static void awaitShown(BufferedReader lines) throws IOException {
        String line = lines.readLine();
        if (!Objects.equals(line, "shown")) {
            throw new IOException("The window did not open: " + line);
        }
    }
}
