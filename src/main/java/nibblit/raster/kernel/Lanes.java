package nibblit.raster.kernel;

/** Eight pixels in a {@code long}, the leftmost in the low byte. */
public final class Lanes {
    private static final long LOW_BITS = repeat(0x7f);

    private Lanes() {}

    public static long load(byte[] pixels, int at) {
        return KernelChoice.BEST.loadLanes(pixels, at);
    }

    public static void store(byte[] pixels, int at, long lanes) {
        KernelChoice.BEST.storeLanes(pixels, at, lanes);
    }

    /** Stores {@code lanes} only where {@code chosen} has ones. */
    public static void merge(byte[] pixels, int at, long lanes, long chosen) {
        long old = load(pixels, at);
        store(pixels, at, old ^ ((old ^ lanes) & chosen));
    }

    /** Takes each bit from {@code ifOne} where {@code chooser} has a 1, and from {@code ifZero} elsewhere. */
    public static long choose(long chooser, long ifOne, long ifZero) {
        return ifZero ^ ((ifZero ^ ifOne) & chooser);
    }

    public static long repeat(int colour) {
        return (colour & 255L) * 0x0101010101010101L;
    }

    /** Returns all ones in each lane that is not 0. */
    public static long nonZero(long lanes) {
        long high = (((lanes & LOW_BITS) + LOW_BITS) | lanes) & ~LOW_BITS;
        return (high << 1) - (high >>> 7);
    }

    /** Returns ones in the leftmost {@code count} lanes; {@code count} is at least 1. */
    public static long first(int count) {
        return -1L >>> (64 - 8 * Math.min(count, 8));
    }
}
