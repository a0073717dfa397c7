package nibblit.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nibblit.Expect;
import nibblit.TestFiles;
import nibblit.file.store.WholeFile;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;
import nibblit.raster.Surface;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts from a ROM's folder and an input file in format version 1, in which the count stands at 3. */
class SavesTest {
    @TempDir
    Path folder;

    private Commands commands;

    @BeforeEach
    void copyRom() throws IOException {
        commands = new Commands(folder);
        for (String name : List.of("counter/Counter.java", "counter/count.txt", "input.txt")) {
            commands.write(name, Files.readString(TestFiles.resource("cli/version-1/" + name)));
        }
    }

    private RomSource counter() {
        return RomSource.ofFolder(folder.resolve("counter"));
    }

    private void expectShown(String text, String input) {
        InputScript script = InputScript.read(TestFiles.text("input", input));
        Surface expected = new Surface(320, 200);
        expected.text(text, 8, 8, 15);
        HeadlessRecorder recorder =
                new HeadlessRecorder(RomLoader.of(counter(), RomCache.ofUser()).cartridge());
        Expect.samePixels(
                expected,
                recorder.input(script)
                        .run(script.frames().orElse(1), frame -> {})
                        .toSurface());
    }

    @Test
    void aRunWithoutAWindowReadsSavesAndKeepsNone() throws IOException {
        Expect.contains(commands.run(0, "record @counter -o @a.gif"), "dropped: count.txt", "--keep-saves");
        commands.run(0, "record @counter -o @b.gif");
        assertEquals(-1, Files.mismatch(folder.resolve("a.gif"), folder.resolve("b.gif")));
        Expect.contains(commands.run(0, "inspect @counter -o @a.html"), "dropped: count.txt");
        try (Preview preview = new Preview(counter(), RomCache.ofUser())) {
            assertEquals(1, preview.next(true).orElseThrow().number());
        }
        assertEquals(List.of("Counter.java", "count.txt"), counter().fileNames(9));
        expectShown("3", "");
    }

    @Test
    void aSaveBesideTheSourceIsReadUntilTheRomSavesAnewAndIsNeverMoved() throws IOException {
        Expect.contains(commands.run(0, "record @counter --keep-saves -o @a.png"), "nibblit-saves: count.txt");
        commands.run(0, "record @counter --keep-saves -o @a.png");
        expectShown("5", "");
        assertEquals("5", commands.read("counter/nibblit-saves/count.txt"));
        assertEquals("3", commands.read("counter/count.txt"));
    }

    @Test
    void anInputFileOfVersionOneFindsThePresentSaves() throws IOException {
        commands.write("counter/nibblit-saves/count.txt", "8");
        expectShown("8 Hi", commands.read("input.txt"));
        assertEquals(
                commands.read("input.txt"),
                InputScript.read(WholeFile.read(folder.resolve("input.txt"))).toText());
    }

    @Test
    void anInputFileThatCarriesSavesFindsThoseAlone() throws IOException {
        commands.write("counter/nibblit-saves/count.txt", "8");
        expectShown("41", "save \"count.txt\" 3431");
        expectShown("3", "save \"other.txt\" 3431");
        expectShown("3", "saves none");
    }

    @Test
    void aSaveIsReadBackInTheSameRunAndCannotChangeTheSource() throws IOException {
        commands.rom("byte[] b = {7}; m.save(\"a/../Demo.java\", b); b[0] = 1; m.bytes(\"Demo.java\")[0] = 2;"
                + "if (m.bytes(\"./Demo.java\")[0] != 7) throw new IllegalStateException();");
        commands.run(0, "record @Demo.java -o @a.png");
        assertFalse(Files.exists(folder.resolve(RomSource.SAVES)));
        commands.run(0, "record @Demo.java --keep-saves -o @a.png");
        Expect.contains(commands.read("Demo.java"), "class Demo");
        assertFalse(RomSource.ofFolder(folder).readSources().containsKey("nibblit-saves/Demo.java"));
    }
}
