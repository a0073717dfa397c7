package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.raster.Font;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class SpriteSheetTest {
    private static SpriteSheet sheet(int width, int height) {
        return SpriteSheet.of("art.png", new Dice(1).noise(width, height, 4), new Surface(width, height));
    }

    @Test
    void cellsRunLeftToRightAndThenDown() {
        SpriteSheet sheet = sheet(128, 128);
        assertEquals(new Rect(96, 64, 32, 32), sheet.bounds(11));
        assertSame(sheet.sprite(11), sheet.sprite(3, 2));
        Expect.samePixels(
                new Dice(1).noise(128, 128, 4).get(96, 64, 32, 32),
                sheet.sprite(11).image());
        assertEquals(16, sheet(128, 140).count());
        assertEquals("art.png", sheet.path());
    }

    @Test
    void marginAndSpacingMoveTheCells() {
        SpriteSheet sheet = sheet(272, 135).withMargin(1).withSpacing(2);
        assertEquals(List.of(8, 4, 1, 2), List.of(sheet.columns(), sheet.rows(), sheet.margin(), sheet.spacing()));
        assertEquals(new Rect(69, 35, 32, 32), sheet.bounds(10));
        assertEquals(3, sheet(272, 134).withMargin(1).withSpacing(2).rows());
        assertEquals(new Rect(19, 1, 16, 8), sheet.withCellSize(16, 8).bounds(1));
    }

    @Test
    void mistakesNameTheValidRange() {
        SpriteSheet sheet = sheet(128, 64);
        Expect.refusal(IndexOutOfBoundsException.class, () -> sheet.sprite(8), "art.png", "0 to 7");
        Expect.refusal(IndexOutOfBoundsException.class, () -> sheet.bounds(-1), "0 to 7");
        Expect.refusal(IndexOutOfBoundsException.class, () -> sheet.sprite(4, 0), "columns 0 to 3");
        Expect.refusal(IndexOutOfBoundsException.class, () -> sheet.sprite(0, 2), "rows 0 to 1");
        Expect.refusal(IndexOutOfBoundsException.class, () -> sheet.sprite(120, 0, 9, 9), "128x64");
        Expect.refusal(IndexOutOfBoundsException.class, () -> sheet.sprite(0, 56, 9, 9), "128x64");
        Expect.refusal(IllegalArgumentException.class, () -> sheet.withCellSize(0, 8), "0x8");
        Expect.refusal(IllegalArgumentException.class, () -> sheet.withCellSize(8, 65), "too small");
        Expect.refusal(IllegalArgumentException.class, () -> sheet.withMargin(-1), "negative");
        assertEquals(1, sheet.withCellSize(128, 64).count());
    }

    @Test
    void sheetFontsFallBackOnTheOtherCase() {
        SheetFont font = SheetFont.of(SpriteSheet.keyed(Surface.parse("123"), 0, 1, 1), "A♥b");
        Surface screen = new Surface(8, 4);
        font.scaled(2).draw(screen, "a?♥\nBA", -1, 0);
        assertEquals("1..22...\n1..22...\n311.....\n311.....\n", screen.toText());
        assertEquals(6, font.scaled(2).width("a?♥\nB"));
        Expect.refusal(IndexOutOfBoundsException.class, () -> SheetFont.of(sheet(32, 32), "ab"), "no cell 1");

        Surface direct = new Surface(16, 14);
        Surface bySprites = new Surface(16, 14);
        Font.CP437_8X14.draw(direct, "Hé", 0, 0, 9);
        SheetFont.of(Font.CP437_8X14, 0).recoloured(colour -> 9).draw(bySprites, "Hé", 0, 0);
        Expect.samePixels(direct, bySprites);
    }
}
