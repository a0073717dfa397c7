package nibblit.file.colour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Expect;
import nibblit.file.Picture;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedPaletteTest {
    /** Ramps of brick, earth, grass, water and stone, with neither black nor white. */
    private static final Palette TILE_COLOURS = Palette.gradient(
            120, 0x502018, 0xc05040, 0xe0b080, 0x604020, 0x204018, 0x70c050, 0x203060, 0x70b0e0, 0xd8d8e0, 0x303038);

    private static final Surface HEART =
            Surface.parse(".11.11.", "1432221", "1322221", ".12221.", "..121..", "...1...");

    private static Surface tiles() {
        byte[] pixels = new byte[512 * 512];
        Random random = new Random(1);
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = (byte) random.nextInt(TILE_COLOURS.size());
        }
        return Surface.of(512, 512, 8, pixels);
    }

    private static Set<Integer> setOf(int... rgb) {
        return IntStream.of(rgb).boxed().collect(Collectors.toSet());
    }

    @ParameterizedTest
    @ValueSource(ints = {0xe01028, 0xffd700, 0x2060ff, 0x20e040})
    void aHeartKeepsItsColourBesideATileset(int rgb) {
        Picture tiles = Picture.of(tiles(), TILE_COLOURS);
        Picture heart = Picture.of(
                HEART,
                Palette.of(Picture.MAGENTA, Palette.mix(rgb, 0, 0.6), rgb, Palette.mix(rgb, 0xffffff, 0.4), 0xffffff));
        Palette shared = Picture.sharedPalette(16, tiles, heart);
        Set<Integer> colours = setOf(shared.toArray());
        assertTrue(colours.containsAll(Set.of(rgb, 0xffffff)) && !colours.contains(Picture.MAGENTA), shared::toString);
        colours.retainAll(setOf(TILE_COLOURS.toArray()));
        assertTrue(colours.size() >= 12, shared::toString);
        assertEquals(shared, Picture.sharedPalette(16, heart, tiles));
    }

    @Test
    void aHeartStaysRedAmongOtherIcons() {
        Picture icons = Picture.of(
                Surface.parse(
                        ".11.11..11.11...111..",
                        "143222115555511666671",
                        "132222115555511646671",
                        ".12221..15551.1666671",
                        "..121....151...17771.",
                        "...1......1.....111.."),
                Palette.of(Picture.MAGENTA, 0x141018, 0xe01028, 0xff7080, 0xffffff, 0x505060, 0xf0b030, 0xa06820));
        Palette shared = Picture.sharedPalette(16, Picture.of(tiles(), TILE_COLOURS), icons);
        assertEquals(0xe01028, shared.rgb(shared.nearest(0xe01028)));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 16, 100})
    void onePixelOfBlackOrWhiteOutlastsReducing(int count) {
        Surface merged = tiles();
        merged.put(Surface.of(2, 1, 8, new byte[] {120, 121}), 0, 0);
        for (Palette ends : List.of(Palette.MONOCHROME, Palette.of(0x080808, 0xfff1e8))) {
            Palette reduced = Picture.of(merged, TILE_COLOURS.resized(122).with(120, ends))
                    .palette(count);
            assertEquals(ends, reduced.pick(0, count - 1));
        }
    }

    @Test
    void aPinnedColourThatPassesForWhiteSparesItsPlace() {
        Picture picture = Picture.of(Surface.parse("0123"), Palette.of(0xff0000, 0x00ff00, 0x0000ff, 0xffffff));
        assertEquals(
                Palette.of(0xfff1e8, 0x0000ff, 0xff0000, 0x00ff00),
                Picture.sharedPalette(4, Map.of(0, 0xfff1e8), picture));
    }

    @Test
    void freePlacesAreFilledFromTheLowestAndThoseLeftBelowAPinAreBlack() {
        Picture picture = Picture.of(Surface.parse("e19"), Palette.EGA);
        assertEquals(
                Palette.of(0x0000aa, 0x5555ff, 0xffff55, 0, 0x123456),
                Picture.sharedPalette(16, Map.of(1, 0x5555ff, 4, 0xff123456), picture));
        assertEquals(
                Palette.of(0), Picture.sharedPalette(16, Picture.of(Surface.parse("0"), Palette.of(Picture.MAGENTA))));
    }

    @Property(seed = "1", tries = 150)
    void pinsStayAndEveryFreePlaceGetsANewColourOfThePictures(@ForAll long seed) {
        Random random = new Random(seed);
        int size = 1 + random.nextInt(random.nextInt(4) == 0 ? 256 : 20);
        int bits = new int[] {0xffffff, 0xc0c0c0, 0x030303}[random.nextInt(3)];
        Map<Integer, Integer> pins = new HashMap<>();
        random.ints(random.nextInt(size + 1), 0, size).forEach(index -> pins.put(index, random.nextInt() & bits));
        SharedPalette shared = new SharedPalette(size, pins);
        Set<Integer> wanted = new HashSet<>();
        for (int picture = random.nextInt(3); picture >= 0; picture--) {
            int[] argb = random.ints(1 + random.nextInt(2 * size))
                    .map(any -> any & (Bitmap.OPAQUE | bits))
                    .toArray();
            IntStream.of(argb).filter(Bitmap::isOpaque).forEach(colour -> wanted.add(colour & bits));
            shared.add(List.of(Bitmap.trueColour("noise", argb.length, 1, argb)));
        }
        wanted.removeAll(pins.values());
        Palette palette = shared.toPalette();
        pins.forEach((index, rgb) -> assertEquals(rgb, palette.rgb(index)));
        int expected = Math.min(wanted.size(), size - pins.size());
        Set<Integer> chosen = setOf(IntStream.range(0, palette.size())
                .filter(index -> !pins.containsKey(index))
                .limit(expected)
                .map(palette::rgb)
                .toArray());
        assertTrue(palette.size() <= size && wanted.containsAll(chosen));
        assertEquals(expected, chosen.size());
    }

    @Test
    void refusesWhatCannotBeDone() {
        Picture heart = Picture.of(HEART, Palette.EGA);
        Expect.refusal(IllegalArgumentException.class, () -> Picture.sharedPalette(16), "no picture");
        Expect.refusal(IllegalArgumentException.class, () -> Picture.sharedPalette(0, heart), "1 to 256", "not 0");
        Expect.refusal(
                IllegalArgumentException.class,
                () -> Picture.sharedPalette(2, Map.of(0, 0, 1, 1, 2, 2), heart),
                "pin 3 colours in a palette of 2",
                "pin fewer");
        Expect.refusal(
                IllegalArgumentException.class, () -> Picture.sharedPalette(16, Map.of(-1, 0), heart), "index -1");
    }
}
