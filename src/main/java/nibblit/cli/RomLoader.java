package nibblit.cli;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nibblit.machine.PowerOff;
import nibblit.machine.Rom;
import nibblit.machine.RomFiles;
import nibblit.player.Cartridge;

/**
 * Holds one run of a ROM, and can end it. No thread can be stopped from outside, so each of the ROM's loops and methods
 * is given a call that does nothing, and so costs nothing once compiled, until {@link #switchOff} makes it throw.
 */
public final class RomLoader extends ClassLoader {
    static final String NAME = "rom";

    private final RomSource source;
    private final CompiledRom compiled;
    private final MutableCallSite powerCheck =
            new MutableCallSite(MethodHandles.empty(MethodType.methodType(void.class)));

    RomLoader(RomSource source, CompiledRom compiled) {
        super(NAME, RomLoader.class.getClassLoader());
        this.source = source;
        this.compiled = compiled;
    }

    static RomLoader of(RomSource source, RomCache cache) {
        return new RomLoader(source, cache.compile(source));
    }

    /** Links the calls that were added to a ROM's classes. Only the JVM calls this. */
    public static CallSite powerCheck(MethodHandles.Lookup caller, String name, MethodType type) {
        return ((RomLoader) caller.lookupClass().getClassLoader()).powerCheck;
    }

    /** Takes the place of {@link System#exit} in a ROM, so that it ends the ROM and not the recording or the window. */
    @SuppressWarnings("DoNotCallSuggester") // Only rewritten ROMs call it.
    public static void exit(int status) {
        throw new RomClass.Exit(status);
    }

    /** Makes every thread that is in the ROM's code throw {@link PowerOff}, now and whenever it comes back. */
    void switchOff() {
        powerCheck.setTarget(
                MethodHandles.throwException(void.class, PowerOff.class).bindTo(new PowerOff()));
        MutableCallSite.syncAll(new MutableCallSite[] {powerCheck});
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] original = compiled.classes().get(name);
        if (original == null) {
            throw new ClassNotFoundException(name);
        }
        byte[] checked = PowerChecks.addTo(original);
        return defineClass(name, checked, 0, checked.length);
    }

    /** Returns the ROM. None of its code runs, not even its constructor, before the machine runs it. */
    Cartridge cartridge() {
        return cartridge(RomFiles.folder(source.folder()));
    }

    Cartridge cartridge(RomFiles files) {
        return new Cartridge(source.name(), new RomClass(source.name(), mainClass()), files, this::switchOff);
    }

    /** Returns the only class that implements {@link Rom} or, of several, the one with the ROM's name. */
    Class<? extends Rom> mainClass() {
        List<Class<? extends Rom>> roms = new ArrayList<>();
        for (String name : compiled.classes().keySet()) {
            Class<?> type = load(name);
            if (Rom.class.isAssignableFrom(type)
                    && !Modifier.isAbstract(type.getModifiers())
                    && type.getCanonicalName() != null) {
                roms.add(type.asSubclass(Rom.class));
            }
        }
        if (roms.isEmpty()) {
            throw new Failure(
                    source.name() + " has no class that implements Rom. `nibblit new NAME` makes an example.");
        }
        Class<? extends Rom> main = roms.stream()
                .filter(type -> roms.size() == 1 || source.isNamedLike(type.getSimpleName()))
                .findFirst()
                .orElseThrow(() -> new Failure(source.name() + " has several classes that implement Rom: "
                        + String.join(", ", roms.stream().map(Class::getName).toList())
                        + ". Name the .java file of the one to run."));
        if (Stream.of(main.getDeclaredConstructors()).noneMatch(constructor -> constructor.getParameterCount() == 0)) {
            throw new Failure(main.getName() + " needs a constructor without arguments.");
        }
        return main;
    }

    private Class<?> load(String name) {
        try {
            return loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
