package nibblit.machine.host;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** The name by which a ROM asks for a file, which means the same on every host. */
public final class RomFileName {
    private RomFileName() {}

    /** Returns the one spelling of a name, with single slashes and no dots for folders, or throws if it leads out. */
    public static String plain(String name) throws IOException {
        Deque<String> parts = new ArrayDeque<>();
        boolean inside = !name.matches("(?s)([A-Za-z]:)?[/\\\\].*");
        for (String part : name.split("[/\\\\]", -1)) {
            if (part.equals("..")) {
                inside &= parts.pollLast() != null;
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        if (!inside || parts.isEmpty()) {
            throw new IOException("a ROM uses only files inside its own folder, which are the ones packed with it");
        }
        return String.join("/", parts);
    }
}
