package nibblit.sound.tracker;

/** The slow wave behind a vibrato or a tremolo. */
final class Wobble {
    private static final int CYCLE = 64;

    /** A quarter of a sine wave. */
    private static final short[] SINE = {0, 24, 49, 74, 97, 120, 141, 161, 180, 197, 212, 224, 235, 244, 250, 253, 255};

    /** 0 is a sine, 1 a ramp, and 2 or 3 a square. With 4 added, it runs on through new notes. */
    int shape;

    private int speed;
    private int depth;
    private int phase;

    /** Changes whichever of the two is not 0. */
    void set(int newSpeed, int newDepth) {
        speed = newSpeed > 0 ? newSpeed : speed;
        depth = newDepth > 0 ? newDepth : depth;
    }

    void restart() {
        phase = (shape & 4) == 0 ? 0 : phase;
    }

    /** Returns {@link #now}, and moves on. */
    int next() {
        int level = now();
        phase = (phase + speed) % CYCLE;
        return level;
    }

    /** Returns the wave, from -255 to 255, times the depth. */
    int now() {
        boolean firstHalf = phase < CYCLE / 2;
        int level =
                switch (shape & 3) {
                    case 0 -> sine(phase);
                    case 1 -> firstHalf ? 8 * phase : 8 * (phase - CYCLE) + 1;
                    default -> firstHalf ? 255 : -255;
                };
        return level * depth;
    }

    /** Returns a sine from -255 to 255, with a cycle of 64. */
    static int sine(int phase) {
        int inHalf = phase % (CYCLE / 2);
        int size = SINE[Math.min(inHalf, CYCLE / 2 - inHalf)];
        return phase % CYCLE < CYCLE / 2 ? size : -size;
    }
}
