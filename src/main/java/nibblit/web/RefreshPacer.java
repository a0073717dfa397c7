package nibblit.web;

/** Tells at which refreshes of a screen frames are due, so that a ROM keeps its rate whatever the screen's is. */
final class RefreshPacer {
    /**
     * A frame may be this early, and a second one is drawn only if it is this late. Without that gap, a screen of the
     * ROM's own rate would flutter between no frame and two.
     */
    private static final double SLACK_MILLIS = 2;

    /** After a longer stall, as in a hidden tab, the count starts afresh. */
    private static final double MOST_MILLIS_LATE = 100;

    private double refreshMillis = Double.NEGATIVE_INFINITY;
    private double dueMillis = Double.NEGATIVE_INFINITY;
    private double periodMillis;

    void count(int frameRate) {
        periodMillis = 1000.0 / frameRate;
        dueMillis += periodMillis;
    }

    void refreshed(double millis) {
        if (dueMillis == Double.NEGATIVE_INFINITY) {
            // The first frame was drawn between two refreshes, and is seen from this one on.
            dueMillis = millis + periodMillis;
        } else if (millis - dueMillis > MOST_MILLIS_LATE) {
            dueMillis = millis;
        }
        refreshMillis = millis;
    }

    boolean isDue() {
        return dueMillis <= refreshMillis + SLACK_MILLIS;
    }

    boolean isBehind() {
        return dueMillis < refreshMillis - SLACK_MILLIS;
    }
}
