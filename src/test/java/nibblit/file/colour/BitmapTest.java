package nibblit.file.colour;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.Headless;
import nibblit.file.Dither;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BitmapTest {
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
        Bitmap indexed = Bitmap.of(Surface.parse(art.split("/", -1)), Palette.EGA)
                .keyed(0)
                .scaled(scale);
        Bitmap picture = Bitmap.trueColour("strip", indexed.width(), indexed.height(), Headless.rgb(indexed));
        assertEquals(
                Palette.EGA.pick(
                        Stream.of(order.split(" ")).mapToInt(Integer::parseInt).toArray()),
                picture.palette(most));
    }

    @ParameterizedTest
    @EnumSource(names = {"ORDERED", "FLOYD_STEINBERG"})
    void ditheringKeepsTheAverage(Dither dither) {
        int[] grey = new int[64 * 64];
        Arrays.fill(grey, 0xff808080);
        byte[] dots = Bitmap.trueColour("grey", 64, 64, grey)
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
                .map(at -> Bitmap.OPAQUE | (Palette.PICO_8.rgb(at % 16) ^ (random.nextInt() & 0x030303)))
                .toArray();
        Bitmap noisy = Bitmap.trueColour("noisy", 64, 64, argb);
        Bitmap reduced = noisy.mapped(noisy.palette(16), Dither.NONE);
        for (int at = 0; at < argb.length; at++) {
            assertEquals(0, (reduced.argbAt(at) ^ argb[at]) & 0xfcfcfc);
        }
    }
}
