package nibblit.web;

/** Finds the ROM's own lines in an exception's stack. */
public final class Traces {
    private Traces() {}

    /** Returns them each after a line end. */
    public static String of(Throwable thrown) {
        StringBuilder addresses = new StringBuilder();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            // In WebAssembly, a frame has its address in place of its line.
            addresses.append(frame.getLineNumber()).append(',');
        }
        return Page.current().linesAt(addresses.toString());
    }
}
