package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import org.junit.jupiter.api.Test;

class TransformsTest {
    @Property(seed = "1", tries = 2000)
    void keyedBlitsMatchTheModel(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface target = dice.clipped(dice.surface(120, 10, dice.depth()));
        Surface source = dice.oneIn(5) ? target : dice.surface(120, 10, dice.depth());
        int scale = 1 + dice.below(3);
        int fromX = dice.around(source.width() / 2);
        int fromY = dice.around(3);
        Rect area = new Rect(
                dice.around(target.width() / 2),
                dice.around(3),
                scale * (1 + dice.below(100)),
                scale * (1 + dice.below(10)));
        int key = dice.below(6) - 1;
        Surface expected = Model.apply(target, (x, y, old) -> {
            int from = area.contains(x, y)
                    ? source.pixel(fromX + (x - area.x()) / scale, fromY + (y - area.y()) / scale)
                    : -1;
            return from < 0 || from == key ? old : from;
        });
        Transforms.keyed(
                target,
                area.x(),
                area.y(),
                area.width(),
                area.height(),
                source,
                fromX,
                fromY,
                area.width() / scale,
                area.height() / scale,
                key);
        Expect.samePixels(expected, target);
    }

    @Property(seed = "1", tries = 500)
    void remapChangesOnlyItsRectangle(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Surface target = dice.clipped(dice.surface(40, 10, dice.depth()));
        Rect area = new Rect(dice.near(20), dice.near(5), dice.near(40), dice.near(10));
        Surface expected = Model.apply(target, (x, y, old) -> area.contains(x, y) ? old + 1 : old);
        Transforms.remap(target, area.x(), area.y(), area.width(), area.height(), colour -> colour + 1);
        Expect.samePixels(expected, target);
    }

    @Test
    void theShortFormsDraw() {
        Surface surface = new Surface(5, 5);
        Transforms.stretch(surface, 0, 0, 5, 5, Surface.parse("1"));
        Shapes.fillCircle(surface, 2, 2, 1, Brush.solid(2));
        Shapes.fillEllipse(surface, 2, 4, 1, 0, 3);
        Shapes.floodFill(surface, 0, 0, 4);
        surface.setRow(0, new byte[] {5, 6, 7, 8, 9});
        surface.fill(0, 1, 1, 2, Brush.solid(1), Rop.PATINVERT);
        Transforms.remap(surface, colour -> colour == 9 ? 0 : colour);
        assertEquals("5678.\n54244\n52224\n44244\n43334\n", surface.toText());
    }

    @Test
    void watchersLearnWhatWasDrawnAndFromWhere() {
        Surface screen = new Surface(9, 9);
        Surface source = new Surface(4, 4);
        List<String> heard = new ArrayList<>();
        Watcher watcher = new Watcher() {
            @Override
            public void written(DrawEvent write) {
                heard.add(write.kind()
                        + (write.source() == source ? " from " + write.sourceX() + "," + write.sourceY() : "")
                        + Objects.toString(write.text(), "")
                        + (write.image() == null ? "" : " image"));
            }

            @Override
            public void read(DrawEvent write) {
                heard.add("read " + write.kind());
            }
        };
        screen.watch(watcher);
        source.watch(watcher);
        SavedRects saves = new SavedRects(screen);
        saves.save(0, 0, 2, 2);
        screen.put(source, -1, -2);
        screen.text("!", 0, 0, 1);
        MaskedImage.keyed(source, 1).draw(screen, 0, 0);
        SavedRectsTest.restoreAll(saves);
        screen.unwatch(watcher);
        screen.clear(0);
        assertEquals(List.of("read SAVE", "read PUT", "PUT from 1,2", "TEXT!", "MASKED image", "RESTORE"), heard);
    }
}
