package nibblit.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.TestFiles;
import nibblit.file.Picture;
import nibblit.file.PngWriter;
import nibblit.file.codec.GifEncoder;
import nibblit.file.codec.PictureFrames;
import nibblit.file.store.GifWriter;
import nibblit.file.store.WholeFile;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @TempDir
    Path folder;

    private String run(int status, String line) {
        return new Commands(folder).run(status, line);
    }

    private void rom(String body) throws IOException {
        new Commands(folder).rom(body);
    }

    @Test
    void listNamesEachRomFirst() {
        assertEquals(
                GalleryTest.names().toList(),
                run(0, "list")
                        .lines()
                        .map(line -> line.replaceFirst(" +\\S.*", ""))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"star-field", "3d", "sprite-sheet", "math", "été"})
    void newMakesARomThatRunsAndNeverOverwrites(String name) throws IOException {
        assumeTrue(
                Charset.forName(System.getProperty("sun.jnu.encoding"))
                        .newEncoder()
                        .canEncode(name),
                "the locale has no accents");
        run(0, "new @" + name);
        run(0, "record @" + name + " --frames 3 -o @a.png");
        assertEquals(320, Picture.read(folder.resolve("a.png")).width());
        Files.writeString(folder.resolve(name + "/sprites.png"), "mine");
        Expect.contains(run(1, "new @" + name), "exists already");
        assertEquals("mine", Files.readString(folder.resolve(name + "/sprites.png")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int x = y;|Demo.java:4: cannot find symbol",
                "m.image(\"gone.png\");|gone.png: no such file",
                "m.image(\"Demo.java\");|Demo.java: it is not a PNG",
                "int x = 1 / (int) (m.frame() - 1);|at Demo.run(Demo.java:4)",
                "run(m);|StackOverflowError",
                "m.screen(nibblit.raster.Mode.of(0, -5, 4));|0x-5",
                "new nibblit.raster.Surface(99999, 99999);|1 to 16384"
            })
    void aFaultyRomGetsAShortMessageAndHarmsNoFile(String body, String message) throws IOException {
        rom(body);
        Files.writeString(folder.resolve("old.gif"), "old");
        String printed = run(1, "record @Demo.java -o @old.gif");
        Expect.contains(printed, message);
        assertFalse(printed.contains("at nibblit.") || printed.lines().count() > 8, printed);
        assertEquals("old", Files.readString(folder.resolve("old.gif")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|record nothing|The built-in ROMs are",
                "1|record walk --frames 0|--frames 0",
                "1|record walk --scale 9999 -o @a.png --frames 1|too large",
                "1|record walk -o @a.avi|.gif",
                "1|pack walk -o @a.exe|.jar, .html or .zip",
                "1|pack walk --app -o @a.jar|an app is a folder",
                "1|record walk -o @no/a.gif|no folder",
                "1|inspect exercises --frame 2 -o @a.html|never reaches frame 2",
                "1|convert @none.png @a.png|no such file",
                "1|convert roms/walk/hero.png @a.bsv|--mode",
                "1|convert roms/walk/hero.png @a.png --palette amiga|built-in ones",
                "2|record|ROM",
                "2|record walk --frames many|not a whole number",
                "2|dance|Unmatched"
            })
    void mistakesSetTheExitStatus(int status, String line, String message) {
        Expect.contains(run(status, line), message);
        assertEquals(0, folder.toFile().list().length);
    }

    @Test
    void systemExitEndsOnlyTheRom() throws IOException {
        rom("m.present(); m.screen().clear(15); System.exit(0);");
        Expect.contains(run(0, "record @Demo.java -o @a.png"), "ended after frame 2");
        assertEquals(-1, Picture.read(folder.resolve("a.png")).argb(0, 0));
    }

    @Test
    void convertNeverOverwritesFramesThatItDrops() throws IOException {
        Files.copy(TestFiles.resource("file/animated.png"), folder.resolve("a.png"));
        Expect.contains(run(1, "convert @a.png @a.png"), "animated PNG");
        Expect.contains(run(0, "convert @a.png @b.png"), "only the first frame");
        assertEquals(-1, Files.mismatch(TestFiles.resource("file/animated.png"), folder.resolve("a.png")));
    }

    @ParameterizedTest
    @CsvSource({
        "111/121/111, --palette ega, fff/f.f/fff, became transparent",
        "111/121/111, --palette pico-8 --dither, fff/f.f/fff, became transparent",
        "111/121/111, --palette ega --key none, .../.../..., ''",
        "222/212/222, --palette ega, .../.../..., --key ff00ff",
        "222/212/222, --palette ega --key #FF00FF, .../.f./..., ''",
        "222/212/222, --key 0x0000aa, fff/f.f/fff, ''"
    })
    void convertKeepsAKeyThatThePaletteLacks(String art, String options, String mask, String note) {
        Palette colours = Palette.of(0, Picture.MAGENTA, 0x0000aa);
        PngWriter.write(Picture.of(Surface.parse(art.split("/", -1)), colours), folder.resolve("a.png"));
        Expect.contains(run(0, "convert @a.png @a.png " + options), note);
        Expect.samePixels(
                Surface.parse(mask.split("/", -1)),
                Picture.read(folder.resolve("a.png"))
                        .keyed()
                        .toSprite(Palette.EGA)
                        .mask());
    }

    @ParameterizedTest
    @ValueSource(ints = {GifEncoder.FOREVER, 0, 3, 65_535})
    void convertKeepsHowOftenAGifPlays(int repeats) {
        try (GifWriter gif = new GifWriter(folder.resolve("a.gif"), 1)) {
            gif.setRepeats(repeats);
            gif.add(Surface.parse("12"), Palette.EGA, 1);
            gif.add(Surface.parse("21"), Palette.EGA, 1);
            gif.finish();
        }
        run(0, "convert @a.gif @b.gif");
        assertEquals(repeats, PictureFrames.repeats(WholeFile.read(folder.resolve("b.gif"))));
    }

    @Test
    void convertDoubtsAModeThatLeavesMostOfABsaveUnread() {
        run(0, "convert roms/walk/town.png @a.bsv --mode 7");
        assertEquals("", run(0, "convert @a.bsv @a.png --mode 7"));
        Expect.contains(run(0, "convert @a.bsv @a.png --mode 13"), "only 8004 of its 32004 bytes");
        Expect.contains(run(1, "convert @a.bsv @a.bsv --mode 13"), "Give OUT another name");
    }

    @Test
    void recordWritesSoundBesideThePicture() throws IOException, UnsupportedAudioFileException {
        rom("m.beeper().sound(441, 1); while (m.running()) m.present();");
        run(0, "record @Demo.java --frames 60 -o @a.wav -o @a.png --scale 2");
        assertEquals(640, Picture.read(folder.resolve("a.png")).width());
        try (AudioInputStream sound =
                AudioSystem.getAudioInputStream(folder.resolve("a.wav").toFile())) {
            ShortBuffer samples = ByteBuffer.wrap(sound.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            assertTrue(sound.getFormat().matches(new AudioFormat(44_100, 16, 2, true, false)));
            assertEquals(2 * 44_100, samples.limit());
            assertEquals(
                    441,
                    (double) IntStream.range(1, 44_100)
                            .filter(at -> samples.get(2 * at - 2) < 0 && samples.get(2 * at) >= 0)
                            .count(),
                    2);
        }
    }

    @Test
    void convertChangesOnlyTheFormat() throws IOException {
        for (String trap : List.of("key.iff", "four-planes.pcx", "grey-key.png")) {
            Picture original = Picture.read(TestFiles.resource("file/traps/" + trap));
            Files.copy(
                    TestFiles.resource("file/traps/" + trap),
                    folder.resolve("a.gif"),
                    StandardCopyOption.REPLACE_EXISTING);
            run(0, "convert @a.gif @a.gif");
            run(0, "convert @a.gif @a.PNG");
            Picture converted = Picture.read(folder.resolve("a.PNG"));
            assertArrayEquals(Headless.rgb(original), Headless.rgb(converted));
            assertEquals(
                    original.palette(256).resized(8), converted.palette(256).resized(8));
        }
        run(0, "convert roms/walk/town.png @town.bsv --mode 7");
        run(0, "convert @town.bsv @town.png --mode 7");
        assertArrayEquals(
                Headless.rgb(Picture.read(Path.of("roms/walk/town.png"))),
                Headless.rgb(Picture.read(folder.resolve("town.png"))));
        run(0, "convert @town.png @town.png --palette pico-8 --dither ordered");
        assertEquals(Palette.PICO_8, Picture.read(folder.resolve("town.png")).palette(16));
    }
}
