package nibblit.pack;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.Renaming;
import nibblit.file.store.ScratchFolder;
import nibblit.host.Platform;
import nibblit.pack.launch.Unpacker;
import nibblit.pack.launch.VectorModule;
import nibblit.rom.Failure;

/** Makes a folder that runs with no Java installed: the packed jar, a launcher, and the parts of this JDK that it uses. */
public final class PackedApp {
    private static final String JAR = "game.jar";
    private static final boolean MAC = Platform.current() == Platform.MAC;
    private static final boolean WINDOWS = Platform.current() == Platform.WINDOWS;

    private PackedApp() {}

    /** Returns the name of an app's folder, which on a Mac must end in {@code .app}. */
    public static Path folderFor(Path wanted) {
        return MAC && !wanted.toString().endsWith(".app") ? Path.of(wanted + ".app") : wanted;
    }

    /** Returns such a name that nothing has yet, with a number if need be. */
    public static Path freshFolder(String name) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folderFor(Path.of(number == 1 ? name : name + "-" + number)))
                .filter(folder -> !Files.exists(folder, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    /** Throws if an app cannot be made there. A folder may hold anything, so none is ever replaced. */
    public static void requirePossible(Path folder) {
        tool("jpackage");
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new Failure(
                    folder + " exists already, and an app replaces nothing. Delete it, or choose another name.");
        }
    }

    /** Writes the app, and returns the file that starts it. */
    public static Path write(Edition edition, Path folder) {
        // The name becomes that of files, and goes into the launcher's settings and a Mac's XML.
        String name = edition.name().replaceAll("[^\\p{L}\\p{N}_-]+", "_").replaceFirst("^-", "_");
        try (ScratchFolder scratch = ScratchFolder.beside(folder)) {
            Path input = Files.createDirectory(scratch.resolve("input"));
            AtomicFile.write(input.resolve(JAR), new PackedJar(edition, GamepadLibrary.THIS_SYSTEM));
            List<String> options = new ArrayList<>(List.of("--type", "app-image", "--name", name, "--main-jar", JAR));
            options.addAll(List.of(
                    "--input",
                    input.toString(),
                    "--dest",
                    scratch.resolve("made").toString()));
            options.addAll(List.of("--add-modules", String.join(",", modulesOf(input.resolve(JAR), scratch))));
            options.addAll(List.of("--jlink-options", linkOptions()));
            options.addAll(List.of("--java-options", "--add-exports=" + VectorModule.EXPORT + "=ALL-UNNAMED"));
            options.addAll(List.of("--java-options", "--enable-native-access=ALL-UNNAMED"));
            for (Picture icon : edition.icon().stream().toList()) {
                options.addAll(List.of("--icon", writeIcon(icon, scratch).toString()));
            }
            run("jpackage", options);
            Renaming.move(scratch.resolve("made").resolve(MAC ? name + ".app" : name), folder);
        } catch (IOException failure) {
            throw new FileException("Cannot write " + folder, failure);
        }
        return MAC ? folder : folder.resolve(WINDOWS ? name + ".exe" : "bin/" + name);
    }

    private static Set<String> modulesOf(Path jar, ScratchFolder scratch) throws IOException {
        Path inner = scratch.resolve(Unpacker.CLASSES);
        try (ZipFile outer = new ZipFile(jar.toFile())) {
            Files.copy(outer.getInputStream(outer.getEntry(Unpacker.CLASSES)), inner);
        }
        String found = run(
                "jdeps",
                List.of(
                        "--print-module-deps",
                        "--multi-release",
                        "base",
                        "--ignore-missing-deps",
                        jar.toString(),
                        inner.toString()));
        Set<String> modules =
                new TreeSet<>(List.of(found.strip().replaceFirst("(?s).*\n", "").split(",")));
        modules.add("jdk.incubator.vector");
        return modules;
    }

    /** The usual {@code --strip-debug} would need objcopy on Linux. */
    private static String linkOptions() {
        return "--strip-native-commands --strip-java-debug-attributes --no-man-pages --no-header-files"
                + " --exclude-files=**splashscreen.* --compress="
                + (Runtime.version().feature() >= 21 ? "zip-6" : "2");
    }

    private static Path writeIcon(Picture icon, ScratchFolder scratch) throws IOException {
        if (MAC) {
            return Files.write(scratch.resolve("icon.icns"), IconFile.icns(icon));
        }
        return WINDOWS
                ? Files.write(scratch.resolve("icon.ico"), IconFile.ico(icon))
                : Files.write(scratch.resolve("icon.png"), IconFile.png(icon));
    }

    private static String run(String name, List<String> options) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        if (tool(name).run(out, out, options.toArray(String[]::new)) != 0) {
            throw new Failure("Nothing was written, because " + name + " failed. It said:\n"
                    + said.toString().strip());
        }
        return said.toString();
    }

    private static ToolProvider tool(String name) {
        return ToolProvider.findFirst(name)
                .orElseThrow(() -> new Failure("An app is made by " + name + ", and the Java in "
                        + System.getProperty("java.home") + " has none. Install a whole JDK, version 17 or later."));
    }
}
