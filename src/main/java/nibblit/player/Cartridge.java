package nibblit.player;

import nibblit.disk.ResourceFiles;
import nibblit.machine.Rom;
import nibblit.machine.RomFiles;

/**
 * A ROM that is ready to run.
 *
 * @param name for the window's title and for saved files
 * @param switchOff ends the ROM even if it never presents again, where its loader can do that
 * @param maySave false if its code is known never to save, so that nothing is lost by unwinding it at once
 */
public record Cartridge(String name, Rom rom, RomFiles files, Runnable switchOff, boolean maySave) {
    /** Makes a cartridge that may save. */
    public Cartridge(String name, Rom rom, RomFiles files, Runnable switchOff) {
        this(name, rom, files, switchOff, true);
    }

    /** Wraps a ROM whose files are resources beside its class. */
    public static Cartridge of(Rom rom) {
        return of(rom, ResourceFiles.of(rom.getClass()));
    }

    /** Wraps a ROM with its files. */
    public static Cartridge of(Rom rom, RomFiles files) {
        return new Cartridge(
                rom.getClass().getName().replaceAll(".*\\.|\\$\\$.*", "").replaceAll(".*\\$(?=\\D)", ""),
                rom,
                files,
                () -> {});
    }
}
