package nibblit.machine;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayDeque;
import java.util.Deque;
import nibblit.resource.Resources;

/**
 * The files beside a ROM's source, wherever they are now: in a folder or in a jar. So that a ROM which runs here also
 * runs once packed, and on any system, letter case always counts and a name cannot lead out of the ROM's folder.
 */
@FunctionalInterface
public interface RomFiles {
    /** Returns the bytes of a file, named from the ROM's folder. */
    byte[] read(String name) throws IOException;

    /** Writes a file whole or not at all, so that {@link #read} finds it. */
    default void write(String name, byte[] bytes) throws IOException {
        throw new IOException("this ROM's files cannot be written");
    }

    /** Returns the files in a folder and below it. A folder in a jar cannot be written, so it saves as resources do. */
    static RomFiles folder(Path folder) {
        if (folder.getFileSystem().equals(FileSystems.getDefault())) {
            return new FolderFiles(folder);
        }
        String name = String.valueOf(folder.getFileName());
        String jar = folder.toUri().toString().replaceFirst("!/[^!]*$", "");
        return SavedFiles.inUserFolder(new JarFiles(folder), name, UserFolder.idOf(name, jar));
    }

    /**
     * Returns the resources in a class's package and below it. They save in the user's data folder, where the game is
     * known by the name of the class and by the folder that holds its jar.
     */
    static RomFiles resources(Class<?> rom) {
        CodeSource source = rom.getProtectionDomain().getCodeSource();
        String location = source == null ? "" : String.valueOf(source.getLocation());
        return resources(rom, UserFolder.idOf(rom.getName().replaceFirst("\\$.*", ""), location));
    }

    /**
     * Returns resources whose saves are found wherever the program is moved.
     *
     * @param gameId a folder's name that no other game has, such as {@code org.example.rocks}
     */
    static RomFiles resources(Class<?> rom, String gameId) {
        return SavedFiles.inUserFolder(
                name -> Resources.read(rom, plainName(name)), rom.getName().replaceAll(".*\\.|\\$.*", ""), gameId);
    }

    /** Returns the one spelling of a name, with single slashes and no dots for folders, or throws if it leads out. */
    static String plainName(String name) throws IOException {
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
            throw new IOException("a ROM uses only files inside its own folder, which are the ones packed with it");
        }
        return String.join("/", parts);
    }
}
