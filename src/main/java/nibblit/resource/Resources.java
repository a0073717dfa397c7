package nibblit.resource;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URL;
import java.nio.file.NoSuchFileException;

/** The files in a class's package, wherever its jar is kept. */
public final class Resources {
    private Resources() {}

    /** Returns a resource's bytes, or throws a {@link NoSuchFileException}. */
    public static byte[] read(Class<?> beside, String name) throws IOException {
        if (beside.getModule().isNamed()) {
            return readFromModule(beside, name);
        }
        try (InputStream in = open(beside, name)) {
            return in.readAllBytes();
        }
    }

    /** A class hides its resources from other modules unless its package is open, but a module's reader does not. */
    private static byte[] readFromModule(Class<?> beside, String name) throws IOException {
        Module module = beside.getModule();
        ResolvedModule resolved =
                module.getLayer().configuration().findModule(module.getName()).orElseThrow();
        try (ModuleReader reader = resolved.reference().open();
                InputStream in = reader.open(pathOf(beside, name)).orElseThrow(() -> missing(beside, name))) {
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
            throw missing(beside, name);
        }
        // Java takes the first "!/" for the end of the jar's path, even if it is the end of a folder named "Games!".
        String jar = beside.getProtectionDomain().getCodeSource().getLocation().toString();
        return URI.create(address.toString().replace(jar, jar.replace("!", "%21")))
                .toURL()
                .openStream();
    }

    private static String pathOf(Class<?> beside, String name) {
        return beside.getName().replaceFirst("[^.]*$", "").replace('.', '/') + name;
    }

    private static NoSuchFileException missing(Class<?> beside, String name) {
        return new NoSuchFileException(
                name,
                null,
                "no such file beside " + beside.getName() + " (the resource /" + pathOf(beside, name) + ")");
    }
}
