package nibblit.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.TestFiles;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.file.PngWriter;
import nibblit.file.content.FileContent;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class MachineLoadingTest {
    private static final int MAGENTA = 0xffff00ff;
    private static final int BLACK = 0xff000000;

    private final Map<String, byte[]> files = new HashMap<>();
    private final Machine machine = Headless.machine(
            name -> Optional.ofNullable(files.get(name)).orElseThrow(() -> new NoSuchFileException(name)));

    @Test
    void tellsWhetherAFileIsThere() {
        files.put("score.txt", new byte[0]);
        assertEquals(List.of(true, false), List.of(machine.has("score.txt"), machine.has("best.txt")));
    }

    private String file(String name, int... argb) throws IOException {
        boolean alpha = name.endsWith(".png");
        BufferedImage image =
                new BufferedImage(argb.length, 1, alpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, argb.length, 1, argb, 0, argb.length);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, FileContent.extensionOf(name), out);
        files.put(name, out.toByteArray());
        return name;
    }

    @Test
    void magentaIsTheKeyOnlyWhereNothingIsTransparent() throws IOException {
        assertEquals(
                "f..\n",
                machine.sprite(file("a.png", MAGENTA, 0xfffe00ff, BLACK)).mask().toText());
        assertEquals(
                ".f.\n", machine.sprite(file("b.png", MAGENTA, 0, BLACK)).mask().toText());
        assertEquals(
                ".ff\n", machine.sheet("b.png", 3, 1, 0x000000).sprite(0).mask().toText());
        assertEquals("..f\n", machine.sprite("a.png", 0x000000).mask().toText());
    }

    @Test
    void anAnimationTakesAKeyAsASpriteDoes() throws IOException {
        assertEquals(
                ".ff\n",
                machine.animation(file("a.png", MAGENTA, 0, BLACK), 0x000000)
                        .spriteAt(0)
                        .mask()
                        .toText());
        files.put("a.gif", Files.readAllBytes(TestFiles.resource("file/traps/disposal.gif")));
        int first = machine.picture("a.gif").argb(0, 0) & 0xffffff;
        assertEquals(
                List.of("f..\n", "...\n", "f..\n", "ff.\n"),
                machine.animation("a.gif", first).sprites().stream()
                        .map(sprite -> sprite.mask().toText())
                        .toList());
    }

    @Test
    void jpegIsForBackdropsOnly() throws IOException {
        assertEquals("f\n", machine.image(file("photo.jpg", -1)).toText());
        Expect.refusal(
                FileException.class, () -> machine.sheet("photo.jpg"), "photo.jpg", "lossy files break key colours");
    }

    @Test
    void aMaskIsAMaskUnderAnyPalette() throws IOException {
        machine.setPalette(Palette.C64);
        assertEquals("f.\n", machine.mask(file("mask.bmp", -1, BLACK)).toText());
        assertEquals("1.\n", machine.image("mask.bmp").toText());
    }

    @Test
    void aFileInTheCurrentPaletteKeepsItsDuplicates() throws IOException {
        Palette twins = Palette.of(0, 0x808080, 0x808080, 0xff0000);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngWriter.write(Picture.of(Surface.parse("2130"), twins), png);
        files.put("twins.png", png.toByteArray());
        assertEquals(twins, machine.palette("twins.png"));
        machine.setPalette(twins);
        assertEquals("213.\n", machine.image("twins.png").toText());
    }
}
