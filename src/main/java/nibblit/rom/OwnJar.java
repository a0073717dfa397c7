package nibblit.rom;

import java.net.URI;
import java.nio.file.Path;

/** The jar, or the folder of classes, that Nibblit runs from. */
public final class OwnJar {
    private OwnJar() {}

    public static Path path() {
        return Path.of(URI.create(
                OwnJar.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
