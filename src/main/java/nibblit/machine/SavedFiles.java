package nibblit.machine;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Files that cannot be changed, under a folder in the working directory that takes what the ROM saves. */
final class SavedFiles implements RomFiles {
    private final RomFiles original;
    private final RomFiles saves;

    SavedFiles(RomFiles original, String romName) {
        this.original = original;
        saves = new FolderFiles(Path.of(romName + "-saves"));
    }

    @Override
    public byte[] read(String name) throws IOException {
        try {
            return saves.read(name);
        } catch (NoSuchFileException neverSaved) {
            return original.read(name);
        }
    }

    @Override
    public void write(String name, byte[] bytes) throws IOException {
        saves.write(name, bytes);
    }
}
