package nibblit.player.live;

import java.time.LocalDateTime;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nibblit.file.Picture;
import nibblit.inspect.Capture;
import nibblit.inspect.Inspector;
import nibblit.machine.Display;
import nibblit.machine.Frame;
import nibblit.machine.InputEvent;
import nibblit.machine.Machine;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;
import nibblit.player.input.SaveLog;
import nibblit.window.device.Pacer;
import nibblit.window.device.SoundDevice;
import nibblit.window.screen.ScreenWindow;
import org.jspecify.annotations.Nullable;

/** One run of a ROM in the window, on a thread of its own, which the host can hold, step, slow and end. */
final class LiveRun implements Display {
    private static final int SLOW_MOTION = 8;

    /** At this rate and below every frame is inspected, so that a pause need not run on to get one. */
    private static final int ALWAYS_INSPECTED_RATE = 15;

    final LoadedCartridge cartridge;
    final InputScript log = new InputScript();
    final History history = new History();

    private final ScreenWindow window;
    private final SoundDevice sound;
    private final Pacer pacer = new Pacer();
    private final RomThread thread;
    private volatile boolean open = true;
    private volatile boolean slow;
    private volatile boolean quit;

    /** How many times its usual length the frame on show lasts. Its sound and its wait must agree on that. */
    private int slowness = 1;

    /** It waits until the window has opened, which takes long enough to leave a hole in a tune's first note. */
    private @Nullable Runnable firstSound;

    private boolean holding;
    private int steps;

    /** Whether the ROM's thread stands still, held or ended, so that {@link #last} can be read. */
    private boolean resting;

    private boolean ended;
    private @Nullable Machine machine;
    private @Nullable Frame last;
    private @Nullable Inspector inspector;
    private @Nullable Capture inspection;

    /** {@code onEnd} is called on the ROM's thread when it is over. */
    LiveRun(LoadedCartridge cartridge, ScreenWindow window, SoundDevice sound, long seed, Runnable onEnd) {
        this.cartridge = cartridge;
        this.window = window;
        this.sound = sound;
        log.setSeed(seed);
        machine = new Machine(this, this::play, new SaveLog(cartridge.files(), log), seed);
        inspector = new Inspector(cartridge.name(), cartridge.files());
        thread = new RomThread(cartridge, this::runRom, () -> {
            noteEnd();
            onEnd.run();
        });
    }

    void start() {
        thread.start();
    }

    private void runRom() {
        Objects.requireNonNull(inspector).run(Objects.requireNonNull(machine), cartridge.rom(), Inspector.Care.NONE);
    }

    private synchronized void noteEnd() {
        // The ROM may have filled the memory, and these two can reach much of what it made.
        machine = null;
        inspector = null;
        ended = true;
        resting = true;
        notifyAll();
    }

    /** Returns what the ROM threw, to the first who asks. */
    Optional<Throwable> takeFailure() {
        return thread.takeFailure();
    }

    @Override
    public void poll(long frameNumber, Consumer<InputEvent> events) {
        if (open) {
            window.screen().poll(event -> {
                log.add(frameNumber, event);
                events.accept(event);
            });
        }
    }

    private void play(short[] samples, int count) {
        slowness = slow ? SLOW_MOTION : 1;
        sound.setSlowness(slowness);
        if (last != null) {
            sound.play(samples, count);
        } else {
            firstSound = () -> sound.play(samples, count);
        }
    }

    @Override
    public void show(Frame frame) {
        thread.finishedFrame();
        synchronized (this) {
            if (!open) {
                return;
            }
            if (frame != last) {
                window.fit(frame.mode());
            }
            last = frame;
            window.screen().draw(frame);
        }
        history.add(frame);
        if (firstSound != null) {
            firstSound.run();
            firstSound = null;
        }
        log.setFrames(frame.number());
        double rate = (double) frame.rate() / slowness;
        inspectAndHold(frame, rate);
        pacer.await(rate);
        thread.beganFrame();
    }

    private void inspectAndHold(Frame frame, double rate) {
        Inspector watching = Objects.requireNonNull(inspector);
        inspection = watching.endFrame(frame);
        Inspector.Care unheld = rate <= ALWAYS_INSPECTED_RATE ? Inspector.Care.STEPS : Inspector.Care.NONE;
        watching.beginFrameAfter(frame, holdIfAsked() ? Inspector.Care.ALL_STEPS : unheld);
    }

