package nibblit.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nibblit.disk.SavedFiles;
import nibblit.machine.RomFiles;
import nibblit.machine.host.RomFileName;
import nibblit.pack.Additions;
import nibblit.pack.Release;
import nibblit.pack.RomNames;
import nibblit.rom.Failure;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;

/** Keeps a command's output from replacing a ROM's source or art. */
final class OutputGuard {
    /** How far above a file the source of another ROM is looked for. */
    private static final int FOLDERS_UP = 3;

    private OutputGuard() {}

    /** Refuses an output that the ROM may load, by the rule of a {@link Release}, or that another ROM names. */
    static void check(List<Path> outputs, RomLoader rom) {
        Predicate<String> mayLoad = null;
        for (Path output : outputs) {
            checkAgainstSources(output);
            List<String> names = Stream.concat(
                            rom.source.nameOf(output).stream(), rom.source.ownNameOf(output).stream())
                    .toList();
            if (Files.isRegularFile(output) && !names.isEmpty()) {
                mayLoad = mayLoad == null ? filesOf(rom) : mayLoad;
                if (names.stream().anyMatch(mayLoad)) {
                    throw refusal(output, "is a file that " + rom.source.name() + " may load");
                }
            }
        }
    }

    private static Predicate<String> filesOf(RomLoader rom) {
        RomNames names = new RomNames(rom.compiled);
        try {
            return new Release(rom.source, names, new Additions(rom.source, List.of()), Set.of())::mayLoad;
        } catch (Failure tooManyFiles) {
            return file -> !names.named(file).open();
        }
    }

    /** Refuses what can be told without compiling: a source file, and a file whose name stands in one nearby. */
    static void checkAgainstSources(Path output) {
        Path file = Files.isRegularFile(output) ? real(output) : output;
        if (RomSource.isSource(file.toString().toLowerCase(Locale.ROOT))) {
            throw new Failure(output + " is Java source, which no command writes. Choose another name.");
        }
        Path folder = Files.isRegularFile(file) ? file.getParent() : null;
        for (int up = 0; up < FOLDERS_UP && folder != null; up++, folder = folder.getParent()) {
            romThatSays(inSource(folder.relativize(file).toString().replace('\\', '/')), folder)
                    .ifPresent(source -> {
                        throw refusal(output, "is a file that " + source + " names");
                    });
        }
    }

    /** Finds {@code "room1.png"}, and also {@code "room" + i + ".png"} and {@code "room%d.png"}. */
    private static Pattern inSource(String name) {
        return Pattern.compile(Pattern.quote('"' + name + '"')
                .replaceAll("\\d+", "\\\\E(?:$0|%\\\\d*d|\" *\\\\+[^\"\n]+\\\\+ *\")\\\\Q"));
    }

    private static Optional<String> romThatSays(Pattern quoted, Path folder) {
        try {
            return new RomSource("", folder, "")
                    .readSources().entrySet().stream()
                            .filter(source -> quoted.matcher(source.getValue()).find()
                                    && source.getValue().contains("nibblit."))
                            .map(source -> source.getKey())
                            .findFirst();
        } catch (Failure | UncheckedIOException unreadable) {
            return Optional.empty();
        }
    }

    /** Returns a ROM's files, such that reading an output stops it. That catches a name which the code disguises. */
    static RomFiles watching(RomSource source, List<Path> outputs) {
        SavedFiles files = source.files();
        List<Path> existing = outputs.stream().filter(Files::isRegularFile).toList();
        RomFiles originals = name -> {
            byte[] bytes = files.originals().read(name);
            Path file = source.folder().resolve(RomFileName.plain(name));
            for (Path output : existing) {
                if (Files.exists(file) && Files.isSameFile(file, output)) {
                    throw refusal(output, "is a file that it loads");
                }
            }
            return bytes;
        };
        return new SavedFiles(originals, files.saves());
    }

    static Failure refusal(Path output, String why) {
        return new Failure(output + " " + why + ", so it was not replaced. Choose another name, or delete it first.");
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
