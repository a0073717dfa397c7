package nibblit.raster;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import org.junit.jupiter.api.Test;

class TileGridTest {
    /** Mostly small steps over a full grid, so that the cache is in use, and now and then anything that could spoil it. */
    @Property(seed = "1", tries = 400)
    void scrollingShowsWhatDrawingEachTileWould(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        int wide = 1 + dice.below(9);
        int high = 1 + dice.below(5);
        int columns = 1 + dice.below(40);
        int rows = 1 + dice.below(30);
        int kind = dice.below(4);
        MaskedImage[] tiles = IntStream.range(0, 40)
                .mapToObj(number -> tile(dice, wide, high, number == 0 ? dice.below(5) : kind))
                .toArray(MaskedImage[]::new);
        MaskedImage[] placed = new MaskedImage[columns * rows];
        TileGrid grid = new TileGrid(wide, high, columns, rows);
        int emptyOneIn = dice.pick(new Integer[] {2, 30, 1000});
        for (int place = 0; place < placed.length; place++) {
            placed[place] = dice.oneIn(emptyOneIn) ? null : dice.pick(tiles);
            grid.set(place, placed[place]);
        }
        boolean across = dice.oneIn(2);
        boolean down = dice.oneIn(2);
        int x = 0;
        int y = 0;
        int size = 10;
        for (int frame = 0; frame < 25; frame++) {
            switch (dice.below(12)) {
                case 0 -> x = dice.around(300) - 150;
                case 1 -> size = 9 + dice.below(6);
                case 2 -> across = !across;
                case 3, 4, 5 -> {
                    int place = dice.below(placed.length);
                    placed[place] = dice.oneIn(3) ? null : dice.pick(tiles);
                    grid.set(place, placed[place]);
                }
                default -> {
                    x += dice.below(2 * wide + 1) - wide - 1;
                    y += dice.below(2 * high + 1) - high;
                }
            }
            Surface target = dice.noise(size * wide + 3, size * high + 2, dice.depth());
            Surface expected = target.copy();
            expected.setClip((dice.oneIn(3) ? dice.clipped(target) : target).clip());
            for (int row = Math.floorDiv(-y, high); y + row * high < target.height(); row++) {
                for (int column = Math.floorDiv(-x, wide); x + column * wide < target.width(); column++) {
                    MaskedImage tile = placed[Math.floorMod(row, rows) * columns + Math.floorMod(column, columns)];
                    if (tile != null
                            && (across || Math.floorDiv(column, columns) == 0)
                            && (down || Math.floorDiv(row, rows) == 0)) {
                        tile.draw(expected, x + column * wide, y + row * high);
                    }
                }
            }
            grid.draw(target, x, y, across, down);
            Expect.samePixels(expected, target);
        }
    }

    private static MaskedImage tile(Dice dice, int wide, int high, int kind) {
        return switch (kind) {
            case 0 -> MaskedImage.keyed(dice.noise(wide, high, 4), -1);
            case 1 -> MaskedImage.keyed(dice.noise(wide, high, 8), -1);
            case 2 -> MaskedImage.keyed(dice.noise(wide, high, 2), 1);
            case 3 ->
                MaskedImage.keyed(dice.noise(wide, high, 4), 1).recoloured(colour -> 240 + colour - dice.below(2));
            default -> MaskedImage.of(dice.noise(wide, high, 4), dice.noise(wide, high, 1));
        };
    }

    @Test
    void impossibleSizesAreRefused() {
        Expect.refusal(IllegalArgumentException.class, () -> new TileGrid(0, 4, 1, 1), "0x4");
        Expect.refusal(IllegalArgumentException.class, () -> new TileGrid(4, 4, -1, 1), "-1x1");
        MaskedImage tile = MaskedImage.keyed(new Surface(3, 4), 0);
        Expect.refusal(IllegalArgumentException.class, () -> new TileGrid(4, 4, 1, 1).set(0, tile), "4x4", "not 3x4");
    }
}
