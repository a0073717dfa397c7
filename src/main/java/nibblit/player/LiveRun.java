package nibblit.player;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nibblit.inspect.Capture;
import nibblit.inspect.Inspector;
import nibblit.machine.Display;
import nibblit.machine.Frame;
import nibblit.machine.InputEvent;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.window.Pacer;
import nibblit.window.ScreenWindow;
import org.jspecify.annotations.Nullable;

/** One run of a ROM in the window, on a thread of its own, which the host can hold, step, slow and end. */
final class LiveRun implements Display {
    private static final int SLOW_MOTION = 8;

    /** At this rate and below every frame is inspected, so that a pause need not run on to get one. */
    private static final int ALWAYS_INSPECTED_RATE = 15;

    final Cartridge cartridge;
    final InputScript log = new InputScript();
    final History history = new History();

    private final ScreenWindow window;
    private final Machine machine;
    private final Pacer pacer = new Pacer();
    private final Thread thread;
    private volatile boolean open = true;
    private volatile boolean slow;
    private boolean holding;
    private int steps;

    /** Whether the ROM's thread stands still, held or ended, so that {@link #last} can be read. */
    private boolean resting;

    private boolean ended;
    private @Nullable Frame last;
    private @Nullable Inspector inspector;
    private Inspector.@Nullable Result inspection;

    LiveRun(Cartridge cartridge, ScreenWindow window, Speaker speaker, long seed, Consumer<Throwable> onFailure) {
        this.cartridge = cartridge;
        this.window = window;
        log.setSeed(seed);
        machine = new Machine(this, speaker, cartridge.files(), seed);
        thread = new Thread(() -> run(onFailure), "nibblit-rom");
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    private void run(Consumer<Throwable> onFailure) {
        try {
            machine.run(cartridge.rom());
        } catch (Throwable failure) {
            if (open) {
                onFailure.accept(failure);
            }
        } finally {
            synchronized (this) {
                ended = true;
                resting = true;
                notifyAll();
            }
        }
    }

    @Override
    public void poll(long frameNumber, Consumer<InputEvent> events) {
        if (open) {
            window.canvas().poll(frameNumber, event -> {
                log.add(frameNumber, event);
                events.accept(event);
            });
        }
    }

    @Override
    public void show(Frame frame) {
        synchronized (this) {
            if (!open) {
                return;
            }
            if (frame != last) {
                window.fit(frame.mode());
            }
            last = frame;
            window.canvas().draw(frame);
        }
        history.add(frame);
        log.setFrames(frame.number());
        double rate = slow ? (double) frame.rate() / SLOW_MOTION : frame.rate();
        inspection = inspector == null ? null : inspector.endFrame(frame);
        boolean inspecting = holdIfAsked() || rate <= ALWAYS_INSPECTED_RATE;
        if (inspecting && inspector == null) {
            inspector = new Inspector(machine, cartridge.name(), cartridge.files());
        } else if (!inspecting && inspector != null) {
            inspector.close();
            inspector = null;
        }
        if (open) {
            pacer.await(rate);
        }
    }

    /** A ROM that hangs before its first frame still needs a window to close, and not the error of its last version. */
    synchronized void explainIfBlank() {
        if (open && !ended && last == null) {
            window.appear();
            window.canvas()
                    .draw(Panels.error(
                            cartridge.name() + " is running, but has shown no frame yet.",
                            "A loop must call machine.present()."));
        }
    }

    /** Stops only on a frame that was inspected, a frame or two after the key. Tells whether it is still asked to. */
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
        return open;
    }

    @Override
    public boolean isLive() {
        return true;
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

    /** Returns the frame on show taken apart. A ROM that has ended is run again for it, on the same input. */
    Capture capture() throws InterruptedException {
        Frame frame = restingFrame();
        synchronized (this) {
            if (resting && inspection != null) {
                return inspection.capture();
            } else if (!ended) {
                throw new IllegalArgumentException(cartridge.name() + " is not presenting frames");
            }
        }
        return new Recorder(cartridge).input(log).inspect(frame.number());
    }

    /** Asks the ROM to end, and after a moment makes it. Nothing of it reaches the window after this. */
    void stop() {
        synchronized (this) {
            open = false;
            notifyAll();
        }
        try {
            thread.join(50);
            cartridge.switchOff().run();
            thread.interrupt();
            thread.join(50);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
