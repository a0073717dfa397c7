package nibblit.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import nibblit.file.FileException;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.WholeFile;
import nibblit.rom.RomSource;

/**
 * Names a packed game's folder of saves. No name, path or content is both the same for each version and different for
 * each author, so a random number is kept beside the source.
 */
public final class GameId {
    static final String FILE = "nibblit-id.txt";

    private GameId() {}

    /** Returns the id, and keeps its number if the ROM saves and has none yet. */
    public static String of(RomSource source, Class<?> main, boolean saves) {
        Path file = source.folder().resolve(FILE);
        String number;
        if (Files.exists(file)) {
            number = read(file);
        } else if (saves && Files.isWritable(source.folder())) {
            number = "%016x".formatted(ThreadLocalRandom.current().nextLong());
            String text = "# Keep this file with the source: by it, each packed version finds its players' saves.\n"
                    + "# Delete it from a copy that is to be another game.\n" + number + "\n";
            AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
        } else {
            // With nowhere to keep a number, the place of the source is the best that stays the same.
            number = "%016x"
                    .formatted(Objects.hash(
                            System.getProperty("user.name"),
                            source.folder().toAbsolutePath().normalize().toString()));
        }
        return main.getSimpleName().replaceAll("\\W", "_") + "-" + number;
    }

    private static String read(Path file) {
        Set<String> lines = new TreeSet<>();
        WholeFile.read(file).forEachLine(line -> {
            if (!line.startsWith("#")) {
                lines.add(line.toLowerCase(Locale.ROOT));
            }
        });
        String number = String.join("\n", lines);
        if (!number.matches("\\p{XDigit}{16}")) {
            throw new FileException(
                    file.toString(),
                    "expected one line of 16 hex digits. Restore it from the Nibblit-Game line in an earlier jar's"
                            + " manifest, or delete it, and players start without their saves");
        }
        return number;
    }
}
