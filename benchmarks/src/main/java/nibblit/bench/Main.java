package nibblit.bench;

import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.options.CommandLineOptionException;

/** Chooses a benchmark. */
public final class Main {
    static final Path OUTPUT = Path.of("target/benchmarks");

    private static final String USAGE = """
            Usage: benchmarks/run COMMAND [JMH options]
              erase [--full]               save/restore or full redraw? Writes CSV and a chart
              peers [SIZE...] [ROW...]     sprites, copies and scenes, beside SDL2, Allegro 4 and Java2D
              wide [SIZE...] [ROW...]      all other drawing, beside SDL2 and Allegro 4
              features [SIZE...] [ROW...]  every feature, beside Java2D where it has one
              auto [SEED...] [ROW...]      how close Erase.AUTO comes to the best fixed way
              roms [FRAMES] [ROW...]       each built-in ROM's frame, and recording
              sound [ROW...]               the mixer, and modules beside openmpt123 and xmp. MODULES=DIR:DIR adds yours
              window                       start-up, reloading, pacing and idle load
              pages [ROM...]               a page's size, packing, first frame and pace, in Chromium
              inspector                    inspecting a frame, and stepping through its page in Chromium
              jmh                          JMH itself, for a benchmark of your own
              smoke                        each of them once, to see that it works
            A ROW is a regular expression to find in the rows' names, which -l lists. JMH's -wi and -i count for each
            row, and -p mixSeconds=0 shows the JIT only the picked rows. KERNELS=plain or long chooses slower kernels.""";

    private Main() {}

    public static void main(String[] args) throws Exception {
        Locale.setDefault(Locale.ROOT);
        try {
            run(args.length == 0 ? "" : args[0], Stream.of(args).skip(1).toList());
        } catch (CommandLineOptionException mistake) {
            System.err.println(mistake.getMessage());
            System.exit(2);
        }
        System.exit(0);
    }

    private static void run(String command, List<String> args) throws Exception {
        switch (command) {
            case "erase" -> Sweep.run(args);
            case "peers", "wide", "features", "auto", "roms", "sound" -> TableRun.run(Request.parse(command, args));
            case "window" -> WindowTimes.run(10);
            case "pages" -> PageTimes.run(args, 10);
            case "inspector" -> InspectorTimes.run(3600);
            case "jmh" -> org.openjdk.jmh.Main.main(args.toArray(String[]::new));
            case "smoke" -> smoke();
            default -> throw new CommandLineOptionException(USAGE);
        }
    }

    private static void smoke() throws Exception {
        String once = " -wi 0 -i 1 -r 1ms -v SILENT";
        String unmixed = once + " -f 0 -p mixSeconds=0";
        run("erase", words("-f 0 -p count=1,300" + once));
        run("peers", words("16" + once + " -f 1 -p mixSeconds=0.1"));
        run("wide", words("16 48" + unmixed));
        run("features", words("16" + unmixed));
        run("auto", words(unmixed));
        run("roms", words("2" + unmixed));
        run("sound", words(unmixed));
        if (!GraphicsEnvironment.isHeadless()) {
            WindowTimes.run(1);
        }
        if (Chromium.isInstalled()) {
            PageTimes.run(List.of("walk"), 1);
            InspectorTimes.run(2);
        }
    }

    private static List<String> words(String line) {
        return List.of(line.strip().split(" "));
    }
}
