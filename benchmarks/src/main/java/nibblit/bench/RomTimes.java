package nibblit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.stream.Stream;
import nibblit.machine.Rom;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.recording.Recording;
import nibblit.rom.BuiltInRoms;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;

/**
 * A frame of each built-in ROM, as the mean over a run with its demo input, and a recording. Loading the ROM's art is
 * spread over the run, so it swells the figures of a ROM that ends early. There is no window and the JIT is warm, so a
 * ROM's first seconds take longer than this.
 *
 * @param frames the length of a run
 */
record RomTimes(int frames) implements Table {
    @Override
    public Stream<Row> rows() {
        return Stream.concat(
                BuiltInRoms.all().stream().map(rom -> Row.ours("a frame of " + rom.name(), () -> job(rom))),
                Stream.of(Row.ours("recording ten seconds of bounce to a GIF", RomTimes::recording)));
    }

    private Job job(RomSource rom) {
        HeadlessRecorder recorder = recorder(rom);
        return new Job(runSilently(recorder), () -> runSilently(recorder)).warmingSlowly();
    }

    /** Returns the number of frames that the ROM showed. */
    private int runSilently(HeadlessRecorder recorder) {
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try {
            return (int) recorder.run(frames, frame -> {}).number();
        } finally {
            System.setOut(out);
        }
    }

    private static Job recording() {
        HeadlessRecorder recorder = recorder(RomSource.builtIn("bounce"));
        Path gif = Main.OUTPUT.resolve("rom.gif");
        return new Job(1, () -> new Recording(recorder).write(600, gif)).warmingSlowly();
    }

    /** The usual cartridge loads the ROM's classes afresh for each run, so they would never be warm. */
    private static HeadlessRecorder recorder(RomSource source) {
        Class<? extends Rom> type = RomLoader.of(source, RomCache.ofUser()).mainClass();
        Rom fresh = machine -> instance(type).run(machine);
        return new HeadlessRecorder(new LoadedCartridge(source.name(), fresh, source.files())).input(source.demo());
    }

    private static Rom instance(Class<? extends Rom> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + type.getName(), e);
        }
    }

    @Override
    public int forks() {
        return 2;
    }

    @Override
    public void report(Results results) {
        results.printRows();
    }
}
