package nibblit.player.live;

import nibblit.raster.Blitter;

/** Runs the blitter on a spare thread, so that the JIT has compiled it before a ROM needs its speed. */
public final class WarmUp {
    private WarmUp() {}

    public static void start() {
        Thread thread = new Thread(
                () -> {
                    try {
                        Blitter.warmUp();
                    } catch (OutOfMemoryError full) {
                        // The ROM has filled the heap, and will hear of it.
                    }
                },
                "nibblit-warm-up");
        thread.setDaemon(true);
        thread.start();
    }
}
