package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.raster.clip.Area;
import org.junit.jupiter.api.Test;

class SurfaceTest {
    @Test
    void typedPicturesRoundTrip() {
        Surface picture = Surface.parse("..1..", " .A f0. \r\n\r\n");
        assertEquals("..1..\n.af..\n", picture.toText());
        assertEquals(10, picture.pixel(1, 1));
        assertEquals("00 ff\n", Surface.of(2, 1, 8, new byte[] {0, -1}).toText());
        Expect.refusal(IllegalArgumentException.class, () -> Surface.parse("..", "..."), "Row 2 has 3");
        Expect.refusal(IllegalArgumentException.class, () -> Surface.parse(".g"), "'g'", "pixel 2");
        Expect.refusal(IllegalArgumentException.class, Surface::parse, "at least one row");
    }

    @Test
    void impossibleSizesAreRefused() {
        for (int side : new int[] {0, -1, Surface.MAX_SIDE + 1, Integer.MAX_VALUE}) {
            Expect.refusal(IllegalArgumentException.class, () -> new Surface(side, 1), side + "x1", "1 to 16384");
            Expect.refusal(IllegalArgumentException.class, () -> new Surface(1, side), "1x" + side);
        }
        assertEquals(Surface.MAX_SIDE, new Surface(Surface.MAX_SIDE, 1).width());
        assertEquals(Surface.MAX_SIDE, new Surface(1, Surface.MAX_SIDE).height());
        Expect.refusal(IllegalArgumentException.class, () -> new Surface(1, 1, 3), "not 3");
        Expect.refusal(IllegalArgumentException.class, () -> Mode.of(4097, 1, 4), "1 to 4096");
        Expect.refusal(IllegalArgumentException.class, () -> Mode.screen(3), "no SCREEN 3");
    }

    @Test
    void readingOffTheEdgeIsSafe() {
        Surface surface = Surface.parse("12", "34");
        assertEquals(
                List.of(-1, -1, -1, -1),
                List.of(surface.pixel(-1, 0), surface.pixel(2, 0), surface.pixel(0, -1), surface.pixel(0, 2)));
        assertEquals("...\n.12\n", surface.get(-1, -1, 3, 2).toText());
        Expect.refusal(IndexOutOfBoundsException.class, () -> surface.getRow(2, new byte[2]), "(0,2)");
        Expect.refusal(
                IndexOutOfBoundsException.class, () -> surface.getPixels(1, 0, 2, 1, new byte[9], 0, 2), "(1,0)");
        Expect.refusal(IndexOutOfBoundsException.class, () -> surface.setPixels(new byte[3]), "3 bytes");
        Expect.refusal(
                IllegalArgumentException.class,
                () -> surface.fill(0, 0, 1, 1, Brush.solid(1), Rop.XOR),
                "needs a source");
    }

    @Test
    void setPixelStaysInsideTheClipAndTheDepth() {
        Surface surface = new Surface(4, 4, 2);
        surface.setClip(1, 1, 2, 2);
        for (int at = 0; at < 16; at++) {
            surface.setPixel(at % 4, at / 4, 6);
        }
        assertEquals("....\n.22.\n.22.\n....\n", surface.toText());
        assertEquals(new Rect(1, 1, 2, 2), surface.clip());
        surface.resetClip();
        assertEquals(new Rect(0, 0, 4, 4), surface.clip());
    }

    @Test
    void rectanglesExcludeTheirFarEdges() {
        Rect rect = new Rect(2, 3, 4, 5);
        assertEquals(
                List.of(true, true, false, false, false, false),
                List.of(
                        rect.contains(2, 3),
                        rect.contains(5, 7),
                        rect.contains(6, 7),
                        rect.contains(5, 8),
                        rect.contains(1, 3),
                        rect.contains(2, 2)));
        assertTrue(rect.intersects(new Rect(5, 7, Integer.MAX_VALUE, 1)));
        for (Rect touching :
                List.of(new Rect(6, 3, 2, 2), new Rect(2, 8, 2, 2), new Rect(0, 3, 2, 2), new Rect(2, 1, 2, 2))) {
            assertFalse(rect.intersects(touching));
        }
    }

    /** The sprite manager and the inspector both rest on this. */
    @Property(seed = "1", tries = 4000)
    void everyChangedPixelIsAnnounced(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        Surface surface = dice.clipped(dice.surface(70, 30, 2));
        Surface shadow = surface.copy();
        Rect clip = surface.clip();
        Watcher watcher = write -> {
            assertTrue(clip.contains(write.x(), write.y())
                    && clip.contains(write.x() + write.width() - 1, write.y() + write.height() - 1));
            shadow.put(
                    surface.copy(),
                    write.x(),
                    write.y(),
                    write.width(),
                    write.height(),
                    write.x(),
                    write.y(),
                    Rop.COPY);
        };
        surface.watch(new Watcher() {
            @Override
            public void written(DrawEvent write) {
                watcher.written(write);
            }
        });
        drawAnything(dice, surface);
        Expect.samePixels(surface.copy(), shadow);
    }

    private static void drawAnything(Dice dice, Surface on) {
        int x = dice.near(on.width());
        int y = dice.near(on.height());
        int a = dice.near(on.width());
        int b = dice.near(on.height());
        Surface source = dice.surface(20, 20, 2);
        switch (dice.below(20)) {
            case 0 -> on.setPixel(x, y, a);
            case 1 -> on.fill(x, y, a, b, dice.brush());
            case 2 -> on.put(source, x, y, Rop.XOR);
            case 3 -> on.text("Hi\nthere", x, y, 3);
            case 4 -> on.setRow(y, new byte[on.width()]);
            case 5 -> Shapes.line(on, x, y, a, b, 1);
            case 6 -> Shapes.box(on, x, y, a, b, 1, 0xf3f3);
            case 7 -> Shapes.ellipse(on, x, y, a, b, 1);
            case 8 -> Shapes.arc(on, x, y, a, 0.7, -1, -4, 1);
            case 9 -> Shapes.fillEllipse(on, x, y, a, b, dice.brush());
            case 10 -> Shapes.fillTriangle(on, x, y, a, b, b, x, 2);
            case 11 -> Shapes.floodFill(on, x, y, 2);
            case 12 -> Shapes.paint(on, x, y, dice.brush(), 1);
            case 13 -> Transforms.stretch(on, x, y, a, b, source);
            case 14 -> Transforms.keyed(on, x, y, 9, 9, source, 0, 0, 8 + dice.below(2), 9, 1);
            case 15 -> Transforms.remap(on, x, y, a, b, colour -> colour + 1);
            case 16 -> dice.sprite(20, 20, 2).draw(on, x, y);
            case 17 -> dice.sprite(20, 20, 2).drawScaled(on, x, y, a, b);
            case 18 -> Transforms.select(on, x, y, a, b, source, 0, 0, source, 1, 1, Rop.XOR, Rop.NOT, dice.brush());
            default -> dice.sprite(20, 20, 2).drawRotated(on, x, y, a, 1.5);
        }
    }

    @Test
    void aZoomReplacesTheWorkspaceOnlyNowAndThen() {
        Workspace workspace = new Surface(640, 480).workspace();
        long buffers = IntStream.rangeClosed(1, 480)
                .mapToObj(side -> workspace.rows(Area.of(0, 0, side, side)))
                .distinct()
                .count();
        assertTrue(buffers <= 18, () -> buffers + " buffers");
    }
}
