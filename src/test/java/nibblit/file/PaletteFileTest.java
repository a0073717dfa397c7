package nibblit.file;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import nibblit.Expect;
import nibblit.TestFiles;
import nibblit.raster.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PaletteFileTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "GIMP Palette\nName: Two\nColumns: 2\n#\n  0  16 255\tDeep blue\n171 205 239\n",
                "JASC-PAL\n0100\n2\n0 16 255\n171 205 239\n",
                "0010ff\nabcdef",
                "#0010ff\n#abcdef\n",
                "; paint.net Palette File\nFF0010ff\n80abcdef\n"
            })
    void textReadsTheSameHoweverItWasSaved(String text) {
        for (String saved : List.of(
                text,
                "\ufeff" + text.replace("\n", " \r\n"),
                "\n" + text.replace("\n", "\n\n"),
                text.toUpperCase(Locale.ROOT),
                text.toLowerCase(Locale.ROOT))) {
            assertEquals(Palette.of(0x0010ff, 0xabcdef), PaletteFile.read(TestFiles.text("two.pal", saved)));
        }
    }

    @Test
    void binaryTablesAreToldApart() {
        byte[] table = Arrays.copyOf(new byte[] {63, 32, 0}, 768);
        assertEquals(
                0xff8200, PaletteFile.read(new FileContent("six.pal", table)).rgb(0));
        assertEquals(
                0x3f2000, PaletteFile.read(new FileContent("dark.ACT", table)).rgb(0));
        assertEquals(
                Palette.of(0x3f2000),
                PaletteFile.read(new FileContent(
                        "one.act",
                        ByteBuffer.allocate(772).put(table).putChar((char) 1).array())));
        assertEquals(
                Palette.of(0x010203),
                PaletteFile.read(TestFiles.text("riff.pal", "RIFF\0\0\0\0PAL data\0\0\0\0\0\3\1\0\1\2\3\4")));
        assertEquals(
                96,
                PaletteFile.read(TestFiles.text("768-bytes.pal", "123456\r\n".repeat(96)))
                        .size());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "JASC-PAL/0100/2/1 2 3|promises 2",
                "GIMP Palette/1 2 256|line 2",
                "ffffff/#12345|line 2",
                "hello|line 1",
                "/|0 colours"
            })
    void mistakesAreNamed(String text, String message) {
        Expect.refusal(
                FileException.class,
                () -> PaletteFile.read(TestFiles.text("bad.txt", text.replace('/', '\n'))),
                "bad.txt",
                message);
    }
}
