package nibblit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds and runs a program of {@code benchmarks/c}, which times SDL2 and Allegro 4 at these sizes. */
record NativePeers(String program, List<Integer> sizes) implements Rivals {
    private static final Path FOLDER = Main.OUTPUT.resolve("native");

    @Override
    public List<Timing> time(List<String> names, long warmUpNanos, long measuredNanos)
            throws IOException, InterruptedException {
        if (!succeeds("(command -v cc && sdl2-config --version && allegro-config --version) 2> /dev/null")) {
            System.out.println(
                    "SDL2 and Allegro 4 are left out. On Debian they need gcc, libsdl2-dev and liballegro4-dev.");
            return List.of();
        }
        Path built = Files.createDirectories(FOLDER).resolve(program);
        if (!succeeds("cc -O3 benchmarks/c/%s.c -o %s $(sdl2-config --cflags --libs) $(allegro-config --libs)"
                .formatted(program, built))) {
            throw new IOException("benchmarks/c/" + program + ".c did not compile");
        }
        System.err.println("Timing SDL2 and Allegro 4...");
        List<String> command = new ArrayList<>(List.of(
                built.toString(),
                FOLDER.toString(),
                Long.toString(warmUpNanos),
                Long.toString(measuredNanos),
                "," + String.join(",", names) + ","));
        sizes.forEach(size -> command.add(size.toString()));
        Process peers =
                new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
        List<Timing> timings =
                peers.inputReader(UTF_8).lines().map(NativePeers::timing).toList();
        if (peers.waitFor() != 0) {
            throw new IOException(built + " ended with status " + peers.exitValue());
        }
        return timings;
    }

    /** Returns what a peer drew in its first pass. */
    static byte[] result(Timing timing) throws IOException {
        return Files.readAllBytes(FOLDER.resolve(timing.name() + "." + timing.method()));
    }

    private static Timing timing(String line) {
        String[] cells = line.split("\t", -1);
        Timing.Sample sample = new Timing.Sample(Double.parseDouble(cells[2]), 0, 0);
        return new Timing(cells[0], Side.NATIVE, cells[1], List.of(List.of(sample)));
    }

    static boolean succeeds(String script) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", script);
        return shell.redirectOutput(Redirect.DISCARD)
                        .redirectError(Redirect.INHERIT)
                        .start()
                        .waitFor()
                == 0;
    }
}
