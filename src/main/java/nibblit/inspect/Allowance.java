package nibblit.inspect;

/** Rations looks at the stack, each of which costs as much as hundreds of small blits. What is not spent is saved up. */
final class Allowance {
    private final int most;
    private final int perFrame;
    private int left;

    Allowance(int most, int perFrame) {
        this.most = most;
        this.perFrame = perFrame;
        left = most;
    }

    void beginFrame() {
        left = Math.min(most, left + perFrame);
    }

    /** Tells whether there was one left to take. */
    boolean take() {
        left = Math.max(-1, left - 1);
        return left >= 0;
    }
}
