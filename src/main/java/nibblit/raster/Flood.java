package nibblit.raster;

import java.util.Arrays;
import nibblit.raster.clip.Area;
import nibblit.raster.kernel.Lanes;

/**
 * Flood fill, a run of a row at a time. A bit for each pixel says that it is done, so a run is filled once, whatever the
 * brush. A surface keeps one of these and reuses it, so that filling again allocates nothing.
 */
final class Flood {
    private final Surface target;
    private final int wordsPerRow;

    /** All clear between fills. */
    private final long[] done;

    /** Runs that are filled, whose neighbours have yet to be looked at: row, first column and the column past it. */
    private int[] runs = new int[3 * 64];

    private int runsEnd;
    private Brush brush = Brush.WHITE;
    private Brush background = Brush.WHITE;

    /** Whether {@link #key} is the colour that stops the fill, or else the only colour that does not. */
    private boolean keyIsBorder;

    private long key;
    private int left;
    private int top;
    private int right;
    private int bottom;

    Flood(Surface target) {
        this.target = target;
        wordsPerRow = target.width() / 64 + 1;
        done = new long[wordsPerRow * target.height()];
    }

    void fillColour(int x, int y, Brush with) {
        keyIsBorder = false;
        key = Lanes.repeat(target.pixel(x, y));
        fillFrom(x, y, with);
    }

    void fillToBorder(int x, int y, Brush with, int borderColour, Brush passable) {
        keyIsBorder = true;
        key = Lanes.repeat(borderColour & target.allOnes);
        background = passable;
        fillFrom(x, y, with);
    }

    private void fillFrom(int x, int y, Brush with) {
        if (!Area.contains(target.clip, x, y) || next(true, y, x, x + 1) != x) {
            return;
        }
        brush = with;
        left = right = x;
        top = bottom = y;
        fillRun(x, y);
        while (runsEnd > 0) {
            int past = runs[--runsEnd];
            int first = runs[--runsEnd];
            int row = runs[--runsEnd];
            if (row > Area.top(target.clip)) {
                spread(row - 1, first, past);
            }
            if (row + 1 < Area.bottom(target.clip)) {
                spread(row + 1, first, past);
            }
        }
        for (int row = top; row <= bottom; row++) {
            Arrays.fill(done, word(left, row), word(right, row) + 1, 0);
        }
        long area = Area.of(left, top, right - left, bottom + 1 - top);
        target.watchers.tellPainted(DrawEvent.Kind.FLOOD, area, brush);
    }

    /** Fills the runs of a row that touch the columns from {@code x} up to {@code past}. */
    private void spread(int y, int x, int past) {
        while ((x = nextUndone(y, x, past)) < past && (x = next(true, y, x, past)) < past) {
            if (!isDone(x, y)) {
                x = keyIsBorder && isPaintedAlready(y, x, past) ? next(false, y, x, past) : fillRun(x, y);
            }
        }
    }

    private boolean isPaintedAlready(int y, int x, int limit) {
        long ones = Lanes.repeat(target.allOnes);
        long pattern = brush.lanesAt(x, y) & ones;
        if (pattern == 0 || brush.isSeeThrough() || (target.pixels[target.offset(x, y)] != (byte) pattern)) {
            return false;
        }
        int past = next(false, y, x, limit);
        return matches(y, x, past, pattern) && !matches(y, x, past, background.lanesAt(x, y) & ones);
    }

    private boolean matches(int y, int x, int past, long pattern) {
        for (; x < past; x += 8) {
            if (((Lanes.load(target.pixels, target.offset(x, y)) ^ pattern) & Lanes.first(past - x)) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Fills the whole run that holds (x, y), and returns the column past it. */
    private int fillRun(int x, int y) {
        int first = runStart(x, y);
        int past = next(false, y, x, Area.right(target.clip));
        Blitter.span(target, y, first, past, brush);
        for (int column = first; column < past; column = (column | 63) + 1) {
            done[word(column, y)] |= -1L >>> (64 - Math.min(64, past - column)) << column;
        }
        left = Math.min(left, first);
        right = Math.max(right, past);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y);
        if (runsEnd == runs.length) {
            runs = Arrays.copyOf(runs, 2 * runs.length);
        }
        runs[runsEnd++] = y;
        runs[runsEnd++] = first;
        runs[runsEnd++] = past;
        return past;
    }

    private int runStart(int x, int y) {
        while (x > Area.left(target.clip)) {
            int from = Math.max(Area.left(target.clip), x - 8);
            long closed = lanesThatAre(false, y, from) & Lanes.first(x - from);
            if (closed != 0) {
                return from + 8 - Long.numberOfLeadingZeros(closed) / 8;
            }
            x = from;
        }
        return x;
    }

    /** Returns the first column from {@code x} on that is open to the fill, or closed to it, or else {@code past}. */
    private int next(boolean open, int y, int x, int past) {
        for (; x < past; x += 8) {
            long found = lanesThatAre(open, y, x);
            if (found != 0) {
                return Math.min(past, x + Long.numberOfTrailingZeros(found) / 8);
            }
        }
        return past;
    }

    /** Returns ones in each of the eight lanes from (x, y) that is open, or closed. */
    private long lanesThatAre(boolean open, int y, int x) {
        long notKey = Lanes.nonZero(Lanes.load(target.pixels, target.offset(x, y)) ^ key);
        return open == keyIsBorder ? notKey : ~notKey;
    }

    private int nextUndone(int y, int x, int past) {
        for (; x < past; x = (x | 63) + 1) {
            long undone = ~done[word(x, y)] >>> x;
            if (undone != 0) {
                return x + Long.numberOfTrailingZeros(undone);
            }
        }
        return past;
    }

    private boolean isDone(int x, int y) {
        return (done[word(x, y)] >>> x & 1) != 0;
    }

    private int word(int x, int y) {
        return y * wordsPerRow + (x >> 6);
    }
}
