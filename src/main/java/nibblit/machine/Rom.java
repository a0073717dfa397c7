package nibblit.machine;

/** A program for the machine: straight-line code with its own loop. It needs a constructor without arguments. */
@FunctionalInterface
public interface Rom {
    /** Runs the program. When this returns, its last picture is shown and stays. */
    void run(Machine machine);
}
