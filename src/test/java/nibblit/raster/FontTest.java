package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import org.junit.jupiter.api.Test;

class FontTest {
    @Test
    void drawsThePcsLetters() {
        Surface surface = new Surface(8, 8);
        surface.text("A", 0, 0, 1);
        Expect.samePixels(
                Surface.parse(
                        "..11....", ".1111...", "11..11..", "11..11..", "111111..", "11..11..", "11..11..", "........"),
                surface);
    }

    @Property(seed = "1", tries = 600)
    void clippedTextIsPartOfTheWhole(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Font font = dice.pick(Font.values());
        Surface whole = new Surface(32, 2 * font.height());
        whole.clear(15);
        boolean paper = dice.oneIn(2);
        Surface target = dice.clipped(dice.surface(40, 40, 4));
        int left = dice.near(target.width());
        int top = dice.near(target.height());
        String[] lines = {"░é♥W", "g😀"};
        for (int line = 0; line < 2; line++) {
            int[] characters = lines[line].codePoints().toArray();
            for (int at = 0; at < characters.length; at++) {
                font.draw(whole, Character.toString(characters[at]), 8 * at, line * font.height(), 3, paper ? 5 : 15);
            }
        }
        Surface expected = Model.apply(target, (x, y, old) -> {
            int ink = Model.pixel(whole, (long) x - left, (long) y - top);
            return ink < 0 || ink == 15 ? old : ink;
        });
        if (paper) {
            font.draw(target, String.join("\n", lines), left, top, 3, 5);
        } else {
            font.draw(target, String.join("\n", lines), left, top, 3);
        }
        Expect.samePixels(expected, target);
        assertEquals(32, font.width(String.join("\n", lines)));
    }
}
