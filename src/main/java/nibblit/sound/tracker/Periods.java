package nibblit.sound.tracker;

import nibblit.sound.mix.Desk;
import nibblit.sound.mix.Playhead;

/**
 * Trackers keep a pitch as a period, which slides add to. It is a quarter of the Amiga's time between two samples or,
 * in a linear XM, the 64ths of a semitone below the top. Notes count from 0 for C-0.
 */
public final class Periods {
    /** The first of ProTracker's three octaves. */
    public static final int LOWEST_AMIGA_NOTE = 36;

    public static final int HIGHEST_AMIGA_NOTE = 71;

    /** ProTracker's own, which are not all the nearest to the true pitch. */
    private static final short[] AMIGA = {
        856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453, 428, 404, 381, 360, 339, 320, 302, 285, 269, 254,
        240, 226, 214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113
    };

    private static final int HIGHEST_NOTE = 119;
    private static final int SEMITONE = 64;
    private static final int OCTAVE = 12 * SEMITONE;
    private static final int LINEAR_C0 = 10 * OCTAVE;
    private static final int LINEAR_C4 = 6 * OCTAVE;
    private static final int AMIGA_C4 = 4 * 428;
    private static final long C4_HERTZ = 8363;
    private static final long PAL_CLOCK_HERTZ = 4 * 3_546_895;

    /**
     * 2 to the power of each 768th, in 30 bits of fraction. Multiplying gives the same on every host; pow would not.
     */
    private static final int[] POWERS = new int[OCTAVE];

    private static final int POWER_BITS = 30;

    static {
        double power = 1 << POWER_BITS;
        for (int i = 0; i < OCTAVE; i++, power *= 1.0009029427989777) {
            POWERS[i] = (int) power;
        }
    }

    private Periods() {}

    /** Returns a note's period. The finetune is in 128ths of a semitone. */
    public static int of(Dialect dialect, int note, int finetune) {
        int height = note * SEMITONE + (finetune >> 3) * 4;
        if (dialect == Dialect.XM_LINEAR) {
            return LINEAR_C0 - height;
        }
        boolean onAmiga = !dialect.isXm() && note >= LOWEST_AMIGA_NOTE && note <= HIGHEST_AMIGA_NOTE;
        if (onAmiga && finetune == 0) {
            return 4 * AMIGA[note - LOWEST_AMIGA_NOTE];
        }
        int period = (int) (raised(2 * AMIGA_C4, 4 * OCTAVE - height) + 1) / 2;
        return onAmiga ? (period + 2) / 4 * 4 : period;
    }

    /** Returns the note that is nearest to a period. */
    public static int nearestNote(Dialect dialect, int period, int finetune) {
        int low = 0;
        int high = HIGHEST_NOTE;
        while (low < high) {
            int middle = (low + high) / 2;
            if (2 * period >= of(dialect, middle, finetune) + of(dialect, middle + 1, finetune)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Returns the period of the note so many semitones above the nearest one. */
    static int above(Dialect dialect, int period, int finetune, int semitones) {
        int note = nearestNote(dialect, period, finetune) + semitones;
        // ProTracker reads on past its table, over a gap of one, into the lowest notes of the next.
        boolean wraps = dialect == Dialect.PROTRACKER && note > HIGHEST_AMIGA_NOTE + 1;
        return of(dialect, wraps ? note - AMIGA.length - 1 : Math.min(HIGHEST_NOTE, note), finetune);
    }

    /** Returns as much of a period as a slide can reach. */
    static int limited(Dialect dialect, int period) {
        return dialect == Dialect.PROTRACKER
                ? Math.max(4 * 113, Math.min(4 * 856, period))
                : Math.max(1, Math.min(31_999, period));
    }

    /** Returns a {@link Playhead}'s step. */
    static long step(Dialect dialect, int period) {
        if (dialect == Dialect.XM_LINEAR) {
            return raised((C4_HERTZ << Playhead.FRACTION) / Desk.RATE, LINEAR_C4 - period);
        }
        long clock = dialect.isXm() ? C4_HERTZ * AMIGA_C4 : PAL_CLOCK_HERTZ;
        return (clock << Playhead.FRACTION) / Desk.RATE / period;
    }

    /** Multiplies by 2 for each octave of {@code height}. */
    private static long raised(long value, int height) {
        int shift = POWER_BITS - Math.floorDiv(height, OCTAVE);
        return (value * POWERS[Math.floorMod(height, OCTAVE)]) >> Math.min(Long.SIZE - 1, shift);
    }
}
