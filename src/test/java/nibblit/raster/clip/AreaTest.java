package nibblit.raster.clip;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class AreaTest {
    @Property(seed = "1", tries = 5000)
    void clippingKeepsThePixelsThatAreInBoth(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Rect bounds = new Rect(dice.below(6), dice.below(6), dice.below(12), dice.below(12));
        Rect rect = new Rect(dice.near(12), dice.near(12), dice.near(12), dice.near(12));
        long packed = Area.of(bounds.x(), bounds.y(), bounds.width(), bounds.height());
        long area = Area.clip(packed, rect.x(), rect.y(), rect.width(), rect.height());
        int inBoth = 0;
        for (int y = -1; y < 20; y++) {
            for (int x = -1; x < 20; x++) {
                assertEquals(bounds.contains(x, y) && rect.contains(x, y), Area.contains(area, x, y));
                inBoth += Area.contains(area, x, y) ? 1 : 0;
            }
        }
        assertEquals(inBoth, Area.size(area));
        assertEquals(inBoth == 0, area == Area.NONE);
        assertEquals(area, Area.clipIfNeeded(packed, rect.x(), rect.y(), rect.width(), rect.height()));
    }

    @Test
    void holdsTheLargestSurface() {
        int side = Surface.MAX_SIDE;
        long whole = Area.of(0, 0, side, side);
        assertEquals(whole, Area.clip(whole, -1, -1, Integer.MAX_VALUE, Integer.MAX_VALUE));
        assertEquals(side * side, Area.size(whole));
        long corner = Area.clip(whole, side - 1, side - 2, Integer.MAX_VALUE, Integer.MAX_VALUE);
        assertEquals(
                List.of(side - 1, side - 2, side, side),
                List.of(Area.left(corner), Area.top(corner), Area.right(corner), Area.bottom(corner)));
        assertEquals(Area.of(0, 5, 1, 2), Area.moved(corner, 1 - side, 7 - side));
    }
}
