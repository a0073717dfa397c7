package nibblit.machine;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;

/** A ROM's files as a machine uses them: whatever fails is a {@link FileException} with the file's name. */
record Assets(RomFiles files) {
    boolean has(String name) {
        try {
            files.read(name);
            return true;
        } catch (NoSuchFileException missing) {
            return false;
        } catch (IOException failure) {
            throw new FileException(name, failure);
        }
    }

    byte[] bytes(String name) {
        try {
            return files.read(name);
        } catch (IOException failure) {
            throw new FileException(name, failure);
        }
    }

    void save(String name, byte[] bytes) {
        try {
            files.write(name, bytes);
        } catch (IOException failure) {
            throw new FileException(name, failure);
        }
    }

    FileContent file(String name) {
        return new FileContent(name, bytes(name));
    }
}
