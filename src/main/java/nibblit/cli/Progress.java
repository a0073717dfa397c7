package nibblit.cli;

import java.io.Console;
import java.util.Optional;
import java.util.TimerTask;
import nibblit.rom.RomTrace;

/** Shows on a terminal how far a long recording is, and tells anyone where a ROM is that has stopped presenting. */
final class Progress implements AutoCloseable {
    private static final long TICK_MILLIS = 250;
    private static final int TICKS_BEFORE_SHOWING = 4;
    private static final int TICKS_BEFORE_NOTICE = 40;

    private final String name;
    private final long frames;
    private final Thread romThread = Thread.currentThread();
    private final java.util.Timer timer = new java.util.Timer("nibblit-progress", true);
    private final boolean terminal = isTerminal();
    private volatile long frame;
    private long frameAtLastTick;
    private int ticks;
    private int stalledTicks;
    private String shown = "";
    private boolean closed;

    Progress(String name, long frames) {
        this.name = name;
        this.frames = frames;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        tick();
                    }
                },
                TICK_MILLIS,
                TICK_MILLIS);
    }

    /** JDK 22 to 24 have a console even in a pipe, and a method to ask it. */
    private static boolean isTerminal() {
        Optional<Console> console = Optional.ofNullable(System.console());
        try {
            return console.isPresent()
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console.get());
        } catch (ReflectiveOperationException older) {
            return true;
        }
    }

    void reached(long number) {
        frame = number;
    }

    private synchronized void tick() {
        stalledTicks = frame == frameAtLastTick ? stalledTicks + 1 : 0;
        frameAtLastTick = frame;
        if (!closed && stalledTicks == TICKS_BEFORE_NOTICE) {
            show("");
            System.err.println(name + " has shown no frame for 10 seconds. A loop must call present(); Ctrl-C gives up."
                    + RomTrace.frames(romThread.getStackTrace()));
        } else if (!closed && terminal && ++ticks >= TICKS_BEFORE_SHOWING) {
            show(name + ": frame " + frame + " of " + frames + " (" + 100 * frame / frames + "%)");
        }
    }

    private void show(String line) {
        if (!line.equals(shown)) {
            System.err.print("\r" + " ".repeat(shown.length()) + "\r" + line);
            shown = line;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.cancel();
        show("");
    }
}
