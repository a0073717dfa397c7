package nibblit.pack.launch;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/**
 * The main class of a packed ROM. A jar compresses each entry alone, and class files are much alike, so Nibblit's lie in
 * one entry, where they take half the room. This loads them from there, and must use none of them itself.
 */
public final class Unpacker extends ClassLoader {
    /** The entry, which is itself a jar. */
    public static final String CLASSES = "nibblit-classes.jar";

    static {
        registerAsParallelCapable();
    }

    private final Map<String, byte[]> classFiles = new HashMap<>();

    private Unpacker() throws IOException {
        super(Unpacker.class.getClassLoader());
        String address = Unpacker.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString();
        try (ZipFile jar = new ZipFile(Path.of(URI.create(address)).toFile());
                ZipInputStream classes = new ZipInputStream(jar.getInputStream(jar.getEntry(CLASSES)))) {
            for (ZipEntry entry; (entry = classes.getNextEntry()) != null; ) {
                classFiles.put(entry.getName(), classes.readAllBytes());
            }
        }
    }

    public static void main(String[] args) throws ReflectiveOperationException, IOException {
        new Unpacker()
                .loadClass("nibblit.pack.launch.PackedRom")
                .getMethod("main", String[].class)
                .invoke(null, (Object) args);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classFiles.get(name.replace('.', '/').concat(".class"));
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length, Unpacker.class.getProtectionDomain());
    }
}
