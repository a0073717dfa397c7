package nibblit.disk;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import nibblit.machine.host.RomFileName;

/** Makes letter case count in a file's name on every system, and says so where only the case is wrong. */
final class LetterCase {
    interface Listing {
        /** Returns the names in a folder, which is empty for the top one and otherwise ends in a slash. */
        List<String> namesIn(String folder) throws IOException;
    }

    private LetterCase() {}

    /** Returns the plain name of a file that is there. {@code place} is for the message if it is not. */
    static String find(String name, Path place, Listing listing) throws IOException {
        String plain = RomFileName.plain(name);
        String folder = "";
        for (String part : plain.split("/", -1)) {
            List<String> alike = listing.namesIn(folder).stream()
                    .filter(part::equalsIgnoreCase)
                    .toList();
            if (!alike.contains(part)) {
                String hint = alike.isEmpty() ? "" : "; there is " + alike.get(0) + ", and letter case counts";
                throw new NoSuchFileException(name, null, "no such file in " + place + hint);
            }
            folder += part + "/";
        }
        return plain;
    }
}
