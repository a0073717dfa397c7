package nibblit.machine;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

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

    /** Returns the files in a folder and below it. A folder in a jar saves to NAME-saves in the working directory. */
    static RomFiles folder(Path folder) {
        return folder.getFileSystem().equals(FileSystems.getDefault())
                ? new FolderFiles(folder)
                : new SavedFiles(new JarFiles(folder), String.valueOf(folder.getFileName()));
    }

    /** Returns the resources in a class's package and below it. They save to CLASS-saves in the working directory. */
    static RomFiles resources(Class<?> rom) {
        RomFiles resources = name -> {
            String path = String.join("/", FolderFiles.parts(name));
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
        return new SavedFiles(resources, rom.getName().replaceAll(".*\\.|\\$.*", ""));
    }
}
