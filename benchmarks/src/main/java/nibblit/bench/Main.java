package nibblit.bench;

import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Chooses a benchmark. */
public final class Main {
    static final Path OUTPUT = Path.of("target/benchmarks");

    private Main() {}

    public static void main(String[] args) throws Exception {
        Locale.setDefault(Locale.ROOT);
        List<String> rest = Stream.of(args).skip(1).toList();
        switch (args.length == 0 ? "" : args[0]) {
            case "erase" -> Sweep.run(rest);
            case "peers" -> Peers.run(rest, Stopwatch.THOROUGH);
            case "features" -> Features.run(rest, Stopwatch.THOROUGH);
            case "auto" -> AutoCheck.run(Stopwatch.THOROUGH, 1);
            case "roms" -> RomTimes.run(Stopwatch.THOROUGH);
            case "window" -> WindowTimes.run(10);
            case "jmh" -> org.openjdk.jmh.Main.main(rest.toArray(String[]::new));
            case "smoke" -> smoke();
            default -> {
                System.err.println("""
                        Usage: benchmarks/run COMMAND
                          erase [--full] [JMH options]  save/restore or full redraw? Writes CSV and a chart
                          peers [SIZE...]               beside SDL2, Allegro 4 and Java2D
                          features [TEXT]               every feature, beside Java2D where it has one
                          auto                          how close Erase.AUTO comes to the best fixed way
                          roms                          each built-in ROM's frame, and recording
                          window                        start-up, reloading, pacing and idle load
                          jmh [JMH options]             JMH itself, for DrawBenchmark and EraseBenchmark
                          smoke                         each of them once, to see that it works""");
                System.exit(2);
            }
        }
        System.exit(0);
    }

    private static void smoke() throws Exception {
        Sweep.run(List.of("-f", "0", "-wi", "0", "-i", "1", "-r", "1ms", "-p", "count=1,100"));
        org.openjdk.jmh.Main.main("DrawBenchmark -f 1 -wi 0 -i 1 -r 1ms -p size=16 -foe true -v SILENT".split(" "));
        Peers.run(List.of("16"), Stopwatch.ONCE);
        Features.run(List.of(), Stopwatch.ONCE);
        AutoCheck.run(Stopwatch.ONCE, 50);
        RomTimes.run(Stopwatch.ONCE);
        if (!GraphicsEnvironment.isHeadless()) {
            WindowTimes.run(1);
        }
    }
}
