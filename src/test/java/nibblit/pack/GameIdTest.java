package nibblit.pack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import nibblit.cli.Commands;
import nibblit.rom.RomSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameIdTest {
    @TempDir
    Path folder;

    private Commands commands;

    @BeforeEach
    void writeRom() throws IOException {
        commands = new Commands(folder);
        commands.write("counter/Counter.java", "");
    }

    private RomSource counter() {
        return RomSource.ofFolder(folder.resolve("counter"));
    }

    @Test
    void aGameKeepsItsIdAndSharesItWithNoNamesake() throws IOException {
        String id = GameId.of(counter(), String.class, true);
        Path file = folder.resolve("counter").resolve(GameId.FILE);
        commands.write(
                "renamed/" + GameId.FILE,
                "\ufeff" + Files.readString(file).toUpperCase(Locale.ROOT).replace("\n", " \r\n\r\n"));
        assertEquals(id, GameId.of(RomSource.ofFolder(folder.resolve("renamed")), String.class, true));
        Files.delete(file);
        GameId.of(counter(), String.class, false);
        assertFalse(Files.exists(file));
        assertNotEquals(id, GameId.of(counter(), String.class, true));
    }
}
