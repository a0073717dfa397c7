package nibblit.rom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.cli.Commands;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RomWatchTest {
    @TempDir
    Path folder;

    private Commands commands;

    @BeforeEach
    void writeRom() throws IOException {
        commands = new Commands(folder);
        commands.write("counter/Counter.java", "");
        commands.write("counter/count.txt", "3");
    }

    private RomSource counter() {
        return RomSource.ofFolder(folder.resolve("counter"));
    }

    @Test
    void whatAnotherWindowSavesIsNoReasonToReload() throws IOException {
        RomWatch one = new RomWatch(counter());
        one.files().read("count.txt");
        new RomWatch(counter()).files().write("count.txt", new byte[] {'4', '4'});
        assertFalse(IntStream.range(0, 10).anyMatch(poll -> one.wasSaved()));
        commands.write("counter/count.txt", "1234");
        assertEquals(List.of(false, true), List.of(one.wasSaved(), one.wasSaved()));
    }
}
