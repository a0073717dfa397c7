package nibblit.rom;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nibblit.resource.Resources;

/**
 * The ROMs that come with Nibblit. They are in the jar, with their classes; the launcher points the property
 * {@code nibblit.roms} at the checkout's own, so that an edit there shows at once.
 */
public final class BuiltInRoms {
    private static final String BUILD = "built-in";

    private BuiltInRoms() {}

    /** The build's step that compiles the ROMs in the folder {@code args[0]} into the folder {@code args[1]}. */
    public static void main(String[] args) throws IOException {
        RomCompiler compiler = new RomCompiler();
        Path into = Files.createDirectories(Path.of(args[1]));
        for (RomSource rom : in(Path.of(args[0]))) {
            try (OutputStream out = Files.newOutputStream(into.resolve(rom.name()))) {
                compiler.compile(rom, rom.readSources()).write(out, BUILD);
            } catch (Failure failure) {
                // A ROM in mid-edit must not keep the command itself from being built.
                System.err.println(failure.getMessage());
            }
        }
    }

    public static List<RomSource> all() {
        String checkout = System.getProperty("nibblit.roms");
        if (checkout != null) {
            return in(Path.of(checkout));
        }
        return Files.isRegularFile(OwnJar.path()) ? in(JarContents.FILES.getPath("/nibblit/rom/built-in")) : List.of();
    }

    /** Opened when first needed, and by its path, since a folder named "Games!" would break its address. */
    private static final class JarContents {
        static final FileSystem FILES = open();

        private static FileSystem open() {
            try {
                return FileSystems.newFileSystem(OwnJar.path());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static List<RomSource> in(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(Files::isDirectory)
                    .sorted()
                    .map(RomSource::ofFolder)
                    .filter(rom -> !rom.sourceNames().isEmpty())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns what the build made of the built-in ROM of this name, whose source may have changed since. */
    public static Optional<CompiledRom> compiled(String name) {
        try {
            return CompiledRom.read(
                    new ByteArrayInputStream(Resources.read(BuiltInRoms.class, "compiled/" + name)), BUILD);
        } catch (IOException absent) {
            return Optional.empty();
        }
    }
}
