package nibblit.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Times two native players on the same modules, with Nibblit's rate and interpolation. Each figure is the quickest of
 * several runs, less the quickest that plays one second, which leaves out starting the program and loading the file.
 */
record ModulePlayers(List<Path> files) implements Rivals {
    /** The options end with the one that takes the seconds to play. */
    record Player(String name, String options) {}

    static final List<Player> PLAYERS = List.of(
            new Player("openmpt123", "--batch --quiet --stdout --samplerate 44100 --filter 2 --end-time"),
            new Player("xmp", "--quiet --nocmd --driver null --frequency 44100 --interpolation linear --time"));

    private static final int MOST_RUNS = 7;

    @Override
    public List<Timing> time(List<String> names, long warmUpNanos, long measuredNanos)
            throws IOException, InterruptedException {
        int runs = warmUpNanos == 0 ? 1 : MOST_RUNS;
        List<Timing> timings = new ArrayList<>();
        for (Player player : PLAYERS) {
            if (!NativePeers.succeeds("command -v " + player.name)) {
                System.out.println(player.name + " is left out. Debian has it in a package of that name.");
                continue;
            }
            for (Path file : files) {
                String name = SoundRows.SECOND_OF + file.getFileName();
                int seconds = SoundRows.secondsTimed(SoundRows.song(file));
                if (names.contains(name) && seconds > 1) {
                    double nanos = quickest(player, file, seconds, runs) - quickest(player, file, 1, runs);
                    Timing.Sample sample = new Timing.Sample(nanos / (seconds - 1), 0, 0);
                    timings.add(new Timing(name, Side.NATIVE, player.name, List.of(List.of(sample))));
                }
            }
        }
        return timings;
    }

    private static double quickest(Player player, Path file, int seconds, int runs)
            throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of((player.name + " " + player.options + " " + seconds).split(" ")));
        command.add(file.toAbsolutePath().toString());
        ProcessBuilder process =
                new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
        long quickest = Long.MAX_VALUE;
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            if (process.start().waitFor() != 0) {
                throw new IOException(String.join(" ", command) + " failed");
            }
            quickest = Math.min(quickest, System.nanoTime() - start);
        }
        return (double) quickest;
    }
}
