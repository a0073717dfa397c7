package nibblit.sprite;

/** What an {@link Animation} does after its last frame. */
public enum Playback {
    /** Starts again. */
    LOOP,
    /** Stays on the last frame. */
    ONCE,
    /** Runs back to the first and starts again, showing each end once. */
    PING_PONG
}
