package nibblit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import nibblit.player.Cartridge;
import nibblit.player.InputScript;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "record", description = "Runs a ROM without a window, and writes what it shows or plays.")
final class RecordCommand implements Runnable {
    private static final int DEFAULT_FRAMES = 300;

    @Spec
    CommandSpec spec;

    @CommandLine.Mixin
    Replay replay = new Replay();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = {
                "A .gif of the run, a .png of its last frame or a .wav of its sound; one of each may be given.",
                "The default is a new GIF named after the ROM."
            })
    List<Path> outputs = new ArrayList<>();

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = Counts.class,
            description = "How many frames (default: to the input's end, or 300).")
    int frames;

    @Option(
            names = "--scale",
            paramLabel = "N",
            converter = Counts.class,
            description = "Enlarges the picture (default: 1).")
    int scale = 1;

    @Override
    public void run() {
        InputScript input = replay.input();
        Cartridge cartridge = replay.load();
        long wanted = frames > 0 ? frames : input.frames().orElse(DEFAULT_FRAMES);
        String report = replay.run(cartridge, input, wanted, recorder -> {
            if (outputs.isEmpty()) {
                return "Wrote " + recorder.scale(scale).writeFreshGif(wanted, Path.of(cartridge.name() + ".gif"));
            }
            long reached = recorder.scale(scale)
                    .write(wanted, outputs.toArray(Path[]::new))
                    .number();
            return "Wrote " + outputs.stream().map(Path::toString).collect(Collectors.joining(", "))
                    + (reached < wanted ? "; " + cartridge.name() + " ended after frame " + reached : "");
        });
        spec.commandLine().getErr().println(report);
    }
}
