package nibblit.raster.colour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.raster.Palette;
import org.junit.jupiter.api.Test;

class ColourMatcherTest {
    @Property(seed = "1", tries = 60)
    void theNearestColourIsTheFirstOfAFullSearch(@ForAll long seed) {
        Random random = new Random(seed);
        // Few bits make twins, and crowds of near ties.
        int bits = new int[] {0xffffff, 0xc0c0c0, 0x1f1f1f}[random.nextInt(3)];
        int[] colours =
                random.ints(1 + random.nextInt(256)).map(rgb -> rgb & bits).toArray();
        Palette palette = Palette.of(colours);
        ColourMatcher matcher = new ColourMatcher(colours, random.nextInt(300));
        int[] wantedColours = IntStream.concat(
                        IntStream.of(0, -1, colours[0]),
                        random.ints(98).map(rgb -> random.nextBoolean() ? rgb : rgb & bits))
                .toArray();
        random.ints(300, 0, wantedColours.length).map(at -> wantedColours[at]).forEach(rgb -> {
            int first = IntStream.range(0, colours.length)
                    .reduce((best, next) -> distance(rgb, colours[next]) < distance(rgb, colours[best]) ? next : best)
                    .orElseThrow();
            assertEquals(first, matcher.nearest(rgb));
            assertEquals(first, palette.nearest(rgb));
        });
    }

    @Test
    void everyColourIsWithinItsCubesReach() {
        long[] reaches = new long[16];
        for (int rgb = 0; rgb < 1 << 24; rgb++) {
            int centre = ColourMatcher.centre(rgb);
            if ((rgb & 0x0f0f) == 0) {
                reaches[rgb >> 4 & 15] = ColourMatcher.squaredReach(centre);
            }
            if (distance(rgb, centre) > reaches[rgb >> 4 & 15]) {
                fail("%06x".formatted(rgb));
            }
        }
    }

    private static long distance(int rgb, int other) {
        return ColourSpace.squaredDistance(ColourSpace.pointOf(rgb), ColourSpace.pointOf(other));
    }
}
