package nibblit.cli;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.UndeclaredThrowableException;
import nibblit.machine.Machine;
import nibblit.machine.Rom;

/** Makes a ROM on the machine's thread, so that a constructor that throws or hangs is a ROM that does. */
record RomClass(Class<? extends Rom> type) implements Rom {
    @Override
    public void run(Machine machine) {
        Rom rom;
        try {
            rom = (Rom) MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .findConstructor(type, MethodType.methodType(void.class))
                    .invoke();
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw new UndeclaredThrowableException(checked);
        }
        rom.run(machine);
    }
}
