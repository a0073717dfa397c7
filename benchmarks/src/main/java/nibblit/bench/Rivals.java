package nibblit.bench;

import java.io.IOException;
import java.util.List;

/** Native programs that do the work of some rows. */
interface Rivals {
    /** Returns nothing, and says why, for a program or a library that is missing. */
    List<Timing> time(List<String> names, long warmUpNanos, long measuredNanos)
            throws IOException, InterruptedException;
}
