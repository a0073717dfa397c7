package nibblit.sound.tracker;

import java.util.List;

/**
 * An instrument's envelope: straight lines between points. The three ticks are -1 if they are not used.
 *
 * @param sustain the tick at which it waits while the key is down
 */
public record Contour(List<Point> points, int sustain, int loopStart, int loopEnd) {
    public static final Contour NONE = new Contour(List.of(), -1, -1, -1);

    /** What {@link #at} gives for a point's highest value, 64. */
    static final int TOP = 64 << 8;

    public record Point(int tick, int value) {}

    boolean isOn() {
        return !points.isEmpty();
    }

    int at(int tick) {
        Point before = points.get(0);
        for (int i = 1; i < points.size() && tick >= before.tick; i++) {
            Point after = points.get(i);
            if (tick < after.tick) {
                return (before.value << 8)
                        + ((after.value - before.value) << 8) * (tick - before.tick) / (after.tick - before.tick);
            }
            before = after;
        }
        return before.value << 8;
    }

    /** Returns the tick that follows. Letting the key go leaves a loop that ends on the sustain point. */
    int next(int tick, boolean keyDown) {
        int next = keyDown && tick == sustain ? tick : Math.min(tick + 1, Character.MAX_VALUE + 1);
        return next == loopEnd && (keyDown || loopEnd != sustain) ? loopStart : next;
    }
}
