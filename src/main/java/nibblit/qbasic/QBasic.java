package nibblit.qbasic;

import nibblit.machine.Beeper;
import nibblit.machine.Machine;

/**
 * QBasic's statements, with the pixels that QBasic draws. Import {@code static nibblit.qbasic.QBasic.*} for {@code
 * PSET}, {@code BF}, {@code OMIT}, {@code step} and the like. Numbers may be fractions, and round as QBasic's do. What
 * QBasic refuses throws a {@link BasicError}.
 *
 * <p>A listing never calls {@code present()}. Whatever waits shows the visual page and lets the machine's time pass, and
 * polling TIMER, INKEY$ or a port lets a millisecond pass.
 */
public final class QBasic extends TextStatements {
    private static final int SEED_BITS = 0xffffff;
    private static final int BACKGROUND_NOTES = 32;

    private int seed = 0x50000;

    /** Starts in SCREEN 0, as QBasic does. */
    public QBasic(Machine machine) {
        super(machine);
    }

    /** {@code CINT(value)}: the nearest INTEGER, with halves to even. BASIC does this on every assignment to one. */
    public static int cint(double value) {
        return Numbers.integer(value);
    }

    /** {@code TIMER}: seconds since the machine started, in whole frames. */
    public float timer() {
        clock.poll();
        return (float) machine.seconds();
    }

    /** Waits, in place of an empty FOR loop. Waits shorter than a frame add up. */
    public void delay(double seconds) {
        if (!(seconds >= 0 && seconds <= 86_400)) {
            throw BasicError.illegal("a delay is 0 to 86400 seconds, not " + Numbers.brief(seconds));
        }
        clock.pass(seconds);
    }

    /** {@code SLEEP}: waits for a key, which stays for {@link #inkey}. */
    public void sleep() {
        sleep(0);
    }

    /** {@code SLEEP seconds}: waits that long, or until a key is pressed. As in QBasic, 0 waits for the key. */
    public void sleep(double seconds) {
        double end = seconds > 0 ? machine.seconds() + seconds - 1e-9 : Double.POSITIVE_INFINITY;
        int presses = keyboard.presses();
        while (machine.seconds() < end && keyboard.presses() == presses) {
            clock.frame();
        }
    }

    /** {@code RND}: the next of QBasic's own numbers, from 0 up to 1. The first is .7055475. */
    public float rnd() {
        return rnd(1);
    }

    /** {@code RND(n)}: 0 repeats the last number, and a negative one starts a sequence of its own. */
    public float rnd(double n) {
        if (n < 0) {
            int bits = Float.floatToIntBits((float) n);
            seed = bits + (bits >>> 24);
        }
        if (n != 0) {
            seed = (seed * 0xfd43fd + 0xc39ec3) & SEED_BITS;
        }
        return seed / (SEED_BITS + 1f);
    }

    /** {@code RANDOMIZE n}. */
    public void randomize(double n) {
        int high = (int) (Double.doubleToLongBits(n) >>> 32);
        seed = (seed & 255) | ((high ^ (high >>> 16)) & 0xffff) << 8;
    }

    /** {@code RANDOMIZE TIMER}. TIMER starts at 0, so this mixes in the machine's seed too. */
    public void randomizeTimer() {
        randomize(machine.random().nextInt(86_400) + machine.seconds());
    }

    /** {@code BEEP}, which lasts a quarter of a second. */
    public void beep() {
        machine.beeper().beep();
        clock.pass(0.25);
    }

    /** {@code SOUND hertz, ticks}, at 18.2 ticks a second. It waits for the sound before, and 0 ticks stops that. */
    public void sound(double hertz, double ticks) {
        int pitch = hertz == 0 ? 0 : Numbers.within("SOUND's frequency", hertz, 37, 32_767);
        if (!(ticks >= 0 && ticks <= 65_535)) {
            throw BasicError.illegal("SOUND's duration is 0 to 65535 ticks, not " + Numbers.brief(ticks));
        } else if (ticks == 0) {
            machine.beeper().stop();
        } else {
            awaitMusic(clock.frameSeconds());
            machine.beeper().queue(pitch, ticks / TICKS_PER_SECOND);
        }
    }

    /** {@code PLAY notes$}. It waits for the music to end, unless MB is in force. */
    public void play(String notes) {
        try {
            machine.beeper().play(notes);
        } catch (IllegalArgumentException malformed) {
            throw BasicError.illegal(String.valueOf(malformed.getMessage()));
        }
        awaitMusic(clock.frameSeconds() / 2);
    }

    /** {@code PLAY(0)}: the notes that are waiting in the background. */
    public int play() {
        clock.poll();
        return machine.beeper().queuedNotes();
    }

    private void awaitMusic(double secondsLeft) {
        Beeper beeper = machine.beeper();
        while (beeper.isBackground() ? beeper.queuedNotes() > BACKGROUND_NOTES : beeper.queuedSeconds() > secondsLeft) {
            clock.frame();
        }
        clock.spend(Work.LINE);
    }
}
