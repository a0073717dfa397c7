package nibblit.sound;

/**
 * How a tone's volume goes: up from silence, down to a level that it holds, and down to silence as the tone ends.
 *
 * @param attack the seconds to reach full volume
 * @param decay the seconds to fall from there to {@code sustain}
 * @param sustain the level that is held, from 0 to 1
 * @param release the tone's last seconds, in which it fades out
 */
public record Envelope(double attack, double decay, double sustain, double release) {
    /** Full volume throughout, but for a few milliseconds at each end that keep it from clicking. */
    public static final Envelope STEADY = new Envelope(0.001, 0, 1, 0.004);

    /** Refuses a negative time, and a level outside 0 to 1. */
    public Envelope {
        Amounts.seconds(attack);
        Amounts.seconds(decay);
        Amounts.seconds(release);
        if (!(sustain >= 0 && sustain <= 1)) {
            throw new IllegalArgumentException("An envelope's sustain is a level from 0 to 1, not " + sustain);
        }
    }
}
