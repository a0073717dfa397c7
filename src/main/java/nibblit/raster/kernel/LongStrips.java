package nibblit.raster.kernel;

import static nibblit.raster.kernel.LongKernels.load;
import static nibblit.raster.kernel.LongKernels.store;

/**
 * The longer loops of {@link LongKernels}, each down strips of fixed widths. Inlined into a large caller they took up to
 * three times as long, so they are {@link NeverInlined}.
 */
@SuppressWarnings("serial")
final class LongStrips extends NeverInlined {
    private LongStrips() {}

    static void andThenXor(
            byte[] to, int toAt, int toStep, byte[] mask, byte[] image, int fromAt, int fromStep, int width, int rows) {
        int x = 0;
        for (; x + 32 <= width; x += 32) {
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                drawEight(to, t, mask, image, f);
                drawEight(to, t + 8, mask, image, f + 8);
                drawEight(to, t + 16, mask, image, f + 16);
                drawEight(to, t + 24, mask, image, f + 24);
            }
        }
        if (x + 16 <= width) {
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                drawEight(to, t, mask, image, f);
                drawEight(to, t + 8, mask, image, f + 8);
            }
            x += 16;
        }
        for (; x < width; x += 8) {
            // Past the edge the mask becomes ones and the image zeros, which changes nothing.
            long edge = Lanes.first(width - x);
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                store(to, t, (load(to, t) & (load(mask, f) | ~edge)) ^ (load(image, f) & edge));
            }
        }
    }

    private static void drawEight(byte[] screen, int to, byte[] mask, byte[] image, int from) {
        store(screen, to, (load(screen, to) & load(mask, from)) ^ load(image, from));
    }

    static void combine(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            long keep,
            long keepBySource,
            long flip,
            long flipBySource) {
        int x = 0;
        for (; x + 16 <= width; x += 16) {
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                combineEight(to, t, load(from, f), keep, keepBySource, flip, flipBySource);
                combineEight(to, t + 8, load(from, f + 8), keep, keepBySource, flip, flipBySource);
            }
        }
        for (; x < width; x += 8) {
            // Past the edge every bit is kept and none is flipped.
            long edge = Lanes.first(width - x);
            for (int row = rows, t = toAt + x, f = fromAt + x; row > 0; row--, t += toStep, f += fromStep) {
                combineEight(to, t, load(from, f), keep | ~edge, keepBySource & edge, flip & edge, flipBySource & edge);
            }
        }
    }

    private static void combineEight(
            byte[] to, int at, long source, long keep, long keepBySource, long flip, long flipBySource) {
        store(to, at, (load(to, at) & (keep ^ (source & keepBySource))) ^ (flip ^ (source & flipBySource)));
    }
}
