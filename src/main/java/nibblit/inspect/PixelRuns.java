package nibblit.inspect;

import java.util.ArrayList;
import java.util.List;
import nibblit.raster.Rect;

/**
 * Gathers pixels that are set one after another into a few steps, one for each line of the ROM. A pixel that is set again
 * goes into a later step, so that its history keeps its order.
 */
final class PixelRuns {
    /** Past so many steps, a line's last takes a pixel's later values and only counts the earlier. */
    private static final int STEPS_A_LINE = 8;

    private final List<Run> runs = new ArrayList<>();
    private long held;

    private static final class Run {
        final int layer;
        final Mark mark;

        /** For each pixel, 256 times how often it was set, plus its colour. A row is made when it is needed. */
        final char[][] rows;

        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right;
        int bottom;
        long pixels;

        Run(int layer, Mark mark, int height) {
            this.layer = layer;
            this.mark = mark;
            rows = new char[height][];
        }

        int times(int x, int y) {
            return rows[y] == null ? 0 : rows[y][x] >> 8;
        }
    }

    /** Returns how many pixels there is room for, so far. */
    long held() {
        return held;
    }

    void add(int number, Layer layer, Mark mark, int x, int y, int colour) {
        Run run = runFor(number, layer, mark, x, y);
        if (run.rows[y] == null) {
            run.rows[y] = new char[layer.width];
            held += layer.width;
        }
        int times = run.times(x, y) + 1;
        for (int later = runs.size() - 1; runs.get(later) != run; later--) {
            Run superseded = runs.get(later);
            if (superseded.layer == number && superseded.times(x, y) > 0) {
                times += superseded.times(x, y);
                superseded.rows[y][x] = 0;
            }
        }
        run.rows[y][x] = (char) (Math.min(255, times) << 8 | colour);
        run.left = Math.min(run.left, x);
        run.top = Math.min(run.top, y);
        run.right = Math.max(run.right, x + 1);
        run.bottom = Math.max(run.bottom, y + 1);
        run.pixels++;
    }

    /** Returns the line's earliest run after every one that has the pixel, or a new one, or else the line's last. */
    private Run runFor(int number, Layer layer, Mark mark, int x, int y) {
        Run free = null;
        Run last = null;
        int count = 0;
        boolean taken = false;
        for (int i = runs.size() - 1; i >= 0; i--) {
            Run run = runs.get(i);
            taken |= run.layer == number && run.times(x, y) > 0;
            if (run.layer == number && run.mark.origin().equals(mark.origin())) {
                free = taken ? free : run;
                last = count++ == 0 ? run : last;
            }
        }
        if (free != null) {
            return free;
        } else if (last == null || count < STEPS_A_LINE) {
            last = new Run(number, mark, layer.height);
            runs.add(last);
        }
        return last;
    }

    /** Returns the steps so far, and starts afresh. */
    List<Step> take() {
        List<Step> steps = new ArrayList<>();
        for (Run run : runs) {
            steps.add(stepOf(run));
        }
        runs.clear();
        held = 0;
        return steps;
    }

    private static Step stepOf(Run run) {
        Rect area = new Rect(run.left, run.top, run.right - run.left, run.bottom - run.top);
        byte[] times = new byte[area.width() * area.height()];
        byte[] colours = new byte[times.length];
        for (int y = area.y(), at = 0; y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++, at++) {
                times[at] = (byte) run.times(x, y);
                colours[at] = times[at] == 0 ? 0 : (byte) run.rows[y][x];
            }
        }
        return new Step(
                run.layer,
                run.mark.titled(run.pixels == 1 ? "Set pixel" : "Set " + run.pixels + " pixels"),
                Step.Purpose.DRAW,
                area,
                Rule.SET,
                List.of(new Operand('P', "Colours", colours, true, null)),
                times,
                area,
                colours);
    }
}
