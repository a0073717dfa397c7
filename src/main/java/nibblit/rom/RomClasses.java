package nibblit.rom;

import java.util.Optional;
import java.util.function.Function;
import nibblit.machine.Rom;

/** A ROM's classes for one run, so that no run finds the static fields of another, or keeps their memory. */
public class RomClasses extends ClassLoader {
    static final String NAME = "rom";

    private final Function<String, Optional<byte[]>> classFiles;

    public RomClasses(Function<String, Optional<byte[]>> classFiles) {
        super(NAME, RomClasses.class.getClassLoader());
        this.classFiles = classFiles;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classFiles.apply(name).orElseThrow(() -> new ClassNotFoundException(name));
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Loads a class without running any of its code. */
    Class<?> load(String name) {
        try {
            return loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    public Class<? extends Rom> loadRom(String name) {
        return load(name).asSubclass(Rom.class);
    }
}
