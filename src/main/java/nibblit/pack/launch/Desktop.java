package nibblit.pack.launch;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.Optional;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.headless.HeadlessRecorder;

/** Whether a window can open, and what is done where none can. */
public final class Desktop {
    private static final int FRAMES_INSTEAD = 300;

    private Desktop() {}

    /** Starts AWT on a spare thread, since that takes as long as everything else before the first frame. */
    public static void wake() {
        Thread thread = new Thread(Desktop::isAvailable, "nibblit-wake");
        thread.setDaemon(true);
        thread.start();
    }

    public static boolean isAvailable() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice() != null;
        } catch (AWTError | LinkageError unreachable) {
            // DISPLAY names no server, or the JDK came without its X11 libraries.
            return false;
        }
    }

    public static void recordInstead(LoadedCartridge cartridge) {
        Path wanted = Path.of(cartridge.name() + ".gif").toAbsolutePath();
        HeadlessRecorder recorder = new HeadlessRecorder(cartridge);
        Path gif = recorder.writeFreshGif(FRAMES_INSTEAD, wanted);
        System.out.println("There is no display, so " + cartridge.name() + " was recorded to " + gif);
        droppedSaves(recorder).ifPresent(System.out::println);
    }

    /** Returns what to say if a ROM saved in a run that had no window. */
    public static Optional<String> droppedSaves(HeadlessRecorder recorder) {
        return recorder.savedNames().isEmpty()
                ? Optional.empty()
                : Optional.of("Without a window, saves are dropped: " + Names.listed(recorder.savedNames()) + ".");
    }
}
