package nibblit.raster.colour;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ColourSpaceTest {
    @Test
    void greysLieOnTheAxisFromBlackToWhite() {
        assertEquals(ColourSpace.point(0, 0, 0), ColourSpace.pointOf(0));
        for (int level = 0; level < 256; level++) {
            long grey = ColourSpace.pointOf(level * 0x010101);
            assertEquals(0, ColourSpace.coordinate(grey, 1), ColourSpace.UNIT / 100.0);
            assertEquals(0, ColourSpace.coordinate(grey, 2), ColourSpace.UNIT / 100.0);
        }
        assertEquals(100, lightness(0xffffff), 0.01);
        assertEquals(50.03, lightness(0x777777), 0.01);
    }

    private static double lightness(int rgb) {
        return (double) ColourSpace.coordinate(ColourSpace.pointOf(rgb), ColourSpace.LIGHTNESS) / ColourSpace.UNIT;
    }

    /** The sum is that of a space in which no two colours share a point. Sort all 2^24 to check a new one. */
    @Test
    void everyHostGetsTheSamePoints() {
        assertEquals(
                -8473658836063853036L,
                IntStream.range(0, 1 << 24)
                        .mapToLong(ColourSpace::pointOf)
                        .reduce(0, (sum, point) -> 31 * sum + point));
    }
}
