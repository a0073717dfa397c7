package nibblit.pack.launch;

import java.util.Collection;
import java.util.stream.Collectors;

/** Puts files' names into a message. */
public final class Names {
    private static final int SHOWN = 40;

    private Names() {}

    public static String listed(Collection<String> names) {
        return names.stream().limit(SHOWN).collect(Collectors.joining(", "))
                + (names.size() > SHOWN ? " and " + (names.size() - SHOWN) + " more" : "");
    }
}
