package nibblit.disk;

import java.security.CodeSource;
import nibblit.machine.RomFiles;
import nibblit.machine.host.RomFileName;
import nibblit.resource.Resources;

/** A ROM's files as the resources in its class's package, with its saves in the user's data folder. */
public final class ResourceFiles {
    private ResourceFiles() {}

    /** The game is known by the name of the class and by the folder that holds its jar. */
    public static RomFiles of(Class<?> rom) {
        CodeSource source = rom.getProtectionDomain().getCodeSource();
        String location = source == null ? "" : String.valueOf(source.getLocation());
        return of(rom, UserFolder.idOf(rom.getName().replaceFirst("\\$.*", ""), location));
    }

    public static RomFiles of(Class<?> rom, String gameId) {
        return SavedFiles.inUserFolder(
                name -> Resources.read(rom, RomFileName.plain(name)),
                rom.getName().replaceAll(".*\\.|\\$.*", ""),
                gameId);
    }
}
