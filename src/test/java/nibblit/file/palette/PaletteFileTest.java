package nibblit.file.palette;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import nibblit.Expect;
import nibblit.TestFiles;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.hex|ff8800 0010ff",
                "a.hex|#ff8800, #0010ff,",
                "a.hex|ff8800;0010ff",
                "a.hex|\"0xff8800\"\t\"0X0010FF\"",
                "a.hex|#ff8800 orange~#0010ff deep blue",
                "a.hex|#Colours~# 123456~ff8800 ; was ff8801~0010ff // not 123456",
                "a.hex|ff8800,255,136,0~0010ff,0,16,255",
                "a.hex|#ff8800ff~#0010ff",
                "a.hex|#ff8800ff~#0010ff80",
                "a.hex|ff8800ff~0010ffff",
                "a.hex|ffff8800~ff0010ff",
                "a.hex|0xffff8800~0x800010ff",
                "a.txt|#ff8800ff~#0010ffff",
                "a.txt|#ffff8800~#ff0010ff",
                "a.TXT|80ff8800~000010ff"
            })
    void everyHexColourIsTaken(String name, String text) {
        assertEquals(Palette.of(0xff8800, 0x0010ff), PaletteFile.read(TestFiles.text(name, text.replace('~', '\n'))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "000000~#f80 orange|line 2",
                "000000~#ff88O0|line 2",
                "000000~#ff880 orange|line 2",
                "000000, 00ff0|00ff0",
                "#ff0000 red, #00ff00 green|give each colour a line",
                "ff0000;red;00ff00;green|give each colour a line",
                "ff0000 ; 00ff00|a remark or another colour",
                "#ff0000 facade|a remark or another colour",
                "#000000~#ff88OO|line 2",
                "#000000~##ff8800|line 2",
                "ff8800 00gg00|a remark or another colour",
                "ff8800ff|AARRGGBB or RRGGBBAA",
                "#ff880080|AARRGGBB or RRGGBBAA"
            })
    void whatMayBeAColourIsNeverSkipped(String text, String message) {
        Expect.refusal(
                FileException.class,
                () -> PaletteFile.read(TestFiles.text("a.hex", text.replace('~', '\n'))),
                "a.hex",
                message);
    }

    @Test
    void theEncodingOfANameDoesNotMatter() {
        String gimp = "GIMP Palette\nName: Café\n# © me\n255 136\u00a00 Écarlate\n";
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1)) {
            assertEquals(Palette.of(0xff8800), PaletteFile.read(new FileContent("a.gpl", gimp.getBytes(charset))));
        }
        Expect.refusal(
                FileException.class,
                () -> PaletteFile.read(new FileContent("a.gpl", gimp.getBytes(StandardCharsets.UTF_16))),
                "UTF-16");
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
