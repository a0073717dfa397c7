package nibblit.bench;

import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;

/** Sixteen discs with holes, about 70% opaque, and 4,096 places on a 640x480 screen: the very ones of peers.c. */
final class Workload {
    static final int WIDTH = 640;
    static final int HEIGHT = 480;
    static final int FRAMES = 16;
    static final int SPOTS = 4096;
    static final int SCENE_STEP = 1001;

    final int size;
    final Surface[] pictures = new Surface[FRAMES];
    final Sprite[] sprites = new Sprite[FRAMES];
    final int[] xs = new int[SPOTS];
    final int[] ys = new int[SPOTS];
    private int seed = 1;

    Workload(int size) {
        this.size = size;
        for (int frame = 0; frame < FRAMES; frame++) {
            pictures[frame] = blob();
            sprites[frame] = Sprite.keyed(pictures[frame], 0);
        }
        for (int spot = 0; spot < SPOTS; spot++) {
            xs[spot] = next(WIDTH - size);
            ys[spot] = next(HEIGHT - size);
        }
    }

    private int next(int bound) {
        seed = seed * 1664525 + 1013904223;
        return (seed >>> 8) % bound;
    }

    private Surface blob() {
        Surface blob = new Surface(size, size);
        int ax = next(size);
        int ay = next(size);
        int bx = next(size);
        int by = next(size);
        int hole = size * size / 64;
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                int colour = 1 + next(15);
                boolean opaque = square(2 * x + 1 - size, 2 * y + 1 - size) <= size * size
                        && square(x - ax, y - ay) >= hole
                        && square(x - bx, y - by) >= hole;
                blob.setPixel(x, y, opaque ? colour : 0);
            }
        }
        return blob;
    }

    private static int square(int dx, int dy) {
        return dx * dx + dy * dy;
    }

    void drawAll(Surface screen) {
        for (int spot = 0; spot < SPOTS; spot++) {
            sprites[spot % FRAMES].draw(screen, xs[spot], ys[spot]);
        }
    }

    void putAll(Surface screen, Rop rop) {
        for (int spot = 0; spot < SPOTS; spot++) {
            screen.put(pictures[spot % FRAMES], xs[spot], ys[spot], rop);
        }
    }
}
