package nibblit.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Dice;
import nibblit.Expect;
import org.junit.jupiter.api.Test;

class ArcTest {
    private static final double TURN = 2 * Math.PI;
    private static final double ROUNDING = 1e-14;

    /** An arc as it is defined: every point of the circle is tried, and then the ends are added. */
    private record Arc(int x, int y, int radius, int wide256ths, int high256ths, double start, double end) {
        void drawSlowly(Surface target) {
            double first = Math.abs(start);
            double last = Math.abs(end);
            boolean collapsed = Math.abs(first - last) < Math.PI
                    && right(first, 256) == right(last, 256)
                    && up(first, 256) == up(last, 256);
            for (int i = 0; !collapsed && i <= Math.round(radius / Math.sqrt(2)); i++) {
                int j = (int) Math.round(Math.sqrt(radius * radius - i * i));
                for (int quarter = 0; quarter < 4; quarter++) {
                    int signX = quarter % 2 * 2 - 1;
                    int signY = quarter / 2 * 2 - 1;
                    plotIfSwept(target, signX * i, signY * j);
                    plotIfSwept(target, signX * j, signY * i);
                }
            }
            for (double angle : new double[] {start, end}) {
                int endX = x + right(Math.abs(angle), wide256ths);
                int endY = y - up(Math.abs(angle), high256ths);
                target.setPixel(endX, endY, 1);
                if (angle < 0) {
                    Shapes.line(target, endX, endY, x, y, 1);
                }
            }
        }

        private void plotIfSwept(Surface target, int right, int up) {
            double angle = StrictMath.atan2(up, right) + (up < 0 ? TURN : 0);
            boolean started = angle >= Math.abs(start) - ROUNDING;
            boolean unfinished = angle <= Math.abs(end) + ROUNDING;
            if (Math.abs(start) <= Math.abs(end) ? started && unfinished : started || unfinished) {
                target.setPixel(x + squeezed(right, wide256ths), y - squeezed(up, high256ths), 1);
            }
        }

        private static int squeezed(int offset, int scale) {
            return Integer.signum(offset) * ((Math.abs(offset) * scale + 128) / 256);
        }

        private int right(double angle, int scale) {
            return (int) Math.rint(radius * StrictMath.cos(angle) * scale / 256);
        }

        private int up(double angle, int scale) {
            return (int) Math.rint(radius * StrictMath.sin(angle) * scale / 256);
        }
    }

    @Property(seed = "1", tries = 4000)
    void anArcIsThePointsInItsSweepAndBothEnds(@ForAll long seed, @ForAll int salt) {
        Dice dice = new Dice(seed ^ salt);
        int squeeze = dice.oneIn(2) ? 256 >> dice.below(3) : 1 + dice.below(256);
        boolean tall = dice.oneIn(3);
        double start = angle(dice);
        double end = dice.oneIn(8) ? Math.abs(start) * (0.98 + dice.below(40) / 1000.0) % TURN : angle(dice);
        int radius = dice.below(dice.oneIn(3) ? 6 : 50);
        Arc arc = new Arc(
                dice.around(60), dice.around(60), radius, tall ? squeeze : 256, tall ? 256 : squeeze, start, end);
        Surface actual = dice.clipped(new Surface(60, 60));
        Surface expected = actual.copy();
        expected.setClip(actual.clip());
        arc.drawSlowly(expected);
        Shapes.arc(actual, arc.x, arc.y, radius, (double) arc.high256ths / arc.wide256ths, start, end, 1);
        Expect.samePixels(expected, actual);
    }

    private static double angle(Dice dice) {
        double size = dice.oneIn(2) ? dice.below(17) * TURN / 16 : dice.below(6283) / 1000.0;
        return dice.oneIn(4) ? -size : size;
    }

    @Test
    void aHugeArcEndsAtItsAngle() {
        Surface surface = new Surface(7, 1);
        int radius = 1_000_000_000;
        Shapes.arc(surface, 3, radius, radius, 1, Math.PI / 2 - 2.2 / radius, Math.PI / 2 + 0.8 / radius, 1);
        assertEquals("..1111.\n", surface.toText());
    }
}
