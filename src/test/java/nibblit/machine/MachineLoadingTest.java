package nibblit.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.TestFiles;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.file.PngWriter;
import nibblit.file.codec.PictureFrames;
import nibblit.file.content.FileContent;
import nibblit.raster.Mode;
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
    void severalPicturesShareAPaletteInWhichNoKeyTakesAPlace() throws IOException {
        file("tiles.bmp", MAGENTA, 0xff00aa00, BLACK);
        file("hero.png", 0x7f123456, -1, 0xff00aa00);
        machine.setPalette(machine.palette("tiles.bmp", "hero.png"));
        assertEquals(Palette.of(0, 0x00aa00, 0xffffff), machine.palette());
        assertEquals(".21\n", machine.image("hero.png").toText());
        assertEquals(Palette.of(0, 0x00aa00, 0xffffff), machine.palette("tiles.bmp", file("white.jpg", -1)));
        assertEquals(Palette.of(0, 0x00aa00), machine.palette(Map.of(), "tiles.bmp"));
        assertEquals(Palette.of(MAGENTA, 0x00aa00, 0), machine.palette(new String[] {"tiles.bmp"}));
    }

    @Test
    void everyFrameOfAGifHasItsColours() throws IOException {
        files.put("a.gif", Files.readAllBytes(TestFiles.resource("file/traps/disposal.gif")));
        Set<Integer> all = new HashSet<>();
        PictureFrames.forEach(
                new FileContent("a.gif", machine.bytes("a.gif")), (frame, millis) -> IntStream.of(Headless.rgb(frame))
                        .filter(argb -> argb < 0)
                        .forEach(argb -> all.add(argb & 0xffffff)));
        assertTrue(
                all.size() > Picture.sharedPalette(16, machine.picture("a.gif")).size());
        assertEquals(
                all,
                IntStream.of(machine.palette(Map.of(), "a.gif").toArray())
                        .boxed()
                        .collect(Collectors.toSet()));
    }

    @Test
    void paletteFilesComeFirstAndPinsOverruleThem() throws IOException {
        machine.screen(Mode.SCREEN_13);
        files.put("text.hex", "ffffff 0000ff ffffff".getBytes(StandardCharsets.UTF_8));
        files.put("water.hex", "00ffff".getBytes(StandardCharsets.UTF_8));
        file("hero.png", 0xffff0000, -1, BLACK);
        assertEquals(
                Palette.of(0xffffff, 0x0000ff, 0xffffff, 0x00ffff, 0, 0xff0000),
                machine.palette("hero.png", "text.hex", "water.hex", "text.hex"));
        assertEquals(
                Palette.of(0xffffff, 0x123456, 0xffffff, 0, 0xff0000),
                machine.palette(Map.of(1, 0x123456), "text.hex", "hero.png"));
    }

    @Test
    void aPaletteThatCannotBeMadeSaysWhy() throws IOException {
        file("hero.png", BLACK);
        files.put("big.hex", "123456\n".repeat(17).getBytes(StandardCharsets.UTF_8));
        files.put("hero.json", "{}".getBytes(StandardCharsets.UTF_8));
        Expect.refusal(IllegalArgumentException.class, () -> machine.palette(new String[0]), "no file", "name some");
        Expect.refusal(IllegalArgumentException.class, () -> machine.palette(Map.of(0, 0)), "no file");
        Expect.refusal(
                IllegalArgumentException.class,
                () -> machine.palette(Map.of(16, 0), "hero.png"),
                "index 16",
                "0 to 15");
        Expect.refusal(FileException.class, () -> machine.palette("hero.png", "gone.png"), "gone.png");
        Expect.refusal(
                FileException.class,
                () -> machine.palette("hero.png", "big.hex"),
                "big.hex",
                "17 colours",
                "room for 16");
        Expect.refusal(
                FileException.class, () -> machine.palette("hero.png", "hero.json"), "hero.json", "name the picture");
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
