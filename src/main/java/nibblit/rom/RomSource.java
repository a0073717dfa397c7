package nibblit.rom;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nibblit.disk.FolderFiles;
import nibblit.disk.SavedFiles;
import nibblit.file.store.WholeFile;
import nibblit.machine.RomFiles;
import nibblit.player.input.InputScript;
import org.jspecify.annotations.Nullable;

/**
 * Where a ROM is: a whole folder, on disk or in the jar, or one source file that may use others beside it.
 *
 * @param entry the name of that one file, or null for a whole folder
 */
public record RomSource(String name, Path folder, @Nullable String entry) {
    static final int MAX_FILES = 10_000;
    public static final String SAVES = "nibblit-saves";
    private static final Set<String> BUILD_FOLDERS = Set.of("target", "out", "build", "bin");
    private static final Pattern FIRST_SENTENCE = Pattern.compile("(?ms)^/\\*\\*(.*?)(?:(?<=[.!?])\\s|<p>|\\*/)");

    /** Finds what the user named. Their own folder wins over a built-in ROM of the same name. */
    public static RomSource find(String argument) {
        Path path = Path.of(argument);
        if (Files.isRegularFile(path) && isSource(argument)) {
            return ofFile(path);
        }
        if (Files.isDirectory(path) && !ofFolder(path).sourceNames().isEmpty()) {
            return ofFolder(path);
        }
        List<RomSource> builtIn = BuiltInRoms.all();
        for (RomSource rom : builtIn) {
            if (rom.name.equalsIgnoreCase(argument)) {
                return rom;
            }
        }
        if (Files.isRegularFile(Path.of(argument + ".java"))) {
            return ofFile(Path.of(argument + ".java"));
        } else if (Files.isDirectory(path)) {
            throw new Failure(argument + " has no .java file in it. `nibblit new NAME` makes a ROM.");
        } else if (Files.exists(path)) {
            throw new Failure(argument + " is not a ROM: name a .java file or the folder that holds it.");
        }
        throw new Failure("There is no ROM, folder or file named " + argument + ". The built-in ROMs are "
                + String.join(", ", builtIn.stream().map(RomSource::name).toList()) + ".");
    }

    public static RomSource builtIn(String name) {
        return BuiltInRoms.all().stream()
                .filter(rom -> rom.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new Failure("There is no built-in ROM named " + name + ". `nibblit list` names them all."));
    }

    /** Returns the ROM's files, with its saves in a folder of their own among them. */
    public SavedFiles files() {
        RomFiles files = FolderFiles.of(folder);
        return files instanceof SavedFiles inJar ? inJar : new SavedFiles(files, FolderFiles.of(folder.resolve(SAVES)));
    }

    /** Returns the input that shows the ROM off, from its {@code demo.txt}. */
    public InputScript demo() {
        Path file = folder.resolve("demo.txt");
        return Files.exists(file) ? InputScript.read(WholeFile.read(file)) : new InputScript();
    }

    public static RomSource ofFolder(Path folder) {
        Path name = folder.toAbsolutePath().normalize().getFileName();
        return new RomSource(name == null ? "rom" : name.toString(), folder, null);
    }

    private static RomSource ofFile(Path file) {
        String entry = file.getFileName().toString();
        return new RomSource(entry.substring(0, entry.lastIndexOf('.')), file.resolveSibling(""), entry);
    }

    public static boolean isSource(String fileName) {
        return fileName.endsWith(".java");
    }

    /** Tells whether a class or folder has the ROM's name, as StarField has that of star-field. */
    public boolean isNamedLike(String other) {
        return letters(other).equalsIgnoreCase(letters(name));
    }

    private static String letters(String text) {
        return text.replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** Returns the files down to a depth, named from the folder with slashes, but for hidden ones. */
    public List<String> fileNames(int depth) {
        List<String> names = new ArrayList<>();
        Path root = folder.toAbsolutePath();
        try {
            Files.walkFileTree(root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
                    boolean skipped = !path.equals(root) && isHidden(path);
                    return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && !isHidden(path)) {
                        names.add(listedName(path));
                    }
                    if (names.size() > MAX_FILES) {
                        throw new Failure(root.normalize() + " has over " + MAX_FILES
                                + " files, too many for one ROM. Give the ROM a folder of its own.");
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path path, IOException cause) throws IOException {
                    // Editors make and remove files while they save.
                    return path.equals(root) ? super.visitFileFailed(path, cause) : FileVisitResult.CONTINUE;
                }

                private String listedName(Path path) {
                    return root.relativize(path).toString().replace('\\', '/');
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        names.sort(null);
        return names;
    }

    private static boolean isHidden(Path path) {
        return path.getFileName().toString().startsWith(".");
    }

    List<String> sourceNames() {
        return fileNames(entry == null ? Integer.MAX_VALUE : 1).stream()
                .filter(file -> isSource(file) && !BUILD_FOLDERS.contains(file.replaceFirst("/.*", "")))
                .filter(file -> !file.startsWith(SAVES + "/"))
                .toList();
    }

    /** Returns the text of each source file that the ROM may use, by name. */
    public NavigableMap<String, String> readSources() {
        NavigableMap<String, String> sources = new TreeMap<>();
        for (String file : sourceNames()) {
            try {
                String text = Files.readString(folder.resolve(file));
                sources.put(file, text.startsWith("\uFEFF") ? text.substring(1) : text);
            } catch (IOException e) {
                if (entry != null && !entry.equals(file)) {
                    continue; // A neighbour, which may have nothing to do with this ROM.
                }
                throw new Failure(
                        e instanceof CharacterCodingException
                                ? locate(file) + " is not UTF-8 text. Save it again with that encoding."
                                : Failure.describe(e));
            }
        }
        return sources;
    }

    /** Returns what the ROM would call a file or folder, with links followed, unless it is missing or lies outside. */
    public Optional<String> nameOf(Path file) {
        try {
            Path root = folder.toRealPath();
            return Optional.of(file.toRealPath())
                    .filter(real -> real.startsWith(root))
                    .map(real -> root.relativize(real).toString().replace('\\', '/'));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    /** As {@link #nameOf}, but a link goes by its own name. */
    public Optional<String> ownNameOf(Path file) {
        return nameOf(file.toAbsolutePath().resolveSibling(""))
                .map(parent -> (parent.isEmpty() ? "" : parent + "/") + file.getFileName());
    }

    public boolean has(String file) {
        try {
            return Files.isRegularFile(folder.resolve(file));
        } catch (InvalidPathException noName) {
            return false;
        }
    }

    /** Returns a file's path as the user would type it. */
    public String locate(String file) {
        return folder.resolve(file).normalize().toString();
    }

    /** Returns the first sentence of the Javadoc in the file that is named after the ROM, or else in the first file. */
    public String description() {
        NavigableMap<String, String> sources = readSources();
        String text = sources.keySet().stream()
                .filter(file -> isNamedLike(file.replace(".java", "")))
                .findFirst()
                .or(() -> sources.keySet().stream().findFirst())
                .map(sources::get)
                .orElse("");
        Matcher sentence = FIRST_SENTENCE.matcher(text);
        if (!sentence.find()) {
            return "";
        }
        return sentence.group(1)
                .replaceAll("\\s*\\R\\s*\\*?\\s*", " ")
                .replaceAll("\\{@\\w+ ([^}]*)}", "$1")
                .strip();
    }
}
