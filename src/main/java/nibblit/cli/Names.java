package nibblit.cli;

import java.util.Collection;
import java.util.stream.Collectors;

/** Puts files' names into a message. */
final class Names {
    private static final int SHOWN = 40;

    private Names() {}

    static String listed(Collection<String> names) {
        return names.stream().limit(SHOWN).collect(Collectors.joining(", "))
                + (names.size() > SHOWN ? " and " + (names.size() - SHOWN) + " more" : "");
    }
}
