package nibblit.resource;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.NoSuchFileException;

/** The files in a class's package, wherever its jar is kept. */
public final class Resources {
    private Resources() {}

    /** Returns a resource's bytes, or throws a {@link NoSuchFileException}. */
    public static byte[] read(Class<?> beside, String name) throws IOException {
        try (InputStream in = open(beside, name)) {
            return in.readAllBytes();
        }
    }

    /** Returns a resource that the build has put there. */
    public static byte[] builtIn(Class<?> beside, String name) {
        try {
            return read(beside, name);
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
    }

    private static InputStream open(Class<?> beside, String name) throws IOException {
        InputStream in = beside.getResourceAsStream(name);
        if (in != null) {
            return in;
        }
        URL address = beside.getResource(name);
        if (address == null) {
            String folder = beside.getName().replaceFirst("[^.]*$", "").replace('.', '/');
            throw new NoSuchFileException(
                    name, null, "no such file beside " + beside.getName() + " (the resource /" + folder + name + ")");
        }
        // Java takes the first "!/" for the end of the jar's path, even if it is the end of a folder named "Games!".
        String jar = beside.getProtectionDomain().getCodeSource().getLocation().toString();
        return URI.create(address.toString().replace(jar, jar.replace("!", "%21")))
                .toURL()
                .openStream();
    }
}
