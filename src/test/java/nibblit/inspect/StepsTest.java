package nibblit.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.Scribble;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

/** Whatever is drawn, the steps that describe it add up. */
class StepsTest {
    private static final int SEEDS = 300;

    private static Capture scribble(int seed) {
        return Headless.recorder("", new Scribble(seed)).inspect(1 + seed % 3);
    }

    private static List<Surface> unwatched(int seed, long frames) {
        List<Surface> screens = new ArrayList<>();
        Headless.recorder("", new Scribble(seed)).run(frames, frame -> screens.add(frame.toSurface()));
        return screens;
    }

    @Test
    void theStepsMakeTheFrameThatIsDrawnWithNoInspector() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Capture capture = scribble(seed);
            List<Surface> frames = unwatched(seed, capture.frameNumber());
            Expect.samePixels(frames.get(frames.size() - 1), Replayed.lastStep(capture));
        }
    }

    @Test
    void everyKindOfDrawingIsExplainedByItsOperands() {
        Set<String> kinds = new TreeSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            String where = "seed " + seed + ", ";
            Replayed.eachStep(scribble(seed), (step, before) -> {
                kinds.add(step.title().replaceFirst("[ ,:].*", ""));
                for (int y = step.area().y(); y < step.area().bottom(); y++) {
                    for (int x = step.area().x(); x < step.area().right(); x++) {
                        if (step.reaches(x, y)) {
                            checkPixel(step, before, x, y, where + step.title());
                        }
                    }
                }
            });
        }
        Expect.contains(
                kinds.toString(),
                ("Arc Blended Box Ellipse Erase Fill Filled Flood Get Line Put Recolour Restore Save Scaled Set Sprite"
                                + " Stretch Text Textured Tinted Turned Two")
                        .split(" "));
        assertFalse(kinds.contains("Shape"), "every shape has a name of its own");
    }

    private static void checkPixel(Step step, List<Surface> before, int x, int y, String message) {
        Surface target = before.get(step.layer());
        int source = operand(step, 'S', x, y, message);
        int brush = operand(step, 'P', x, y, message);
        Rop rop = step.rule().rop();
        if (rop != null) {
            int result = step.result()[step.offset(x, y)] & 255;
            assertEquals(rop.apply(brush, source, target.pixel(x, y), target.depth()), result, message);
        }
        Operand.Link link = step.link();
        if (link != null && !step.rule().note().contains("monochrome")) {
            int taken = before.get(link.layer())
                    .pixel(
                            Operand.Link.place(link.columns(), x - step.area().x()),
                            Operand.Link.place(link.rows(), y - step.area().y()));
            int planes = (1 << target.depth()) - 1;
            assertEquals(taken & planes, source & planes, message);
        }
    }

    private static int operand(Step step, char letter, int x, int y, String message) {
        for (Operand operand : step.operands()) {
            if (operand.letter() == letter) {
                return operand.pixels()[step.offset(x, y)] & 255;
            }
        }
        assertFalse(step.rule().formula().contains("{" + letter + "}"), message);
        return 0;
    }

    @Test
    void aPixelThatTheLastFrameChangedSaysSo() {
        int changed = 0;
        for (int seed = 0; seed < SEEDS / 5; seed++) {
            List<Surface> frames = unwatched(seed, 3);
            Capture capture = Headless.recorder("", new Scribble(seed)).inspect(4);
            Marks marks = capture.starts.get(capture.shown).marks();
            for (int y = 0; y < Scribble.HEIGHT; y++) {
                for (int x = 0; x < Scribble.WIDTH; x++) {
                    if (frames.get(1).pixel(x, y) != frames.get(2).pixel(x, y)) {
                        changed++;
                        assertEquals(3, marks.at(x, y).frame(), "seed " + seed);
                        Expect.contains(marks.at(x, y).origin().place(), "Scribble.java:");
                    }
                }
            }
        }
        assertTrue(changed > 10_000);
    }
}
