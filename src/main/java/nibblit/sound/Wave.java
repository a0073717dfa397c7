package nibblit.sound;

/** The shape of a {@link Sound#tone}. */
public enum Wave {
    /** Hollow and bright: beeps, coins and jumps. */
    SQUARE,
    /** Soft: bass notes and thuds. */
    TRIANGLE,
    /** Buzzing: lasers and engines. */
    SAW,
    /** A new random level twice in each cycle: a rumble at 200 hertz, a hiss at 10,000. It is the same every time. */
    NOISE
}
