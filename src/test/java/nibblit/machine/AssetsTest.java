package nibblit.machine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.TestFiles;
import nibblit.file.Atlas;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.file.PngWriter;
import nibblit.file.content.FileContent;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssetsTest {
    private static final int MAGENTA = 0xffff00ff;
    private static final int BLACK = 0xff000000;

    private final Map<String, byte[]> files = new HashMap<>();
    private final Machine machine = Headless.machine(
            name -> Optional.ofNullable(files.get(name)).orElseThrow(() -> new NoSuchFileException(name)));

    @Test
    void anInterruptedRomLeavesItsJarReadable(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("a b.jar");
        try (FileSystem packing = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.writeString(Files.createDirectory(packing.getPath("rom")).resolve("50% #1.txt"), "art");
        }
        try (FileSystem packed = FileSystems.newFileSystem(jar)) {
            Machine inJar = Headless.machine(RomFiles.folder(packed.getPath("rom")));
            Thread.currentThread().interrupt();
            try {
                inJar.text("50% #1.txt");
            } finally {
                Thread.interrupted();
            }
            assertEquals("art", inJar.text("50% #1.txt").strip());
        }
    }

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
    void textThatIsNotUtf8IsRefusedWithItsLine() {
        files.put("story.txt", new byte[] {'a', '\r', '\n', '\r', '\n', (byte) 0xe9, 't'});
        Expect.refusal(FileException.class, () -> machine.text("story.txt"), "story.txt: line 3", "E9", "as UTF-8");
        files.put("story.txt", "\ufeffé\ufffd\r".getBytes(UTF_8));
        assertEquals("é\ufffd\n", machine.text("story.txt"));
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

    @Test
    void atlasFramesAreTurnedBackAndUntrimmed() throws IOException {
        file("art/pair.png", 0xff0000aa, 0xff00aa00);
        files.put("art/pair.json", """
                {"frames": {
                  "z.png": {"frame": {"x": 0, "y": 0, "w": 1, "h": 2}, "rotated": true, "duration": 30,
                            "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 2, "h": 3}},
                  "a.png": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}},
                 "meta": {"image": "C:\\\\art\\\\pair.png", "frameTags": [
                  {"name": "back", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "3"}]}}
                """.getBytes(UTF_8));
        Atlas atlas = machine.atlas("art/pair.json");
        assertEquals(List.of("z.png", "a.png"), atlas.spriteNames());
        assertEquals(".2\n.1\n..\n", atlas.sprite("z").image().toText());
        assertEquals("f.\nf.\nff\n", atlas.sprite("z").mask().toText());
        assertEquals(List.of(100, 30, 100, 30), atlas.animation("back").durationsMillis());
        Expect.refusal(IllegalArgumentException.class, () -> atlas.animation("run"), "no tag \"run\"", "\"back\"");
        files.put("cut.json", "{\"frames\": [".getBytes(UTF_8));
        Expect.refusal(FileException.class, () -> machine.atlas("cut.json"), "cut.json", "line 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"0,-1\n-2147483647,1\n", "\ufeff0; -1;\r\n\r\n2147483649;1;\r\n", "\"0\"\t\"-1\"\r-2147483647\t1"
            })
    void tiledMapsReadHoweverTheyWereSaved(String csv) {
        files.put("map.csv", csv.getBytes(UTF_8));
        Surface screen = new Surface(4, 2);
        machine.tileMap("map.csv", SpriteSheet.keyed(Surface.parse("1234"), 0, 2, 1))
                .draw(screen, 0, 0);
        assertEquals("12..\n4334\n", screen.toText());
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t", "\",\"", ",\t"})
    void clearedCellsAndRowsKeepTheirPlaces(String separator) {
        files.put(
                "map.csv",
                ",,\n,1,\n,,\n\n0.0,\u22121,1\n,,\n".replace(",", separator).getBytes(UTF_8));
        Surface screen = new Surface(3, 4);
        TileMap map = machine.tileMap("map.csv", SpriteSheet.keyed(Surface.parse("12"), 0, 1, 1));
        map.draw(screen, 0, 0);
        assertEquals("3x4", map.columns() + "x" + map.rows());
        assertEquals("...\n.2.\n...\n1.2\n", screen.toText());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,1/0|line 2: it has 1 tiles",
                "0,x|line 1: column 2",
                "0/2|line 2: column 1 has tile 2",
                "0,1,0,/0,1,/0,1,0|line 2: it has 2 tiles",
                "'\t0\t1/\t1\t0'|every row starts with a tab",
                ",0,1,2/0,1,1,1|the columns' numbers",
                "/|no rows"
            })
    void badMapsNameThePlace(String csv, String message) {
        files.put("map.csv", csv.replace('/', '\n').getBytes(UTF_8));
        Expect.refusal(
                FileException.class,
                () -> machine.tileMap("map.csv", SpriteSheet.keyed(Surface.parse("12"), 0, 1, 1)),
                "map.csv",
                message);
    }
}
