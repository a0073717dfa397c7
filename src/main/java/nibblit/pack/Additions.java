package nibblit.pack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import nibblit.rom.Failure;
import nibblit.rom.RomSource;

/** The files that {@code pack --with} asks for. */
public final class Additions {
    final Set<String> byName = new HashSet<>();

    /** Those in a folder or under a {@code *}, among which the author may have overlooked a save. */
    final Set<String> inBulk = new HashSet<>();

    private final RomSource source;

    /** Each argument counts from the ROM's folder or, if it is not there, from the working directory. */
    public Additions(RomSource source, List<String> arguments) {
        this.source = source;
        arguments.forEach(this::add);
    }

    private void add(String argument) {
        if (argument.contains("*")) {
            NamePattern pattern = NamePattern.of(argument.replace("*", NamePattern.ANY_TEXT));
            addMatching(argument, pattern.toRegex(false).asMatchPredicate());
            return;
        }
        Path inFolder = source.folder().resolve(argument);
        Path path = Files.exists(inFolder) ? inFolder : Path.of(argument);
        if (!Files.exists(path)) {
            throw new Failure("--with " + argument + ": no such file in "
                    + source.folder().toAbsolutePath().normalize());
        }
        String target = source.nameOf(path).orElseThrow(() -> new Failure(LeftOut.OUTSIDE.explain(argument)));
        if (Files.isDirectory(path)) {
            addMatching(argument, file -> target.isEmpty() || file.startsWith(target + "/"));
            return;
        }
        String file = source.ownNameOf(path).orElse(target);
        Release.barred(source, file).ifPresent(why -> {
            throw new Failure(why.explain(argument));
        });
        byName.add(file);
    }

    private void addMatching(String argument, Predicate<String> wanted) {
        List<String> files =
                source.fileNames(Integer.MAX_VALUE).stream().filter(wanted).toList();
        if (files.isEmpty()) {
            throw new Failure("--with " + argument + ": no file in the ROM's folder matches");
        }
        inBulk.addAll(files);
    }
}
