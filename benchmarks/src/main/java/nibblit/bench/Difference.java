package nibblit.bench;

/**
 * How far apart two pictures are. Both figures are shares of the pixels that either picture covers.
 *
 * @param pixels those that differ
 * @param ink how many more one picture covers than the other
 */
record Difference(double pixels, double ink) {
    static final Difference NONE = new Difference(0, 0);

    static Difference between(byte[] ours, byte[] theirs) {
        int covered = 0;
        int differing = 0;
        int more = 0;
        for (int at = 0; at < ours.length; at++) {
            covered += (ours[at] | theirs[at]) == 0 ? 0 : 1;
            differing += ours[at] == theirs[at] ? 0 : 1;
            more += (ours[at] == 0 ? 0 : 1) - (theirs[at] == 0 ? 0 : 1);
        }
        if (covered == 0 || ours.length != theirs.length) {
            return new Difference(1, 1);
        }
        return new Difference((double) differing / covered, (double) Math.abs(more) / covered);
    }

    Difference worse(Difference other) {
        return new Difference(Math.max(pixels, other.pixels), Math.max(ink, other.ink));
    }

    boolean within(Difference tolerance) {
        return pixels <= tolerance.pixels && ink <= tolerance.ink;
    }

    @Override
    public String toString() {
        return pixels == 0 ? "the same" : "%.1f%% differ, ink by %.1f%%".formatted(100 * pixels, 100 * ink);
    }
}
