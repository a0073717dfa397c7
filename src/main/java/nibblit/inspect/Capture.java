package nibblit.inspect;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import nibblit.machine.Frame;
import nibblit.raster.Surface;

/** One frame taken apart: the surfaces as it found them, and each operation in order. */
public final class Capture {
    final String name;
    final Frame frame;
    final List<Surface> starts;

    /** The number of the surface that was presented. */
    final int shown;

    final List<Step> steps;

    private final boolean unseen;

    Capture(String name, Frame frame, List<Surface> starts, int shown, List<Step> steps, boolean unseen) {
        this.unseen = unseen;
        this.name = name;
        this.frame = frame;
        this.starts = starts;
        this.shown = shown;
        this.steps = steps;
    }

    /** Returns the frame's number. */
    public long frameNumber() {
        return frame.number();
    }

    /** Returns the number of steps. A sprite is two. */
    public int stepCount() {
        return steps.size();
    }

    /** Returns what the reader must know if the frame's drawing could not be watched. */
    public Optional<String> caveat() {
        return unseen
                ? Optional.of(
                        "This frame presents a surface of the ROM's own for the first time, so its drawing is not listed."
                                + " Inspect a later frame, or make the surface with machine.newPage().")
                : Optional.empty();
    }

    /** Writes a web page that needs no other file. */
    public void writePage(OutputStream out) throws IOException {
        Page.write(this, out);
    }

    /** Returns what each step did to a pixel of the screen, a line or two each, in binary and in decimal. */
    public String history(int x, int y) {
        Surface start = starts.get(shown);
        int value = start.pixel(x, y);
        if (value < 0) {
            throw new IllegalArgumentException(
                    "There is no pixel (" + x + "," + y + ") on a screen of " + start.width() + "x" + start.height());
        }
        IntFunction<String> binary =
                colour -> Integer.toBinaryString(colour | 1 << start.depth()).substring(1);
        StringBuilder text =
                new StringBuilder("Pixel (" + x + "," + y + ") of " + name + ", frame " + frame.number() + "\n");
        text.append("starts as " + binary.apply(value) + " (" + value + ")\n");
        for (int number = 1; number <= steps.size(); number++) {
            Step step = steps.get(number - 1);
            if (step.layer() != shown || !step.area().contains(x, y)) {
                continue;
            }
            int at = (y - step.area().y()) * step.area().width()
                    + (x - step.area().x());
            int result = step.result()[at] & 255;
            if (result != value || !step.formula().equals(Steps.SET)) {
                text.append(("step " + number + ": " + step.title() + "  "
                                        + step.origin().place())
                                .strip() + "\n");
                text.append("    " + equation(step, at, value, binary) + "    ("
                        + equation(step, at, value, String::valueOf) + ")\n");
            }
            value = result;
        }
        return text + "ends as " + binary.apply(value) + " (" + value + ")\n";
    }

    private static String equation(Step step, int at, int before, IntFunction<String> digits) {
        String result = digits.apply(step.result()[at] & 255);
        if (step.formula().equals(Steps.READ)) {
            return "read " + result;
        } else if (step.formula().equals(Steps.SET)) {
            return digits.apply(before) + " becomes " + result;
        }
        return step.formula()
                        .replace("{D}", digits.apply(before))
                        .replace("{S}", step.source() == null ? "" : digits.apply(step.source()[at] & 255))
                        .replace("{P}", step.brush() == null ? "" : digits.apply(step.brush()[at] & 255))
                + " = " + result;
    }
}
