package nibblit.disk;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class SavedFilesTest {
    @Test
    void aGameWhoseNameCannotBeAPathStillStarts() throws IOException {
        SavedFiles files = SavedFiles.inUserFolder(name -> new byte[] {7}, "no\0path", "never-saved");
        assertArrayEquals(new byte[] {7}, files.read("art.png"));
    }
}
