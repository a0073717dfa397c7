package nibblit.file.pc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Random;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class BitPlanesTest {
    @Test
    void everyLayoutMatchesABitAtATime() {
        Random random = new Random(1);
        for (int bits = 1; bits <= 8; bits *= 2) {
            for (int planes = 1; planes * bits <= 8; planes++) {
                for (int width = 1; width <= 26; width++) {
                    int run = BitPlanes.runLength(width, bits) + random.nextInt(3);
                    check(new BitPlanes(planes, bits, run, planes * run + random.nextInt(3)), width, random);
                }
            }
        }
    }

    private static void check(BitPlanes layout, int width, Random random) {
        int depth = layout.planes() * layout.bits();
        Surface picture = new Surface(width, 3, 8);
        byte[] expected = new byte[5 + 3 * layout.rowStep()];
        for (int y = 0; y < 3; y++) {
            for (int x = 0; x < width; x++) {
                picture.setPixel(x, y, random.nextInt(1 << depth));
                for (int bit = 0; bit < depth; bit++) {
                    int place = (x + 1) * layout.bits() - 1 - bit % layout.bits();
                    int at = 5 + y * layout.rowStep() + bit / layout.bits() * layout.planeStep() + place / 8;
                    expected[at] |= (byte) ((picture.pixel(x, y) >> bit & 1) << (7 - place % 8));
                }
            }
        }
        byte[] packed = new byte[expected.length];
        layout.pack(picture, packed, 5);
        assertArrayEquals(expected, packed, layout + " at width " + width);
        assertArrayEquals(
                picture.getPixels(), layout.unpack(packed, 5, width, 3).getPixels());
    }

    @Test
    void threePlanesNeedFourBits() {
        assertEquals(
                4, BitPlanes.interleaved(3, 1, 1).unpack(new byte[3], 0, 8, 1).depth());
    }

    @Test
    void aPixelHasAtMostEightBits() {
        assertThrows(IllegalArgumentException.class, () -> BitPlanes.interleaved(3, 8, 1));
    }
}
