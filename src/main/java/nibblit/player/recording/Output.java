package nibblit.player.recording;

import nibblit.machine.Frame;

/** One thing that a run is written to. Nothing appears before {@link #finish}, and closing drops what is unfinished. */
interface Output extends AutoCloseable {
    /** Takes a frame's sound, just before its picture. */
    default void play(short[] samples, int count) {}

    default void show(Frame frame) {}

    void finish(Frame last);

    @Override
    default void close() {}
}