    /** A ROM that hangs before its first frame still needs a window to close, and not the error of its last version. */
    synchronized void explainIfBlank() {
        if (open && !ended && last == null) {
            window.appear();
            window.screen()
                    .draw(Panels.error(
                            cartridge.name() + " is running, but has shown no frame yet.",
                            "A loop must call machine.present(), or in a listing a QBasic statement."));
        }
    }

    /** Returns what to say of a ROM that has gone for seconds without a frame. */
    synchronized Optional<String> stall() {
        return open && !ended ? thread.stall() : Optional.empty();
    }

    /** Stops only on a frame that was inspected, a few frames after the key. Tells whether it is still asked to. */
    private synchronized boolean holdIfAsked() {
        if (inspection != null && inspection.isSettled()) {
            resting = true;
            notifyAll();
            try {
                while (open && holding && steps == 0) {
                    wait();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            steps = Math.max(0, steps - 1);
            resting = false;
        }
        return holding;
    }

    @Override
    public boolean isOpen() {
        if (!open) {
            thread.learntOfQuit();
            return false;
        }
        return true;
    }

    @Override
    public boolean isLive() {
        return true;
    }

    @Override
    public boolean awaitsEnd() {
        return cartridge.maySave();
    }

    @Override
    public void endNotReached() {
        System.err.println(cartridge.name() + " stayed in an inner loop when it was asked to end, so nothing after that"
                + " loop was saved. Ask running() there too, or save in a finally block.");
    }

    @Override
    public synchronized void setTitle(String title) {
        if (open) {
            window.setTitle(title);
        }
    }

    @Override
    public synchronized void setIcon(Picture icon) {
        if (open) {
            window.setIcon(icon);
        }
    }

    @Override
    public synchronized void setFullscreen(boolean fullscreen) {
        if (open) {
            window.wishFullscreen(fullscreen);
        }
    }

    @Override
    public synchronized void showPointer(boolean shown) {
        if (open) {
            window.screen().showPointer(shown);
        }
    }

    @Override
    public LocalDateTime startTime(long secondsAgo) {
        LocalDateTime start = Display.super.startTime(secondsAgo);
        log.setStartTime(start);
        return start;
    }

    @Override
    public void quit() {
        quit = open;
    }

    /** Tells whether the ROM ended because it asked to. */
    boolean hasQuit() {
        return quit;
    }

    synchronized void hold(boolean hold) {
        holding = hold;
        steps = hold ? steps : 0;
        notifyAll();
    }

    synchronized void step() {
        steps++;
        notifyAll();
    }

    void setSlow(boolean slowMotion) {
        slow = slowMotion;
    }

    /** Waits a moment for a held ROM to stand still, and returns the frame on show. */
    synchronized Frame restingFrame() throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(3);
        while (!(ended || (resting && steps == 0)) && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        if (last == null) {
            throw new IllegalArgumentException(cartridge.name() + " has shown no frame yet");
        }
        return last.copy();
    }

    /** Returns the frame on show taken apart. */
    Capture capture() throws InterruptedException {
        Frame frame = restingFrame();
        synchronized (this) {
            if (resting && inspection != null) {
                return inspection.checked();
            } else if (!open || !ended) {
                throw new IllegalArgumentException(cartridge.name() + " is not presenting frames");
            }
        }
        return captureAgain(frame);
    }

    /** A ROM that has ended is run again on the same input, which serves only if it comes to the same picture. */
    private Capture captureAgain(Frame shown) {
        String differs = cartridge.name() + " has ended, and does not draw the same when it is run again."
                + " Pause it before it ends, and inspect that frame.";
        HeadlessRecorder again = new HeadlessRecorder(cartridge).input(log).seemingLive();
        boolean[] same = {false};
        Capture capture;
        try {
            capture = again.inspect(
                    shown.number(), frame -> same[0] = frame.number() == shown.number() && looksLike(frame, shown));
        } catch (RuntimeException failure) {
            throw new IllegalArgumentException(same[0] ? failure.getMessage() : differs, failure);
        }
        if (!same[0]) {
            throw new IllegalArgumentException(differs);
        }
        return capture;
    }

    private static boolean looksLike(Frame one, Frame other) {
        return one.mode().equals(other.mode())
                && one.toSurface().samePixels(other.toSurface())
                && IntStream.range(0, one.height()).allMatch(y -> one.palette(y).equals(other.palette(y)));
    }

    /**
     * Asks the ROM to end, and in time makes it. Nothing of it reaches the window after this. Tells whether it was cut
     * short after it had begun to play.
     */
    boolean stop(Ending ending) {
        boolean played;
        synchronized (this) {
            open = false;
            played = last != null;
            notifyAll();
        }
        pacer.release();
        return thread.end(ending) && played;
    }
}
