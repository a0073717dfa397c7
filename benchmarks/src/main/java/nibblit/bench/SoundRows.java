package nibblit.bench;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.raster.Mode;
import nibblit.sound.Song;
import nibblit.sound.Sound;
import nibblit.sound.Wave;

/**
 * Sound as a ROM makes it, through {@code present}, on a screen so small that showing it costs next to nothing. A
 * module's row is a second of its first minute, so the few bytes that it allocates are those of starting it.
 */
record SoundRows(List<Path> files) implements Table {
    static final String SECOND_OF = "a second of ";

    private static final Path OGG = Path.of("src/test/resources/nibblit/sound/long.ogg");

    /** Returns the built-in ROMs' modules, and those in the folders that MODULES lists. */
    static List<Path> modules() {
        String folders = "roms/jukebox:roms/platformer:".replace(':', File.pathSeparatorChar)
                + Objects.requireNonNullElse(System.getenv("MODULES"), "");
        return Stream.of(folders.split(File.pathSeparator))
                .flatMap(folder -> Stream.of(Objects.requireNonNull(new File(folder).listFiles(), folder))
                        .sorted())
                .filter(file -> file.getName().matches("(?i).*\\.(mod|xm)"))
                .map(File::toPath)
                .toList();
    }

    @Override
    public Stream<Row> rows() {
        Sound tone = Sound.tone(Wave.SAW, 220, 440, 1);
        Sound blip = Sound.tone(Wave.SQUARE, 880, 0.05);
        Path tune = files.get(0);
        return Stream.concat(
                files.stream().map(file -> Row.ours(SECOND_OF + file.getFileName(), () -> playing(file))),
                Stream.of(
                        Row.ours(SECOND_OF + "a stereo Ogg, decoded as it plays", () -> playing(OGG)),
                        Row.ours("a silent frame", () -> frame(machine -> {}, machine -> {})),
                        Row.ours(
                                "a frame of 32 voices", () -> frame(machine -> loop(machine, tone, 32), machine -> {})),
                        Row.ours(
                                "a frame that starts a sound",
                                () -> frame(
                                        machine -> {},
                                        machine -> machine.mixer().play(blip).setPan(0.5))),
                        Row.ours("loading " + tune.getFileName(), () -> loading(tune)),
                        Row.ours("seeking to the end of " + tune.getFileName(), () -> seeking(tune))));
    }

    private static Machine machine() {
        Machine machine = new Machine(frame -> {}, Speaker.SILENT, name -> new byte[0], 1);
        machine.screen(Mode.of(8, 8, 4));
        return machine;
    }

    private static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Song song(Path file) {
        return Song.read(file.toString(), bytes(file));
    }

    static int secondsTimed(Song song) {
        return Math.max(1, Math.min(60, (int) song.seconds()));
    }

    private static Job playing(Path file) {
        Machine machine = machine();
        Song song = song(file);
        return new Job(secondsTimed(song), () -> {
            machine.mixer().play(song);
            for (int frames = secondsTimed(song) * machine.frameRate(); frames > 0; frames--) {
                machine.present();
            }
        });
    }

    private static void loop(Machine machine, Sound sound, int voices) {
        for (int voice = 0; voice < voices; voice++) {
            machine.mixer()
                    .play(sound)
                    .setLooping(true)
                    .setPitch(0.5 + voice / 20.0)
                    .setVolume(0.2);
        }
    }

    private static Job frame(Consumer<Machine> once, Consumer<Machine> eachFrame) {
        Machine machine = machine();
        once.accept(machine);
        return new Job(1, () -> {
            eachFrame.accept(machine);
            machine.present();
        });
    }

    private static Job loading(Path file) {
        byte[] bytes = bytes(file);
        Song[] kept = new Song[1];
        return new Job(1, () -> kept[0] = Song.read("song", bytes)).warmingSlowly();
    }

    private static Job seeking(Path file) {
        Machine machine = machine();
        Song song = song(file);
        return new Job(1, () -> machine.mixer().play(song).seek(song.seconds() - 1));
    }

    @Override
    public Optional<Rivals> nativePeers() {
        return Optional.of(new ModulePlayers(files));
    }

    @Override
    public int forks() {
        return 2;
    }

    @Override
    public void report(Results results) {
        results.printRows();
        for (ModulePlayers.Player player : ModulePlayers.PLAYERS) {
            List<Timing> pair = results.timings().stream()
                    .filter(timing ->
                            timing.side() == Side.NIBBLIT || timing.method().equals(player.name()))
                    .toList();
            new Results(pair, results.differences()).printMean("beside " + player.name(), Side.NATIVE, name -> true);
        }
    }
}
