package nibblit.sound;

import nibblit.sound.mix.Desk;

/** Turns the numbers that a ROM gives into the mixer's whole ones. */
final class Amounts {
    private Amounts() {}

    /** Games work volumes and pans out from distances, so a value beyond its range counts as the range's end. */
    static int fixed(String name, double value, double least, double most, int unity) {
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("A " + name + " must be a number, not NaN");
        }
        return (int) Math.floor(Math.max(least, Math.min(most, value)) * unity + 0.5);
    }

    static double seconds(double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("A time is 0 seconds or more, not " + seconds);
        }
        return seconds;
    }

    static int samples(double seconds) {
        return (int) (seconds(seconds) * Desk.RATE + 0.5);
    }
}
