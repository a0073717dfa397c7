package nibblit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import nibblit.pack.launch.Desktop;
import nibblit.pack.launch.Names;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;
import nibblit.rom.RomSource;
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

    @Option(names = "--keep-saves", description = "Lets the ROM save for real, as one must that is a tool.")
    boolean keepSaves;

    @Override
    public void run() {
        InputScript input = replay.input();
        LoadedCartridge cartridge = replay.load(outputs);
        long wanted = frames > 0 ? frames : input.frames().orElse(DEFAULT_FRAMES);
        String report = replay.run(cartridge, input, wanted, recorder -> {
            String written = write(keepSaves ? recorder.keepSaves() : recorder, cartridge.name(), wanted);
            return written + saves(recorder).map(text -> "\n" + text).orElse("");
        });
        spec.commandLine().getErr().println(report);
    }

    private String write(HeadlessRecorder recorder, String name, long wanted) {
        if (outputs.isEmpty()) {
            return "Wrote " + recorder.scale(scale).writeFreshGif(wanted, Path.of(name + ".gif"));
        }
        long reached = recorder.scale(scale)
                .write(wanted, outputs.toArray(Path[]::new))
                .number();
        return "Wrote " + outputs.stream().map(Path::toString).collect(Collectors.joining(", "))
                + (reached < wanted ? "; " + name + " ended after frame " + reached : "");
    }

    private Optional<String> saves(HeadlessRecorder recorder) {
        if (!keepSaves || recorder.savedNames().isEmpty()) {
            return Desktop.droppedSaves(recorder).map(text -> text + " --keep-saves keeps them.");
        }
        return Optional.of("Saved in " + RomSource.find(replay.rom).locate(RomSource.SAVES) + ": "
                + Names.listed(recorder.savedNames()));
    }
}
