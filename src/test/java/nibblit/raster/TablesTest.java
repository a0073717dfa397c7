package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.stream.IntStream;
import nibblit.Expect;
import org.junit.jupiter.api.Test;

class TablesTest {
    private static final Palette GREYS = Palette.gradient(16, 0x000000, 0xffffff);

    @Test
    void aFunctionMayLookUpInAShortArrayOrPalette() {
        int[] cga = {3, 2, 1, 0};
        assertEquals(2, ColourMap.of(colour -> cga[colour]).applyAsInt(1));
        assertEquals(9, ColourMap.of(colour -> cga[colour]).applyAsInt(9));
        Palette nine = GREYS.resized(9);
        assertEquals(ColourMap.of(9, colour -> 8), ColourMap.of(colour -> nine.nearest(nine.rgb(colour) | 0xffffff)));
        ColourMap grey = ColourMap.of(colour -> GREYS.nearest(Palette.EGA.rgb(colour)));
        assertEquals(10, grey.applyAsInt(7));
        assertEquals(200, grey.applyAsInt(200));
        assertEquals(15, ColourMap.of(colour -> 15).applyAsInt(200));
    }

    @Test
    void anyOtherMistakeInAFunctionIsNotHidden() {
        int[] ramp = new int[16];
        assertThrows(ArrayIndexOutOfBoundsException.class, () -> ColourMap.of(colour -> ramp[colour - 1]));
        assertThrows(ArithmeticException.class, () -> ColourMap.of(colour -> 16 / (colour - ramp.length)));
        Expect.refusal(IllegalArgumentException.class, () -> ColourMap.of(0, colour -> 1), "1 to 256", "not 0");
        Expect.refusal(IllegalArgumentException.class, () -> BlendTable.of(257, (source, target) -> 1), "not 257");
    }

    @Test
    void mapsFollowEachOtherInOrder() {
        ColourMap doubled = ColourMap.of(colour -> 2 * colour);
        ColourMap next = ColourMap.of(colour -> colour + 1);
        assertEquals(ColourMap.of(colour -> 2 * colour + 1), doubled.then(next));
        assertNotEquals(next.then(doubled), doubled.then(next));
    }

    @Test
    void shadingMovesTowardsAColour() {
        assertEquals(6, ColourMap.shade(GREYS, 0x000000, 0.5).applyAsInt(12));
        assertEquals(11, ColourMap.shade(GREYS, 0xffffff, 0.5).applyAsInt(7));
        ColourMap red = ColourMap.shade(Palette.EGA, 0xaa0000, 1);
        IntStream.range(0, 16).forEach(colour -> assertEquals(4, red.applyAsInt(colour)));
        assertEquals(1, ColourMap.between(Palette.EGA, Palette.MONOCHROME).applyAsInt(14));
    }

    @Test
    void aColourThatThePaletteHoldsTwiceKeepsItsOwnIndex() {
        assertEquals(Palette.VGA.rgb(15), Palette.VGA.rgb(31));
        assertEquals(ColourMap.of(colour -> colour), ColourMap.shade(Palette.VGA, 0, 0));
        assertEquals(31, BlendTable.add(Palette.VGA).apply(0, 31));
        assertEquals(31, BlendTable.mix(Palette.VGA, 1).apply(31, 4));
    }

    @Test
    void blendsMixAddAndMultiply() {
        assertEquals(5, BlendTable.mix(GREYS, 0.25).apply(14, 2));
        assertEquals(9, BlendTable.add(GREYS).apply(4, 5));
        assertEquals(15, BlendTable.add(GREYS).apply(14, 5));
        assertEquals(2, BlendTable.multiply(GREYS).apply(5, 6));
        assertEquals(3, BlendTable.add(Palette.EGA).apply(1, 2));
        assertEquals(4, BlendTable.multiply(Palette.EGA).apply(15, 4));
    }

    @Test
    void pastATablesEndTheSourceIsDrawnAsItIs() {
        BlendTable table = BlendTable.of(4, (source, target) -> 10 * source + target);
        assertEquals(32, table.apply(3, 2));
        assertEquals(3, table.apply(3, 4));
        assertEquals(4, table.apply(4, 3));
    }

    @Test
    void aTintingBrushCanBeBlendedToo() {
        Brush brush = Brush.tint(ColourMap.of(colour -> colour + 1)).blended(BlendTable.of(16, (s, t) -> s * t));
        assertEquals(12, brush.colourOver(3, 0, 0, 4));
        assertFalse(brush.isSolid());
    }
}
