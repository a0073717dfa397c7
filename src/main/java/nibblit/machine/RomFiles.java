package nibblit.machine;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import nibblit.file.FileContent;

/**
 * The files beside a ROM's source, wherever they are now: in a folder or in a jar. So that a ROM which runs here also
 * runs once packed, and on any system, letter case always counts and a name cannot lead out of the ROM's folder.
 */
@FunctionalInterface
public interface RomFiles {
    /** Returns the bytes of a file, named from the ROM's folder. */
    byte[] read(String name) throws IOException;

    /** Returns the files in a folder and below it. */
    static RomFiles folder(Path folder) {
        return name -> {
            Path file = folder.toAbsolutePath().normalize();
            String missing = "no such file in " + file;
            for (String part : parts(name)) {
                List<String> alike = namesLike(part, file);
                if (!alike.contains(part)) {
                    String hint = alike.isEmpty() ? "" : "; there is " + alike.get(0) + ", and letter case counts";
                    throw new NoSuchFileException(name, null, missing + hint);
                }
                file = file.resolve(part);
            }
            return FileContent.readBytes(file);
        };
    }

    /** Returns the resources in a class's package and below it. */
    static RomFiles resources(Class<?> rom) {
        return name -> {
            String path = String.join("/", parts(name));
            try (InputStream in = rom.getResourceAsStream(path)) {
                if (in == null) {
                    String place = rom.getPackageName().isEmpty()
                            ? ""
                            : rom.getPackageName().replace('.', '/') + "/";
                    throw new NoSuchFileException(
                            name,
                            null,
                            "no such file beside " + rom.getName() + " (the resource /" + place + path + ")");
                }
                return in.readAllBytes();
            }
        };
    }

    private static Deque<String> parts(String name) throws IOException {
        Deque<String> parts = new ArrayDeque<>();
        boolean inside = !name.matches("(?s)([A-Za-z]:)?[/\\\\].*");
        for (String part : name.split("[/\\\\]", -1)) {
            if (part.equals("..")) {
                inside &= parts.pollLast() != null;
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        if (!inside || parts.isEmpty()) {
            throw new IOException("a ROM reads only files inside its own folder, which are the ones packed with it");
        }
        return parts;
    }

    private static List<String> namesLike(String name, Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name::equalsIgnoreCase)
                    .toList();
        }
    }
}
