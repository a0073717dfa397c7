package nibblit.machine.host;

/** Unwinds a ROM that goes on after the user has quit. It is an error, so {@code catch (Exception e)} lets it by. */
public final class PowerOff extends Error {
    private static final long serialVersionUID = 1;

    /** Makes the signal, without a stack trace. */
    public PowerOff() {
        super("The machine was switched off", null, false, false);
    }
}
