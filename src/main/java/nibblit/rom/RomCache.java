package nibblit.rom;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a ROM unless it has been compiled before. The cache is a fixed number of files, so it never needs clearing;
 * one that is damaged, stale or cannot be written only costs a compile.
 */
public final class RomCache {
    private static final int SLOTS = 512;

    private final Path folder;
    private final String build;
    private @Nullable RomCompiler compiler;

    RomCache(Path folder, String build) {
        this.folder = folder;
        this.build = build;
    }

    public static RomCache ofUser() {
        // The compiler copies constants into a ROM's classes, so they are good for one build of Nibblit only.
        File jar = new File(System.getProperty("java.class.path"));
        return new RomCache(userFolder(), jar.length() + " " + jar.lastModified());
    }

    private static Path userFolder() {
        return variable("NIBBLIT_CACHE").orElseGet(() -> variable("XDG_CACHE_HOME")
                .or(() -> variable("LOCALAPPDATA"))
                .orElseGet(() -> variable("HOME")
                        .orElseGet(() -> Path.of(System.getProperty("user.home")))
                        .resolve(".cache"))
                .resolve("nibblit"));
    }

    private static Optional<Path> variable(String name) {
        String value = System.getenv(name);
        return value == null || value.isEmpty() ? Optional.empty() : Optional.of(Path.of(value));
    }

    CompiledRom compile(RomSource rom) {
        Map<String, String> sources = rom.readSources();
        Path slot = folder.resolve(Math.floorMod(Objects.hash(rom.entry(), sources), SLOTS) + ".rom");
        return BuiltInRoms.compiled(rom.name())
                .filter(stored -> stored.isOf(rom, sources))
                .or(() -> read(slot).filter(stored -> stored.isOf(rom, sources)))
                .orElseGet(() -> write(slot, compiler().compile(rom, sources)));
    }

    /** Compiles for nothing, because the first compile takes a second and a reload has half of one. */
    public void warmUp(RomSource rom) {
        try {
            compiler().compile(rom, rom.readSources());
        } catch (Failure | UncheckedIOException reportedOnLoading) {
            // A compile that fails warms the compiler too.
        }
    }

    /** Returns the one compiler, which gets quicker with use. A cached ROM never loads it. */
    synchronized RomCompiler compiler() {
        if (compiler == null) {
            compiler = new RomCompiler();
        }
        return compiler;
    }

    private Optional<CompiledRom> read(Path slot) {
        try (InputStream in = Files.newInputStream(slot)) {
            return CompiledRom.read(in, build);
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private CompiledRom write(Path slot, CompiledRom compiled) {
        try {
            // No lock: what a reader finds half written, or two writers leave mixed, fails its CRC.
            Files.createDirectories(folder);
            compiled.write(Files.newOutputStream(slot), build);
        } catch (IOException readOnlyOrFull) {
            // The next run compiles again.
        }
        return compiled;
    }
}
