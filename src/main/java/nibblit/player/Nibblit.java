package nibblit.player;

import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import nibblit.disk.ResourceFiles;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Blitter;
import nibblit.window.ScreenCanvas;
import nibblit.window.SoundDevice;

/** Runs a ROM from a {@code main} method. */
public final class Nibblit {
    private Nibblit() {}

    /** Runs a ROM, whose files are resources beside its class, in a window until the user closes that. */
    public static void run(Rom rom) {
        run(Cartridge.of(rom));
    }

    /** Runs a cartridge in a window until the user closes that. What the ROM throws closes it, and is thrown here. */
    public static void run(Cartridge cartridge) {
        if (GraphicsEnvironment.isHeadless()) {
            throw new IllegalArgumentException(
                    "There is no display to open a window on. A Recorder runs a ROM without one.");
        }
        warmUp();
        try (Player player = new Player(0, Recorder.DEFAULT_SEED)) {
            player.onFailure(failure -> {
                if (failure instanceof Error error) {
                    throw error;
                }
                throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
            });
            player.insert(cartridge);
            player.awaitClose();
        }
    }

    /**
     * Runs a ROM on this thread, in a canvas of your own and without host keys, until the ROM returns or the canvas's
     * window is disposed. This thread must not be AWT's.
     */
    public static void run(Rom rom, ScreenCanvas canvas) {
        if (EventQueue.isDispatchThread()) {
            throw new IllegalStateException(
                    "A ROM on AWT's thread would freeze the window; give it a thread of its own");
        }
        warmUp();
        try (SoundDevice sound = new SoundDevice()) {
            new Machine(canvas, sound, ResourceFiles.of(rom.getClass()), Recorder.DEFAULT_SEED).run(rom);
        }
    }

    /** Starts {@link Blitter#warmUp} on a spare thread. */
    public static void warmUp() {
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
