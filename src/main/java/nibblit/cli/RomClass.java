package nibblit.cli;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import nibblit.machine.Machine;
import nibblit.machine.PowerOff;
import nibblit.machine.Rom;

/**
 * Makes a ROM on the machine's thread, so that a constructor that throws or hangs is a ROM that does. Whatever the ROM
 * throws comes out as a {@link Failure} with the ROM's own frames.
 */
record RomClass(String name, Class<? extends Rom> type) implements Rom {
    @Override
    public void run(Machine machine) {
        try {
            Rom rom = (Rom) MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .findConstructor(type, MethodType.methodType(void.class))
                    .invoke();
            rom.run(machine);
        } catch (PowerOff quit) {
            throw quit;
        } catch (Exit exit) {
            if (exit.status != 0) {
                throw new Failure(
                        name + " called System.exit(" + exit.status + ")" + RomTrace.frames(exit.getStackTrace()));
            }
        } catch (Throwable thrown) {
            throw new Failure(RomTrace.describe(name, thrown));
        }
    }

    static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        final int status;

        Exit(int status) {
            this.status = status;
        }
    }
}
