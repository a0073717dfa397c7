package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileMapTest {
    private final SpriteSheet sheet = SpriteSheet.keyed(Surface.parse("1255", "3455"), 0, 2, 2);

    @Test
    void readsTypedRows() {
        TileMap map = TileMap.parse(sheet, "a#", "a #", "#");
        assertEquals(
                List.of(0, -1, 1, 1, -1, -1),
                List.of(
                        map.tile(0, 0),
                        map.tile(1, 0),
                        map.tileAt(5, 1),
                        map.tile(0, 1),
                        map.tile(2, 1),
                        map.tileAt(-1, 0)));
        assertEquals(2, TileMap.parse(sheet, "a#", "\na.\n\n.#\n\n").rows());
        Expect.refusal(
                IllegalArgumentException.class, () -> TileMap.parse(sheet, "a#", "a #", "", "#"), "Line 2 is blank");
        Expect.refusal(
                IllegalArgumentException.class,
                () -> TileMap.parse(sheet, "a#", "aa", "aA"),
                "Line 2, column 2",
                "'A'");
        Expect.refusal(IndexOutOfBoundsException.class, () -> map.setTile(3, 0, 0), "0 to 2");
        Expect.refusal(IllegalArgumentException.class, () -> new TileMap(sheet, 4097, 4096), "16777216");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'a   /##  '|4x2",
                "'    / a  /    /##  /    '|4x5",
                "'../  /##'|2x3",
                "'a.  /.#  / '|2x2",
                "'a#  /#a'|2x2",
                "'a # /#'|3x2",
                "'a #\t\t/#  '|3x2"
            })
    void paddingCountsAndStraySpacesDoNot(String typed, String size) {
        TileMap map = TileMap.parse(sheet, "a#", typed.split("/", -1));
        assertEquals(size, map.columns() + "x" + map.rows());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a#  /#a  ", "a   /##", " a /## "})
    void spacesThatMayBeEitherAreRefused(String typed) {
        Expect.refusal(
                IllegalArgumentException.class,
                () -> TileMap.parse(sheet, "a#", typed.split("/", -1)),
                "Line 1 ends in spaces",
                "2 columns or " + typed.indexOf('/'));
    }

    @Test
    void flipsAsTiledDoes() {
        TileMap map = new TileMap(sheet, 3, 1);
        map.setTile(0, 0, 0, true, false, false);
        map.setTile(1, 0, 0, false, true, false);
        map.setTile(2, 0, 0, true, false, true);
        Surface screen = new Surface(6, 2);
        map.draw(screen, 0, 0);
        assertEquals("213431\n431242\n", screen.toText());
    }

    @Property(seed = "1", tries = 1000)
    void drawingAndSolidsAgreeWithTheTileUnderEachPixel(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int wide = 1 + dice.below(9);
        int high = 1 + dice.below(9);
        SpriteSheet tiles = SpriteSheet.keyed(dice.noise(3 * wide, high, 2), 0, wide, high);
        TileMap map = new TileMap(tiles, 1 + dice.below(5), 1 + dice.below(5));
        IntStream.range(0, 12)
                .forEach(any -> map.setTile(dice.below(map.columns()), dice.below(map.rows()), dice.below(4) - 1));
        map.setWrapping(dice.oneIn(2), dice.oneIn(2));
        map.setSolid(0, 2);
        map.setSolid(1);
        assertEquals(List.of(wide * map.columns(), high * map.rows()), List.of(map.width(), map.height()));
        Surface screen = dice.clipped(dice.surface(40, 40, 2));
        int left = dice.around(40) - 15;
        int top = dice.around(40) - 15;
        Surface expected = Model.apply(screen, (x, y, old) -> {
            int tile = map.tileAt(x - left, y - top);
            int colour = tile < 0
                    ? 0
                    : tiles.sprite(tile).image().pixel(Math.floorMod(x - left, wide), Math.floorMod(y - top, high));
            return colour == 0 ? old : colour;
        });
        map.draw(screen, left, top);
        Expect.samePixels(expected, screen);

        int width = dice.below(12);
        int height = dice.below(12);
        assertEquals(
                IntStream.range(0, width * height).anyMatch(at -> map.tileAt(left + at % width, top + at / width) == 1),
                map.hitsSolid(left, top, width, height));
    }
}
