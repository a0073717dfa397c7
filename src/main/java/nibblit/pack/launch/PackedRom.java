package nibblit.pack.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import nibblit.disk.SavedFiles;
import nibblit.file.FileException;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.machine.RomFiles;
import nibblit.machine.host.OtherCase;
import nibblit.machine.host.RomFileName;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.live.Player;
import nibblit.player.live.WarmUp;
import nibblit.rom.Failure;
import nibblit.rom.OwnJar;
import nibblit.rom.RomClass;
import nibblit.rom.RomClasses;

/** Starts a packed ROM, once the {@link Unpacker} has loaded this. */
public final class PackedRom {
    // Entries of the manifest.
    public static final String NAME = "Nibblit-Name";
    public static final String CLASS = "Nibblit-Rom";
    public static final String GAME_ID = "Nibblit-Game";
    public static final String JAVA = "Nibblit-Java";

    // Folders of the jar.
    static final String CLASSES = "rom-classes/";
    public static final String FILES = "rom-files/";

    private PackedRom() {}

    /** Runs the ROM in a window or, where there is no display, records it to a GIF. */
    public static void main(String[] args) throws IOException {
        Desktop.wake();
        VectorModule.load();
        try (JarFile jar = new JarFile(OwnJar.path().toFile())) {
            System.exit(run(cartridge(jar), args));
        } catch (Failure | FileException | OutOfMemoryError failure) {
            System.err.println(Failure.describe(failure));
            System.exit(1);
        }
    }

    private static int run(LoadedCartridge cartridge, String[] args) {
        PlayerOptions options;
        try {
            options = PlayerOptions.parse(args);
        } catch (IllegalArgumentException wrong) {
            System.err.println(wrong.getMessage() + "\n" + PlayerOptions.usage(cartridge.name()));
            return 2;
        }
        if (options.help()) {
            System.out.println(PlayerOptions.usage(cartridge.name()));
        } else if (Desktop.isAvailable()) {
            return play(cartridge, options);
        } else {
            Desktop.recordInstead(cartridge);
        }
        return 0;
    }

    /** A jar that was double-clicked has no terminal, so an error stays in the window until that is closed. */
    private static int play(LoadedCartridge cartridge, PlayerOptions options) {
        WarmUp.start();
        int[] status = {0};
        try (Player player = new Player(options.scale(), Machine.DEFAULT_SEED)) {
            player.onFailure(failure -> {
                status[0] = 1;
                System.err.println(Failure.describe(failure));
                player.showError(Failure.describe(failure), "Close the window to quit.");
            });
            player.window().setFullscreen(options.fullscreen());
            player.insert(cartridge);
            player.awaitClose();
        }
        return status[0];
    }

    private static LoadedCartridge cartridge(JarFile jar) throws IOException {
        Attributes manifest = jar.getManifest().getMainAttributes();
        String name = manifest.getValue(NAME);
        int java = Integer.parseInt(manifest.getValue(JAVA));
        Rom rom = java > Runtime.version().feature()
                ? tooNew(name, java)
                : new RomClass(name, () -> new RomClasses(type -> entry(jar, classEntry(type)))
                        .loadRom(manifest.getValue(CLASS)));
        String folder = FILES + name + "/";
        RomFiles packed = file -> {
            String plain = RomFileName.plain(file);
            return entry(jar, folder + plain)
                    .orElseThrow(
                            () -> OtherCase.orMissing(plain, namesIn(jar, folder), "no such file in " + jar.getName()));
        };
        return new LoadedCartridge(name, rom, SavedFiles.inUserFolder(packed, name, manifest.getValue(GAME_ID)));
    }

    private static Stream<String> namesIn(JarFile jar, String folder) {
        return jar.stream()
                .map(ZipEntry::getName)
                .filter(entry -> entry.startsWith(folder))
                .map(entry -> entry.substring(folder.length()));
    }

    /** It fails as any ROM does, so that the message shows in the window too. */
    private static Rom tooNew(String name, int java) {
        return machine -> {
            throw new Failure(name + " needs Java " + java + " or later, and this is Java "
                    + Runtime.version().feature() + ".");
        };
    }

    public static String classEntry(String className) {
        return CLASSES + className.replace('.', '/') + ".class";
    }

    private static Optional<byte[]> entry(JarFile jar, String name) {
        ZipEntry entry = jar.getEntry(name);
        if (entry == null) {
            return Optional.empty();
        }
        try (InputStream in = jar.getInputStream(entry)) {
            return Optional.of(in.readAllBytes());
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}
