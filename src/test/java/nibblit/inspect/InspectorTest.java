package nibblit.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.disk.ResourceFiles;
import nibblit.machine.Display;
import nibblit.machine.Frame;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.raster.BlendTable;
import nibblit.raster.Brush;
import nibblit.raster.ColourMap;
import nibblit.raster.Corner;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import nibblit.raster.Textures;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteManager;
import org.junit.jupiter.api.Test;

class InspectorTest {
    static void diamondOnGreen(Machine machine) {
        Surface screen = machine.screen(Mode.of(16, 10, 4));
        screen.clear(2);
        SpriteManager sprites = new SpriteManager(screen);
        sprites.add(Sprite.keyed(Surface.parse(".1.", "111", ".1."), 0), 4, 4);
        while (machine.running()) {
            sprites.draw();
            screen.text("</script><img src=x onerror=document.title='broken'>", 12, 0, 15);
            machine.present();
        }
    }

    static void twoOverlappingBlocks(Machine machine) {
        SpriteManager sprites = new SpriteManager(machine.screen());
        Sprite block = Sprite.opaque(Surface.parse("1111", "1111", "1111", "1111"));
        sprites.add(block, 0, 0);
        sprites.add(block, 2, 0);
        while (machine.running()) {
            sprites.draw();
            machine.present();
        }
    }

    @Test
    void aSpriteIsItsTwoPasses() {
        Capture capture = Headless.recorder("", InspectorTest::diamondOnGreen).inspect(2);
        assertEquals(
                List.of("Restore", "Erase", "Save", "Sprite: AND mask", "Sprite: XOR image"),
                capture.steps.stream().map(Step::title).limit(5).toList());
        Expect.contains(
                capture.history("", 4, 4),
                "0010 AND 1111 = 0010",
                "0010 XOR 0000 = 0010",
                "(2 AND 15 = 2)",
                "InspectorTest.java:");
        Expect.contains(capture.history("", 5, 5), "0010 AND 0000 = 0000", "0000 XOR 0001 = 0001", "ends as 0001 (1)");
        Expect.refusal(IllegalArgumentException.class, () -> capture.history("", 16, 0), "16x10");
    }

    /** A window watches nothing until it is paused. */
    @Test
    void watchingThatBeginsLateSettlesOnceItKnowsWhoseSaveGoesBack() {
        Inspector inspector = new Inspector("late", ResourceFiles.of(InspectorTest.class));
        List<Capture> captures = new ArrayList<>();
        Display window = new Display() {
            @Override
            public void show(Frame frame) {
                Optional.ofNullable(inspector.endFrame(frame)).ifPresent(captures::add);
                inspector.beginFrameAfter(frame, frame.number() < 5 ? Inspector.Care.NONE : Inspector.Care.ALL_STEPS);
            }

            @Override
            public boolean isOpen() {
                return captures.size() < 2;
            }
        };
        Machine machine = new Machine(window, Speaker.SILENT, ResourceFiles.of(InspectorTest.class), 1);
        inspector.run(machine, InspectorTest::twoOverlappingBlocks, Inspector.Care.NONE);
        assertEquals(
                List.of(false, true), captures.stream().map(Capture::isSettled).toList());
        Expect.contains(captures.get(1).history("", 0, 0), "Restore  InspectorTest.java:", "an actor added at");
        Expect.contains(captures.get(1).history("", 99, 99), "frame 6 or earlier");
    }

    @Test
    void tablesAndTexturesAreStepsOfTheirOwn() {
        Sprite dot = Sprite.keyed(Surface.parse(".1"), 0);
        ColourMap brighter = ColourMap.of(colour -> colour + 8);
        Surface texture = Surface.parse("67");
        Capture capture = Headless.recorder("", machine -> {
                    Surface screen = machine.screen();
                    screen.clear(2);
                    dot.drawTinted(screen, 0, 0, brighter);
                    dot.drawBlended(screen, 0, 0, BlendTable.of(16, (source, target) -> target - source));
                    screen.fill(0, 0, 2, 1, Brush.tint(ColourMap.of(colour -> colour / 2)));
                    screen.box(5, 5, 3, 3, Brush.tint(brighter));
                    Textures.span(screen, 1, 0, 3, texture, 0, 0, 1, 0);
                    Textures.triangle(
                            screen, texture, new Corner(9, 9, 0, 0), new Corner(20, 9, 2, 0), new Corner(9, 20, 0, 1));
                })
                .inspect(1);
        assertEquals(
                List.of(
                        "Fill",
                        "Tinted sprite: AND mask",
                        "Tinted sprite: XOR image",
                        "Blended sprite",
                        "Fill, see-through",
                        "Box, see-through",
                        "Textured span",
                        "Textured triangle"),
                capture.steps.stream().map(Step::title).toList());
        Expect.contains(
                capture.history("", 1, 0),
                "(2 AND 0 = 0)",
                "(0 XOR 9 = 9)",
                "(BLEND 1 OVER 9 = 8)",
                "(LOOK UP 8 = 4)",
                "(COPY 6 = 6)");
        Expect.samePixels(capture.frame.toSurface(), Replayed.lastStep(capture));
    }

    @Test
    void aPlasmaIsAFewSteps() {
        Surface noise = new Dice(1).noise(320, 200, 4);
        Capture capture = Headless.recorder("", machine -> IntStream.range(0, 64_000)
                        .forEach(at -> machine.screen().setPixel(at % 320, at / 320, noise.pixel(at % 320, at / 320))))
                .inspect(1);
        assertEquals(9, capture.stepCount());
        Expect.samePixels(noise, Replayed.lastStep(capture));
    }

    static Capture crowd(int count, int side) {
        Dice dice = new Dice(1);
        return Headless.recorder("", machine -> {
                    SpriteManager sprites = new SpriteManager(machine.screen(), dice.noise(320, 200, 4));
                    Sprite sprite = Sprite.keyed(dice.noise(side, side, 4), 0);
                    IntStream.range(0, count).forEach(any -> sprites.add(sprite, dice.below(288), dice.below(168)));
                    while (machine.running()) {
                        sprites.draw();
                        machine.present();
                    }
                })
                .inspect(2);
    }

    @Test
    void aThousandSpritesFitFiveMegabytes() throws IOException {
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        Capture capture = crowd(1000, 32);
        capture.writePage(page);
        assertEquals(4000, capture.stepCount());
        assertTrue(page.size() < 5_000_000, () -> page.size() + " bytes");
    }

    @Test
    void impossibleFramesAreRefused() {
        Expect.refusal(
                IllegalArgumentException.class,
                () -> Headless.recorder("", Machine::present).inspect(5),
                "never reaches frame 5",
                "after frame 1");
        Expect.refusal(
                IllegalArgumentException.class,
                () -> Headless.recorder("", machine -> IntStream.range(0, 5_000_000)
                                .forEach(any -> machine.screen().fill(0, 0, 2, 2, any)))
                        .inspect(1),
                "100000 operations");
    }
}
