package nibblit.machine;

import nibblit.sound.mix.Desk;

/** Where a machine's sound goes: a sound device, a file or nowhere. Called on the ROM's thread. */
@FunctionalInterface
public interface Speaker {
    /** Samples a second. Each is a pair, left and then right. */
    int SAMPLE_RATE = Desk.RATE;

    /** Drops all sound. */
    Speaker SILENT = (samples, count) -> {};

    /**
     * Takes the {@code count} pairs of one frame, silence included. It must be quick, and not keep or change the array.
     */
    void play(short[] samples, int count);
}
