package nibblit.file.colour;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.raster.Palette;
import nibblit.raster.colour.Lab;

class ColourMatcherTest {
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
}
