package nibblit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nibblit.pack.launch.Desktop;
import nibblit.pack.launch.Names;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;
import nibblit.player.recording.NumberedPictures;
import nibblit.player.recording.Recording;
import nibblit.rom.Failure;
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
                "A .gif of the run, an .mp4 with its sound, a .wav, a .png of its last frame, or a name such as"
                        + " frame%%04d.png for every frame; one of each may be given.",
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
            names = "--from-frame",
            paramLabel = "N",
            converter = Counts.class,
            description = "Starts the recording at this frame (default: 1).")
    int firstFrame = 1;

    @Option(
            names = "--scale",
            paramLabel = "N",
            converter = Counts.class,
            description = "Enlarges the picture (default: 1, but an MP4 to 1280 pixels or more).")
    int scale;

    @Option(names = "--keep-saves", description = "Lets the ROM save for real, as one must that is a tool.")
    boolean keepSaves;

    @Override
    public void run() {
        InputScript input = replay.input();
        long lastFrame = lastFrame(input);
        LoadedCartridge cartridge = replay.load(filesAtRisk(lastFrame));
        String report = replay.run(cartridge, input, lastFrame, (recorder, progress) -> {
            recorder.from(firstFrame);
            if (scale > 0) {
                recorder.scale(scale);
            }
            String written = write(keepSaves ? recorder.keepSaves() : recorder, cartridge.name(), lastFrame, progress);
            return written + saves(recorder).map(text -> "\n" + text).orElse("");
        });
        spec.commandLine().getErr().println(report);
    }

    private long lastFrame(InputScript input) {
        if (frames > 0 || input.frames().isEmpty()) {
            return firstFrame - 1L + (frames > 0 ? frames : DEFAULT_FRAMES);
        }
        long end = input.frames().getAsLong();
        if (end < firstFrame) {
            throw new Failure("--from-frame " + firstFrame + " is past the input's end at frame " + end
                    + ". Say how many frames you want with --frames.");
        }
        return end;
    }

    private List<Path> filesAtRisk(long lastFrame) {
        return outputs.stream()
                .flatMap(output -> NumberedPictures.isPattern(output)
                        ? NumberedPictures.existing(output, firstFrame, lastFrame).stream()
                        : Stream.of(output))
                .toList();
    }

    private String write(HeadlessRecorder recorder, String name, long lastFrame, Progress progress) {
        if (outputs.isEmpty()) {
            return "Wrote " + recorder.writeFreshGif(lastFrame, Path.of(name + ".gif"));
        }
        long reached = new Recording(recorder)
                .whileEncoding(progress::encoding)
                .write(lastFrame, outputs.toArray(Path[]::new))
                .number();
        return "Wrote "
                + outputs.stream().map(output -> written(output, reached)).collect(Collectors.joining(", "))
                + (reached < lastFrame ? "; " + name + " ended after frame " + reached : "");
    }

    private String written(Path output, long lastFrame) {
        return NumberedPictures.isPattern(output)
                ? NumberedPictures.fileFor(output, firstFrame) + " to " + NumberedPictures.fileFor(output, lastFrame)
                : output.toString();
    }

    private Optional<String> saves(HeadlessRecorder recorder) {
        if (!keepSaves || recorder.savedNames().isEmpty()) {
            return Desktop.droppedSaves(recorder).map(text -> text + " --keep-saves keeps them.");
        }
        return Optional.of("Saved in " + RomSource.find(replay.rom).locate(RomSource.SAVES) + ": "
                + Names.listed(recorder.savedNames()));
    }
}
