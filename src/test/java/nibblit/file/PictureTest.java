package nibblit.file;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Inflater;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Headless;
import nibblit.TestFiles;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PictureTest {
    @Test
    void gifFramesAreComposedAsInABrowser() {
        List<String> frames = new ArrayList<>();
        PictureFrames.forEach(
                FileContent.read(TestFiles.resource("file/traps/disposal.gif")),
                (frame, millis) -> frames.add(IntStream.range(0, 3)
                                .mapToObj(x -> Picture.isOpaque(frame.argb(x, 0)) ? "" + frame.indices[x] : ".")
                                .collect(Collectors.joining())
                        + " " + millis));
        assertEquals(List.of("123 50", "423 100", "153 20", "1.6 3000"), frames);
    }

    @Test
    void aJpegInInksFromATurnedCameraLooksRight() {
        Picture photo = Picture.read(TestFiles.resource("file/turned-cmyk.jpg"));
        assertEquals("8x16", photo.width() + "x" + photo.height());
        assertEquals("6\n1\n", photo.toSurface(Palette.EGA).get(0, 7, 1, 2).toText());
    }

    @Test
    void everyCutOffFileGetsOneLineWithItsName() {
        Path folder = TestFiles.resource("file/traps");
        for (Map<String, String> row : TestFiles.manifest(folder)) {
            byte[] whole = FileContent.read(folder.resolve(row.get("file"))).bytes();
            Set<Integer> betweenFrames = endsOfFrames(whole);
            // A PNG's last 20 bytes are two checksums and IEND, and a last byte of any file may be only padding.
            int pixelsEnd = whole.length - (row.get("file").endsWith(".png") ? 20 : 1);
            for (int length = 0; length < pixelsEnd; length++) {
                FileContent cut = new FileContent("cut", Arrays.copyOf(whole, length));
                if (betweenFrames.contains(length) || (whole[1] == 'P' && inflatesWholly(whole, length))) {
                    List<String> frames = TestPictures.frames(cut.bytes());
                    assertEquals(TestPictures.frames(whole).subList(0, frames.size()), frames);
                    continue;
                }
                String message = assertThrows(
                                FileException.class,
                                () -> PictureFrames.forEach(cut, (frame, millis) -> {}),
                                row.get("file") + " at " + length)
                        .getMessage();
                assertTrue(message.matches("cut: .+"), message);
            }
        }
    }

    /** A GIF that stops after a frame cannot be told from a shorter one without its trailer. */
    private static Set<Integer> endsOfFrames(byte[] file) {
        Set<Integer> ends = new HashSet<>();
        if (file[0] == 'G') {
            GifBlocks blocks = new GifBlocks(new FileContent("whole", file));
            for (GifBlocks.Block block; (block = blocks.next()) != null; ) {
                if (block instanceof GifBlocks.Image) {
                    ends.addAll(List.of(block.end(), block.end() + 1));
                }
            }
        }
        return ends;
    }

    /** The last byte of compressed rows may hold nothing but their end mark. */
    private static boolean inflatesWholly(byte[] png, int length) {
        int start = new String(png, StandardCharsets.ISO_8859_1).indexOf("IDAT") + 4;
        return length > start && inflated(png, start, length) == inflated(png, start, png.length);
    }

    private static int inflated(byte[] png, int start, int end) {
        Inflater inflater = new Inflater();
        inflater.setInput(png, start, end - start);
        return assertDoesNotThrow(() -> inflater.inflate(new byte[1000]));
    }

    @ParameterizedTest
    @CsvSource({
        "3142, 1, 16, 3 1 4 2",
        "3142, 8, 16, 3 1 4 2",
        "3/1/4/2, 3, 16, 3 1 4 2",
        "31143, 1, 16, 3 1 1 4 3",
        "31143, 4, 16, 3 1 1 4 3",
        "31143, 1, 4, 3 1 4",
        "3331144, 1, 16, 3 1 4",
        "f31/42., 2, 16, 15 3 1 4 2",
        "3.1.4, 1, 16, 3 1 4",
        "f314/2555, 1, 16, 15 3 1 4 2 5",
        ".f./fff/.1., 1, 16, 1 15",
        "f1f/1f1, 1, 16, 1 15"
    })
    void swatchesKeepTheirOrderAndADrawingGivesItsDarkestFirst(String art, int scale, int most, String order) {
        Picture indexed = Picture.of(Surface.parse(art.split("/", -1)), Palette.EGA)
                .keyed(0)
                .scaled(scale);
        Picture picture = Picture.trueColour("strip", indexed.width(), indexed.height(), Headless.rgb(indexed));
        assertEquals(
                Palette.EGA.pick(
                        Stream.of(order.split(" ")).mapToInt(Integer::parseInt).toArray()),
                picture.palette(most));
    }

    @Property(seed = "1", tries = 40)
    void theNearestColourIsThatOfAFullSearch(@ForAll long seed) {
        Random random = new Random(seed);
        Palette palette = Palette.generate(1 + random.nextInt(256), index -> random.nextInt());
        ColourMatcher matcher = new ColourMatcher(palette, random.nextInt(300));
        int[] wantedColours =
                IntStream.concat(IntStream.of(0, -1), random.ints(98)).toArray();
        random.ints(300, 0, wantedColours.length).map(at -> wantedColours[at]).forEach(rgb -> {
            Lab wanted = new Lab().set(rgb);
            IntToDoubleFunction distance =
                    index -> new Lab().set(palette.rgb(index)).squaredDistance(wanted.lightness, wanted.a, wanted.b);
            assertEquals(
                    IntStream.range(0, palette.size())
                            .mapToDouble(distance)
                            .min()
                            .orElseThrow(),
                    distance.applyAsDouble(matcher.nearest(rgb)));
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"ORDERED", "FLOYD_STEINBERG"})
    void ditheringKeepsTheAverage(Dither dither) {
        int[] grey = new int[64 * 64];
        Arrays.fill(grey, 0xff808080);
        byte[] dots = Picture.trueColour("grey", 64, 64, grey)
                .toSurface(Palette.MONOCHROME, dither)
                .getPixels();
        assertEquals(
                0.5,
                IntStream.range(0, dots.length).map(at -> dots[at]).average().orElseThrow(),
                0.06);
    }

    @Test
    void reducingFindsTheClusters() {
        Random random = new Random(1);
        int[] argb = IntStream.range(0, 4096)
                .map(at -> Picture.OPAQUE | (Palette.PICO_8.rgb(at % 16) ^ (random.nextInt() & 0x030303)))
                .toArray();
        Picture noisy = Picture.trueColour("noisy", 64, 64, argb);
        Picture reduced = noisy.mapped(noisy.palette(16), Dither.NONE);
        for (int at = 0; at < argb.length; at++) {
            assertEquals(0, (reduced.argbAt(at) ^ argb[at]) & 0xfcfcfc);
        }
    }
}
