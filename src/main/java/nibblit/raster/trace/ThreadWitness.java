package nibblit.raster.trace;

/**
 * The witness of the ROM that a thread is running. {@code new Surface} is given no machine, so this is the only way from
 * there to an inspector. Each machine has a thread to itself, and so two still do not meet.
 */
public final class ThreadWitness {
    private static final ThreadLocal<Witness> PRESENT = new ThreadLocal<>();

    private ThreadWitness() {}

    public static Witness present() {
        Witness witness = PRESENT.get();
        return witness == null ? Witness.NOBODY : witness;
    }

    /** Runs a ROM on this thread, before a witness. */
    public static void during(Witness witness, Runnable rom) {
        Witness outer = present();
        PRESENT.set(witness);
        try {
            rom.run();
        } finally {
            PRESENT.set(outer);
        }
    }
}
