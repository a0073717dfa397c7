package nibblit.qbasic;

/** What statements count for in {@link Clock#spend}. */
final class Work {
    static final int PIXEL = 1;
    static final int BLIT = 8;
    static final int LINE = 16;
    static final int AREA = 128;

    private Work() {}
}
