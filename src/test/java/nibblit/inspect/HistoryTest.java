package nibblit.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Mode;
import nibblit.raster.Rop;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.raster.Textures;
import nibblit.raster.Transforms;
import nibblit.sprite.Sprite;
import org.junit.jupiter.api.Test;

/** What a frame and its pixels are traced to. */
class HistoryTest {
    private static Capture inspect(long frame, Rom rom) {
        return Headless.recorder("", rom).inspect(frame);
    }

    private static List<String> sums(String history) {
        return history.lines()
                .filter(line -> line.endsWith(")") && line.startsWith("    "))
                .map(line -> line.replaceFirst(".*?    \\(", "("))
                .toList();
    }

    @Test
    void aPixelIsFollowedBackThroughCopiesAndStretches() {
        Capture capture = inspect(1, machine -> {
            Surface far = new Surface(4, 4);
            Surface near = new Surface(8, 8);
            far.clear(9);
            far.clear(3);
            far.put(Surface.parse("6"), 1, 2, Rop.XOR);
            Transforms.stretch(near, 0, 0, 8, 8, far);
            far.clear(1);
            machine.screen().put(near, 10, 10);
        });
        assertEquals(
                List.of("(FILL 3 = 3)", "(3 XOR 6 = 5)", "(COPY 5 = 5)", "(COPY 5 = 5)"),
                sums(capture.history("", 13, 14)));
        Expect.contains(capture.history("", 13, 14), "step 3 on surface (1,2)", "step 4 on surface #2 (3,4)");
        assertEquals(List.of("(FILL 9 = 9)", "(FILL 3 = 3)", "(FILL 1 = 1)"), sums(capture.history("surface", 0, 0)));
        Expect.refusal(IllegalArgumentException.class, () -> capture.history("nosuch", 0, 0), "nosuch", "screen");
    }

    @Test
    void aScreenThatIsCopiedOntoItselfHasAHistoryOfReadableLength() {
        Capture capture = inspect(1, machine -> {
            Surface screen = machine.screen(Mode.of(64, 8, 4));
            for (int i = 0; i < 2000; i++) {
                screen.put(screen, i % 3 - 1, i % 5 - 2, Rop.XOR);
            }
        });
        Expect.contains(capture.history("", 30, 4), "step 2000:", "ends as 0000 (0)");
    }

    @Test
    void eachLineThatSetsPixelsIsBlamedForItsOwn() {
        Capture capture = inspect(1, machine -> {
            for (int x = 0; x < 300; x++) {
                machine.screen().setPixel(x, 0, 1);
                machine.screen().setPixel(x, 1, 2);
            }
        });
        assertEquals(10, capture.stepCount());
        assertEquals(placeOf(capture, 0, 0), placeOf(capture, 299, 0));
        assertEquals(placeOf(capture, 0, 1), placeOf(capture, 299, 1));
        assertNotEquals(placeOf(capture, 299, 0), placeOf(capture, 299, 1));
    }

    private static String placeOf(Capture capture, int x, int y) {
        return capture.history("", x, y).replaceFirst("(?s).*(HistoryTest.java:\\d+).*", "$1");
    }

    static void flipsTwoPages(Machine machine) {
        List<Surface> pages = List.of(machine.newPage(), machine.newPage());
        for (int frame = 1; machine.running(); frame++) {
            pages.get(frame % 2).clear(frame);
            machine.present(pages.get(frame % 2));
        }
    }

    @Test
    void withTwoPagesTheStartIsTheOneThatWasInSight() {
        Capture capture = inspect(5, HistoryTest::flipsTwoPages);
        assertEquals(4, capture.starts.get(capture.before.layer()).pixels()[0]);
        Expect.contains(capture.history("", 0, 0), "starts as 0011 (3)", "frame 3: Fill", "ends as 0101 (5)");
    }

    @Test
    void theFirstFrameOfASurfaceOfTheRomsOwnIsListed() {
        Capture capture = inspect(1, machine -> {
            Surface own = new Surface(320, 200);
            own.fill(0, 0, 5, 5, 4);
            machine.present(own);
        });
        assertEquals(Optional.empty(), capture.caveat());
        assertEquals(List.of("(FILL 4 = 4)"), sums(capture.history("", 1, 1)));
    }

    @Test
    void whatIsDrawnOverItsOwnColourIsStillWhatDrewThere() {
        Capture capture = inspect(2, machine -> {
            Surface screen = machine.screen();
            Surface red = Surface.parse("4");
            screen.clear(4);
            Shapes.fillCircle(screen, 10, 10, 5, 4);
            Transforms.stretch(screen, 30, 0, 5, 5, red);
            Sprite.opaque(red).drawScaled(screen, 40, 0, 5, 5);
            Textures.span(screen, 50, 0, 5, red, 0, 0, 0, 0);
            machine.present();
            machine.present();
        });
        Marks marks = capture.starts.get(capture.shown).marks();
        assertEquals(
                List.of("Filled ellipse", "Fill", "Stretch COPY", "Scaled sprite", "Textured span"),
                Stream.of(marks.at(10, 10), marks.at(5, 5), marks.at(31, 1), marks.at(41, 1), marks.at(51, 0))
                        .map(Mark::title)
                        .toList());
    }

    @Test
    void erasingAndSavingByHandAreToldFromDrawing() {
        Capture capture = inspect(2, machine -> {
            Surface screen = machine.screen();
            Surface buffer = machine.newPage();
            Surface background = machine.newPage();
            Surface behind = new Surface(8, 8);
            while (machine.running()) {
                buffer.clear(0);
                buffer.put(background, 9, 9, 8, 8, 9, 9, Rop.COPY);
                behind.put(buffer, 30, 30, 8, 8, 0, 0, Rop.COPY);
                buffer.put(behind, 0, 0);
                buffer.put(behind, 30, 30);
                screen.put(buffer, 0, 0);
                machine.present();
            }
        });
        assertEquals(
                "[ERASE, ERASE, SAVE, DRAW, ERASE, DRAW]",
                capture.steps.stream().map(Step::purpose).toList().toString());
    }

    @Test
    void afterAChangeOfModeTheScreenIsTheNewOne() {
        Capture capture = inspect(2, machine -> {
            machine.present();
            machine.screen(Mode.SCREEN_12).clear(1);
        });
        Expect.contains(capture.history("screen", 639, 479), "ends as 0001 (1)");
    }

    private static Rom drawsOnlyIn(int... frames) {
        return machine -> {
            for (int frame = 1; frame < 100; frame++) {
                for (int drawing : frames) {
                    if (frame == drawing) {
                        machine.screen().clear(frame);
                    }
                }
                machine.present();
            }
            throw new IllegalStateException("a fault that only a later frame has");
        };
    }

    @Test
    void aFrameThatDrewNothingNamesTheNearestThatDid() {
        assertEquals(
                Optional.of("This frame drew nothing. The nearest that did is frame 3."),
                inspect(10, drawsOnlyIn(3, 20)).caveat());
        Expect.contains(inspect(15, drawsOnlyIn(3, 20)).caveat().orElseThrow(), "is frame 20.");
        Expect.contains(inspect(1, drawsOnlyIn(20)).caveat().orElseThrow(), "is frame 20.");
        Expect.contains(inspect(5, drawsOnlyIn()).caveat().orElseThrow(), "from frame 1 to 99.");
        Expect.contains(inspect(10, drawsOnlyIn(3)).history("", 0, 0), "frame 3: Fill  HistoryTest.java:");
    }
}
