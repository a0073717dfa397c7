package nibblit.machine;

import java.io.IOException;
import nibblit.disk.ResourceFiles;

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

    /**
     * Returns the resources in a class's package and below it. They save in the user's data folder, and the saves are
     * found wherever the program is moved.
     *
     * @param gameId a folder's name that no other game has, such as {@code org.example.rocks}
     */
    static RomFiles resources(Class<?> rom, String gameId) {
        return ResourceFiles.of(rom, gameId);
    }
}
