package nibblit.qbasic;

import nibblit.machine.Machine;

/** Lets time pass for a listing that never presents: each wait shows the visual page for whole frames. */
final class Clock {
    /** Of the PC's timer chip, which the BIOS and SOUND count in. */
    static final double TICKS_PER_SECOND = 1_193_182.0 / 65_536;

    private static final double POLL_SECONDS = 0.001;
    /** Three screens of PSETs, so that only a loop that never waits gets this far. */
    private static final int WORK_PER_FRAME = 1_000_000;

    private final Machine machine;
    private final Keyboard keyboard;
    private double secondsOwed;
    private int work;
    private int workAtLastPoll;
    private long frameOfWork;
    private Sync lastSync = Sync.NONE;

    /** The ways in which a listing keeps step with the monitor. */
    enum Sync {
        NONE,
        RETRACE,
        FLIP
    }

    Clock(Machine machine, Keyboard keyboard) {
        this.machine = machine;
        this.keyboard = keyboard;
        frameOfWork = machine.frame();
    }

    double seconds() {
        return machine.seconds();
    }

    int ticks() {
        return (int) (seconds() * TICKS_PER_SECOND);
    }

    float timer() {
        poll();
        return (float) seconds();
    }

    void delay(double seconds) {
        if (!(seconds >= 0 && seconds <= 86_400)) {
            throw BasicError.illegal("a delay is 0 to 86400 seconds, not " + Numbers.brief(seconds));
        }
        pass(seconds);
    }

    void sleep(double seconds) {
        double end = seconds > 0 ? seconds() + seconds - 1e-9 : Double.POSITIVE_INFINITY;
        int presses = keyboard.presses();
        while (seconds() < end && keyboard.presses() == presses) {
            frame();
        }
    }

    void frame() {
        keyboard.collect();
        machine.present(machine.visiblePage());
        keyboard.collect();
        work = 0;
        frameOfWork = machine.frame();
        lastSync = Sync.NONE;
    }

    /** Waits for the next frame. A flip right after a wait for the retrace, or right before, shares its frame. */
    void sync(Sync kind) {
        if (lastSync != Sync.NONE && lastSync != kind && work == 0) {
            lastSync = Sync.NONE;
            return;
        }
        frame();
        secondsOwed = 0;
        lastSync = kind;
    }

    void pass(double seconds) {
        secondsOwed += seconds;
        while (secondsOwed >= frameSeconds() - 1e-9) {
            secondsOwed -= frameSeconds();
            frame();
        }
    }

    /** A loop that draws between polls may have erased its picture just now, so a real wait or a CLS gets first go. */
    void poll() {
        secondsOwed += POLL_SECONDS;
        if (work == workAtLastPoll) {
            pass(0);
        } else if (secondsOwed >= 2 * frameSeconds()) {
            secondsOwed -= frameSeconds();
            frame();
        }
        workAtLastPoll = work;
    }

    /** Shows a frame that is due, or nearly, while the picture is still whole. */
    void beforeClearing() {
        pass(0);
        if (work >= WORK_PER_FRAME / 2) {
            catchUp();
        }
    }

    double frameSeconds() {
        return 1.0 / machine.frameRate();
    }

    /** Counts drawing, in about the time of a PSET, so that an endless loop of it still shows and can be quit. */
    void spend(int units) {
        work += units;
        if (work >= WORK_PER_FRAME) {
            catchUp();
        }
    }

    private void catchUp() {
        if (frameOfWork == machine.frame()) {
            frame();
        }
        // Otherwise the ROM presents by itself, and the work was spread over its frames.
        frameOfWork = machine.frame();
        work = 1;
    }
}
