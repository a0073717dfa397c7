package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import nibblit.raster.kernel.KernelChoice;
import org.junit.jupiter.api.Test;

class BlitterTest {
    @Test
    void runsOnTheKernelsThatThisJvmAllows() {
        assertEquals(System.getProperty("expected.kernels", "vector"), KernelChoice.BEST.name());
    }

    @Property(seed = "1", tries = 6000)
    void putMatchesTheModel(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(150, 12, dice.depth()));
        Surface source = dice.oneIn(4) ? target : dice.surface(150, 12, dice.oneIn(2) ? target.depth() : dice.depth());
        Rop rop = dice.oneIn(3) ? Rop.COPY : Rop.of(dice.below(256));
        Brush brush = dice.brush();
        Rect area = new Rect(dice.near(target.width() / 2), dice.near(4), dice.near(200), dice.near(16));
        int fromX = dice.near(source.width() / 2);
        int fromY = dice.near(3);
        Surface expected = Model.apply(target, (x, y, old) -> {
            int from = Model.pixel(source, (long) fromX + x - area.x(), (long) fromY + y - area.y());
            return area.contains(x, y) && (from >= 0 || !rop.usesSource())
                    ? Model.rop(rop.code(), brush.colourAt(x, y), from, old)
                    : old;
        });
        target.put(source, fromX, fromY, area.width(), area.height(), area.x(), area.y(), rop, brush);
        Expect.samePixels(expected, target);
    }

    @Test
    void everyWidthCopiesFillsAndCombinesExactly() {
        Dice dice = new Dice(2);
        for (int width = 1; width <= 140; width++) {
            for (int left : new int[] {0, 3, 144 - width}) {
                Surface target = dice.noise(144, 4, 4);
                Surface source = dice.noise(width, 3, 4);
                for (Rop rop : List.of(Rop.COPY, Rop.XOR, Rop.PATCOPY, Rop.NOT, Rop.AND, Rop.OR)) {
                    Surface expected = Model.apply(
                            target,
                            (x, y, old) -> source.pixel(x - left, y - 1) < 0
                                    ? old
                                    : Model.rop(rop.code(), 5, source.pixel(x - left, y - 1), old));
                    target.put(source, 0, 0, width, 3, left, 1, rop, Brush.solid(5));
                    Expect.samePixels(expected, target);
                }
            }
        }
        Surface whole = dice.noise(50, 9, 4);
        Surface copy = new Surface(50, 9);
        copy.put(whole, 0, 0);
        Expect.samePixels(whole, copy);
    }

    @Property(seed = "1", tries = 1000)
    void rowsGoInClippedAndComeOutAgain(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Surface target = dice.clipped(dice.surface(90, 10, dice.depth()));
        Surface source = dice.surface(90, 10, 8);
        int left = dice.near(target.width());
        int top = dice.near(target.height());
        int step = source.width() + dice.below(3);
        byte[] rows = new byte[2 + step * (source.height() - 1) + source.width()];
        source.getPixels(0, 0, source.width(), source.height(), rows, 2, step);
        Surface expected = Model.apply(target, (x, y, old) -> {
            int from = Model.pixel(source, (long) x - left, (long) y - top);
            return from < 0 ? old : from;
        });
        target.setPixels(left, top, source.width(), source.height(), rows, 2, step);
        Expect.samePixels(expected, target);
    }

    @Property(seed = "1", tries = 2000)
    void savingWhileDrawingIsSavingAndThenDrawing(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface screen = dice.clipped(dice.surface(60, 20, dice.depth()));
        MaskedImage image = MaskedImage.keyed(dice.surface(32, 10, dice.depth()), 1);
        int x = dice.around(screen.width());
        int y = dice.around(screen.height());
        Surface before = screen.copy();
        Surface expected = screen.copy();
        expected.setClip(screen.clip());
        image.draw(expected, x, y);
        SavedRects saves = new SavedRects(screen);
        saves.saveAndDraw(image, x, y);
        Expect.samePixels(expected, screen);
        SavedRectsTest.restoreAll(saves);
        Expect.samePixels(before, screen);
    }

    @Test
    void ropsAgreeWithTheirTruthTables() {
        for (int code = 0; code < 256; code++) {
            Rop rop = Rop.of(code);
            assertEquals(code, rop.apply(0xf0, 0xcc, 0xaa, 8));
            assertEquals(code & 15, rop.apply(0xf0, 0xcc, 0xaa, 4));
            assertEquals(Model.rop(code, 0xf0, 0x33, 0xaa) != code, rop.usesSource());
            assertEquals(Model.rop(code, 0x0f, 0xcc, 0xaa) != code, rop.usesBrush());
            assertEquals(Model.rop(code, 0xf0, 0xcc, 0x55) != code, rop.usesDestination());
        }
        assertEquals(13, Rop.NOT.apply(0, 2, 0, 4));
        assertSame(Rop.SRCAND, Rop.ofWindows(0x008800c6));
        Expect.refusal(IllegalArgumentException.class, () -> Rop.of(256), "0 to 255");
        Expect.refusal(IllegalArgumentException.class, () -> Rop.of(-1), "0 to 255");
    }

    @Property(seed = "1", tries = 500)
    void savesComeBackInReverseWhateverTheClip(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Surface screen = dice.surface(100, 40, 8);
        Surface before = screen.copy();
        SavedRects saves = new SavedRects(screen);
        int area = 0;
        for (int count = dice.below(40); count > 0; count--) {
            Rect rect = new Rect(dice.near(screen.width()), dice.near(screen.height()), dice.near(80), dice.near(40));
            saves.save(rect.x(), rect.y(), rect.width(), rect.height());
            screen.fill(rect.x(), rect.y(), rect.width(), rect.height(), count);
            area += (int) IntStream.range(0, screen.width() * screen.height())
                    .filter(at -> rect.contains(at % screen.width(), at / screen.width()))
                    .count();
        }
        screen.setClip(0, 0, 1, 1);
        assertEquals(area, SavedRectsTest.restoreAll(saves));
        Expect.samePixels(before, screen);
        assertEquals(0, SavedRectsTest.restoreAll(saves));
    }
}
