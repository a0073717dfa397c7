package nibblit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import nibblit.file.store.WholeFile;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of the commands that run a ROM without a window. */
final class Replay {
    @Parameters(paramLabel = "ROM", description = "A built-in name, a folder or a .java file.")
    String rom = "";

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description = "Replays keys and mouse, from lines such as \"10-40 hold right\".")
    @Nullable
    Path inputFile;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the random numbers (default: the input's, or 1).")
    @Nullable
    Long seed;

    InputScript input() {
        return inputFile == null ? new InputScript() : InputScript.read(WholeFile.read(inputFile));
    }

    /** Compiles the ROM, and makes sure that none of the outputs is one of its files. */
    LoadedCartridge load(List<Path> outputs) {
        RomLoader loader = RomLoader.of(RomSource.find(rom), RomCache.ofUser());
        OutputGuard.check(outputs, loader);
        return loader.cartridge(OutputGuard.watching(loader.source, outputs));
    }

    /** Does a job with a recorder, under a {@link Progress} line. */
    <T> T run(
            LoadedCartridge cartridge, InputScript input, long frames, BiFunction<HeadlessRecorder, Progress, T> job) {
        try (Progress progress = new Progress(cartridge.name(), frames)) {
            HeadlessRecorder recorder =
                    new HeadlessRecorder(cartridge).input(input).progress(progress::reached);
            return job.apply(seed == null ? recorder : recorder.seed(seed), progress);
        }
    }
}
