package nibblit.cli;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import nibblit.machine.Frame;
import nibblit.machine.Machine;
import nibblit.machine.host.PowerOff;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;

/** Plays a ROM's demonstration over and over on a thread of its own, no faster than its frames are taken. */
final class Preview implements AutoCloseable {
    private static final int DEFAULT_FRAMES = 1800;

    private final BlockingQueue<Optional<Frame>> frames = new ArrayBlockingQueue<>(2);
    private volatile boolean closed;
    private volatile Runnable switchOff = () -> {};
    private boolean ended;
    private double framesOwed;
    private int rate = Machine.DEFAULT_FRAME_RATE;

    Preview(RomSource rom, RomCache cache) {
        Thread thread = new Thread(() -> play(rom, cache), "nibblit-preview");
        thread.setDaemon(true);
        thread.start();
    }

    private void play(RomSource rom, RomCache cache) {
        try {
            LoadedCartridge cartridge = RomLoader.of(rom, cache).cartridge();
            switchOff = cartridge.switchOff();
            InputScript demo = rom.demo();
            boolean moves = true;
            while (moves && !closed) {
                Frame last = new HeadlessRecorder(cartridge)
                        .input(demo)
                        .run(demo.frames().orElse(DEFAULT_FRAMES), frame -> hand(Optional.of(frame.copy())));
                moves = last.number() > 1;
            }
            hand(Optional.empty());
        } catch (PowerOff unwound) {
            // The menu has moved on.
        } catch (RuntimeException broken) {
            // Running the ROM shows why.
            frames.clear();
            frames.add(Optional.empty());
        }
    }

    private void hand(Optional<Frame> frame) {
        if (closed) {
            throw new PowerOff();
        }
        try {
            frames.put(frame);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            close();
        }
    }

    /** Returns the frame for the menu's next one, if one is due and, unless {@code patient}, ready. */
    Optional<Frame> next(boolean patient) {
        framesOwed = Math.min(1, framesOwed + (double) rate / Machine.DEFAULT_FRAME_RATE);
        if (ended || framesOwed < 1 || (!patient && frames.isEmpty())) {
            return Optional.empty();
        }
        framesOwed--;
        try {
            Optional<Frame> frame = frames.take();
            ended = frame.isEmpty();
            rate = frame.map(Frame::rate).orElse(rate);
            return frame;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    /** It does not interrupt the thread, which could close a jar that the compiler keeps open. */
    @Override
    public void close() {
        closed = true;
        frames.clear();
        switchOff.run();
    }
}
