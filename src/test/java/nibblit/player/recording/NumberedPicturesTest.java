package nibblit.player.recording;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nibblit.Expect;
import nibblit.cli.Commands;
import nibblit.file.Picture;
import nibblit.raster.Mode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberedPicturesTest {
    @TempDir
    Path folder;

    private Commands commands;

    @BeforeEach
    void writeRom() throws IOException {
        commands = new Commands(folder);
        commands.rom("""
                for (int frame = 1; frame <= 12; frame++) {
                    if (m.input().pressed(Key.X)) m.image("art10.png");
                    m.screen().clear(frame);
                    m.present();
                }""");
    }

    private String written() {
        return Stream.of(folder.toFile().list())
                .filter(name -> !name.matches(".*\\.(java|txt)"))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f%04d.png --frames 2                 | f0001.png f0002.png
            f%d.PNG --from-frame 9 --frames 2    | f10.PNG f9.PNG
            %3d$1.png --from-frame 11            | 011$1.png 012$1.png
            100%.png --frames 2                  | 100%.png
            """)
    void eachFrameGoesByItsOwnNumber(String options, String names) {
        commands.run(0, "record @ -o @" + options);
        assertEquals(names, written());
    }

    @Test
    void eachFileShowsItsFrameAndSoDoesAGifThatStartsLate() {
        String said = commands.run(0, "record @ -o @f%d.png -o @a.gif --from-frame 10 --scale 2");
        Expect.contains(said, "f10.png to", "f12.png", "ended after frame 12");
        for (int frame = 10; frame <= 12; frame++) {
            Picture picture = Picture.read(folder.resolve("f" + frame + ".png"));
            assertEquals(Mode.SCREEN_7.palette().rgb(frame), picture.argb(639, 399) & 0xffffff);
        }
        assertEquals(
                Mode.SCREEN_7.palette().rgb(10),
                Picture.read(folder.resolve("a.gif")).argb(0, 0) & 0xffffff);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f%d.gif                                  | must end in .png
            f%d.png --from-frame 13                  | never reaches frame 13
            f%d.png --input @keys.txt                | art10.png
            f%d.png --input @keys.txt --from-frame 8 | past the input's end at frame 7
            none/f%d.png                             | no folder
            """)
    void aFailureLeavesNoFrame(String options, String message) throws IOException {
        commands.write("keys.txt", "5 press x\n7 end");
        Expect.contains(commands.run(1, "record @ -o @" + options), message);
        assertEquals("", written());
    }

    @Test
    void noNumberReplacesTheRomsArt() throws IOException {
        Files.writeString(folder.resolve("art10.png"), "art");
        Expect.contains(commands.run(1, "record @ -o @art%d.png"), "art10.png", "Choose another name");
        assertEquals("art10.png", written());
        commands.run(0, "record @ -o @art%d.png --frames 9");
        assertEquals("art", commands.read("art10.png"));
    }
}
