package nibblit.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nibblit.file.content.FileContent;
import nibblit.file.store.AtomicFile;
import nibblit.inspect.Capture;
import nibblit.pack.launch.Desktop;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.input.InputScript;
import nibblit.rom.Failure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "inspect", description = "Takes one frame of a ROM apart, blit by blit.")
final class InspectCommand implements Runnable {
    private static final Pattern PIXEL =
            Pattern.compile("(?:(.*):)?\\s*\\(?(-?\\d{1,9})\\s*[,;x ]\\s*(-?\\d{1,9})\\)?\\s*");

    @Spec
    CommandSpec spec;

    @CommandLine.Mixin
    Replay replay = new Replay();

    @Option(names = "--frame", paramLabel = "N", converter = Counts.class, description = "Which frame (default: 1).")
    int frame = 1;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.html",
            description = "The page to write (default: a new one named after the ROM).")
    @Nullable
    Path output;

    @Option(
            names = "--pixel",
            paramLabel = "[SURFACE:]X,Y",
            description = "Prints one pixel's history. No page is written without -o.")
    @Nullable
    String pixel;

    @Override
    public void run() {
        Matcher place = PIXEL.matcher(pixel == null ? "0,0" : pixel);
        if (!place.matches()) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "--pixel takes two numbers, such as 160,100 or buffer:160,100");
        } else if (output != null && !FileContent.extensionOf(output.toString()).matches("html?")) {
            throw new Failure(output + ": the inspector writes a web page, so the name must end in .html");
        }
        InputScript input = replay.input();
        LoadedCartridge cartridge = replay.load(Stream.ofNullable(output).toList());
        Capture capture = replay.run(cartridge, input, frame, (recorder, progress) -> {
            Capture taken = recorder.inspect(frame);
            Desktop.droppedSaves(recorder).ifPresent(spec.commandLine().getErr()::println);
            return taken;
        });
        capture.caveat().ifPresent(spec.commandLine().getErr()::println);
        if (pixel != null) {
            PrintWriter out = spec.commandLine().getOut();
            String surface = Objects.requireNonNullElse(place.group(1), "").strip();
            out.print(capture.history(surface, Integer.parseInt(place.group(2)), Integer.parseInt(place.group(3))));
            out.flush();
        }
        if (output != null) {
            AtomicFile.write(output, capture::writePage);
            report(output, capture);
        } else if (pixel == null) {
            report(
                    AtomicFile.writeFresh(Path.of(cartridge.name() + "-" + frame + ".html"), capture::writePage),
                    capture);
        }
    }

    private void report(Path page, Capture capture) {
        spec.commandLine()
                .getErr()
                .println("Wrote " + page + ", with " + capture.stepCount()
                        + (capture.stepCount() == 1 ? " step" : " steps"));
    }
}
