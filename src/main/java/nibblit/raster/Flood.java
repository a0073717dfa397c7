package nibblit.raster;

import java.util.Arrays;
import nibblit.raster.clip.Area;
import nibblit.raster.kernel.Lanes;

/**
 * Flood fill, a run of a row at a time. Where a filled pixel may still look open to the fill, a bit for each pixel says
 * that it is done, so a run is filled once, whatever the brush. A surface keeps one of these and reuses it, so that filling
 * again allocates nothing.
 */
final class Flood {
    private final Surface target;
    private final int wordsPerRow;

    /** All clear between fills. */
    private final long[] done;

    /** Stretches that have yet to be searched, each beside a filled run: row, first column, the column past it, heading. */
    private int[] pending = new int[4 * 64];

    private int pendingEnd;
    private Brush brush = Brush.WHITE;
    private Brush background = Brush.WHITE;

    /** Whether {@link #key} is the colour that stops the fill, or else the only colour that does not. */
    private boolean keyIsBorder;

    private boolean marksDone;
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
        marksDone = !with.isSolid() || (with.colourAt(0, 0) & target.allOnes) == target.pixel(x, y);
        fillFrom(x, y, with);
    }

    void fillToBorder(int x, int y, Brush with, int borderColour, Brush passable) {
        keyIsBorder = true;
        key = Lanes.repeat(borderColour & target.allOnes);
        marksDone = true;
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
        int first = runStart(x, y);
        int past = fillRun(first, x, y);
        push(y - 1, first, past, -1);
        push(y + 1, first, past, 1);
        while (pendingEnd > 0) {
            pendingEnd -= 4;
            search(pending[pendingEnd], pending[pendingEnd + 1], pending[pendingEnd + 2], pending[pendingEnd + 3]);
        }
        for (int row = top; marksDone && row <= bottom; row++) {
            Arrays.fill(done, word(left, row), word(right, row) + 1, 0);
        }
        long area = Area.of(left, top, right - left, bottom + 1 - top);
        target.watchers.tellPainted(DrawEvent.Kind.FLOOD, area, brush);
    }

    /** Fills the runs of a row that touch the columns from {@code from} up to {@code limit}. */
    private void search(int y, int from, int limit, int heading) {
        int x = from;
        while ((x = nextUndone(y, x, limit)) < limit && (x = next(true, y, x, limit)) < limit) {
            if (isDone(x, y)) {
                continue;
            } else if (keyIsBorder && isPaintedAlready(y, x, limit)) {
                x = next(false, y, x, limit);
                continue;
            }
            int first = x > from ? x : runStart(x, y);
            x = fillRun(first, x, y);
            // The row behind is filled already, except where this run overhangs it.
            push(y - heading, first, from, -heading);
            push(y - heading, limit, x, -heading);
            push(y + heading, first, x, heading);
        }
    }

    private void push(int y, int first, int past, int heading) {
        if (first < past && y >= Area.top(target.clip) && y < Area.bottom(target.clip)) {
            if (pendingEnd == pending.length) {
                pending = Arrays.copyOf(pending, 2 * pending.length);
            }
            pending[pendingEnd] = y;
            pending[pendingEnd + 1] = first;
            pending[pendingEnd + 2] = past;
            pending[pendingEnd + 3] = heading;
            pendingEnd += 4;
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

    /** Fills the run that starts at {@code first} and holds (x, y), and returns the column past it. */
    private int fillRun(int first, int x, int y) {
        int past = next(false, y, keyIsBorder ? x : skipKey(y, x), Area.right(target.clip));
        Blitter.span(target, y, first, past, brush);
        for (int column = first; marksDone && column < past; column = (column | 63) + 1) {
            done[word(column, y)] |= -1L >>> (64 - Math.min(64, past - column)) << column;
        }
        left = Math.min(left, first);
        right = Math.max(right, past);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y);
        return past;
    }

    /** Returns a column from {@code x} on, up to which all is the key. It only hurries through a long run. */
    private int skipKey(int y, int x) {
        byte[] pixels = target.pixels;
        int row = target.offset(0, y);
        int last = Area.right(target.clip) - 16;
        while (x <= last && ((Lanes.load(pixels, row + x) ^ key) | (Lanes.load(pixels, row + x + 8) ^ key)) == 0) {
            x += 16;
        }
        return x;
    }

    private int runStart(int x, int y) {
        while (x > Area.left(target.clip)) {
            int from = Math.max(Area.left(target.clip), x - 8);
            long closed = lanesThatAre(false, y, from) & Lanes.first(x - from);
            if (closed != 0) {
                return from + 8 - (Long.numberOfLeadingZeros(closed) >> 3);
            }
            x = from;
        }
        return x;
    }

    /** Returns the first column from {@code x} on that is open to the fill, or closed to it, or else {@code past}. */
    private int next(boolean open, int y, int x, int past) {
        byte[] pixels = target.pixels;
        int row = target.offset(0, y);
        for (; x < past; x += 8) {
            long differing = Lanes.load(pixels, row + x) ^ key;
            long found = open == keyIsBorder ? differing : ~Lanes.nonZero(differing);
            if (found != 0) {
                return Math.min(past, x + (Long.numberOfTrailingZeros(found) >> 3));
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
        if (!marksDone) {
            return x;
        }
        for (; x < past; x = (x | 63) + 1) {
            long undone = ~done[word(x, y)] >>> x;
            if (undone != 0) {
                return x + Long.numberOfTrailingZeros(undone);
            }
        }
        return past;
    }

    private boolean isDone(int x, int y) {
        return marksDone && (done[word(x, y)] >>> x & 1) != 0;
    }

    private int word(int x, int y) {
        return y * wordsPerRow + (x >> 6);
    }
}
