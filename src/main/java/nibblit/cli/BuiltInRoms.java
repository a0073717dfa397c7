package nibblit.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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

    static List<RomSource> all() {
        String checkout = System.getProperty("nibblit.roms");
        if (checkout != null) {
            return in(Path.of(checkout));
        }
        URL inJar = BuiltInRoms.class.getResource("roms/");
        return inJar == null ? List.of() : in(open(URI.create(inJar.toString())));
    }

    private static Path open(URI inJar) {
        try {
            return FileSystems.newFileSystem(inJar, Map.of()).provider().getPath(inJar);
        } catch (FileSystemAlreadyExistsException open) {
            return Path.of(inJar);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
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
    static Optional<CompiledRom> compiled(String name) {
        try (InputStream in = BuiltInRoms.class.getResourceAsStream("compiled/" + name)) {
            return in == null ? Optional.empty() : CompiledRom.read(in, BUILD);
        } catch (IOException absent) {
            return Optional.empty();
        }
    }
}
