package nibblit.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Times a frame of each built-in ROM, and a recording, from the outside: whole runs of the command. */
final class RomTimes {
    private RomTimes() {}

    static ProcessBuilder nibblit(String... args) {
        return new ProcessBuilder(
                        Stream.concat(Stream.of("./nibblit"), Stream.of(args)).toList())
                .redirectErrorStream(true);
    }

    static void run(Stopwatch stopwatch) throws IOException {
        int frames = stopwatch.equals(Stopwatch.ONCE) ? 2 : 5000;
        String png = Main.OUTPUT.resolve("rom.png").toString();
        try (Stream<Path> roms = Files.list(Path.of("roms"))) {
            for (String rom :
                    roms.map(path -> path.getFileName().toString()).sorted().toList()) {
                double start = stopwatch.time(() -> finish(nibblit("record", rom, "--frames", "1", "-o", png)));
                double whole =
                        stopwatch.time(() -> finish(nibblit("record", rom, "--frames", "" + (1 + frames), "-o", png)));
                System.out.printf(
                        "%-11s %6.0f us a frame, the JIT's warming up included%n",
                        rom, Math.max(0, whole - start) / frames / 1e3);
            }
        }
        String gif = Main.OUTPUT.resolve("rom.gif").toString();
        System.out.println("Recording 600 frames of bounce, which play for 10 s, to a GIF: "
                + Stopwatch.format(
                        stopwatch.time(() -> finish(nibblit("record", "bounce", "--frames", "600", "-o", gif)))));
    }

    private static void finish(ProcessBuilder command) {
        try {
            if (command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    != 0) {
                throw new IllegalStateException(command.command() + " failed");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
