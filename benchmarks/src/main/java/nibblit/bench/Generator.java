package nibblit.bench;

import nibblit.raster.Surface;

/** The random numbers and pictures of {@code common.h}. Asked in the same order, the two give the same. */
final class Generator {
    private int seed = 1;

    int next(int bound) {
        seed = seed * 1664525 + 1013904223;
        return (seed >>> 8) % bound;
    }

    /** Makes a disc of random colours with up to two round holes: about 70% opaque. */
    Surface blob(int size) {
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
}
