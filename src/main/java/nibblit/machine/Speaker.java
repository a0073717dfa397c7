package nibblit.machine;

/** Where a machine's sound goes: a sound device, a file or nowhere. Called on the ROM's thread. */
@FunctionalInterface
public interface Speaker {
    /** Samples a second. They are signed, 8 bits and mono. */
    int SAMPLE_RATE = 44_100;

    /** Drops all sound. */
    Speaker SILENT = (samples, count) -> {};

    /** Takes the sound of one frame, silence included. It must not block or keep the array. */
    void play(byte[] samples, int count);
}
