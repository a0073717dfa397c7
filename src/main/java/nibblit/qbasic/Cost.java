package nibblit.qbasic;

/** About how long each kind of statement takes, in PSETs, for {@link Clock#spend}. */
final class Cost {
    static final int PIXEL = 1;
    static final int STATEMENT = 8;
    static final int LINE = 24;
    static final int SCREEN = 1500;
    /** These two were slow on a PC, and listings fade by that alone. A whole palette is 0.4 of a frame. */
    static final int DAC_WRITE = 500;

    static final int PALETTE = 3 * DAC_WRITE;

    private Cost() {}

    static int ofArea(int width, int height) {
        return STATEMENT + Math.min(640, width) * Math.min(480, height) / 200;
    }
}
