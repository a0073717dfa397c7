package nibblit.player.cartridge;

import nibblit.machine.Rom;
import nibblit.machine.RomFiles;

/**
 * A ROM that is ready to run.
 *
 * @param name for the window's title and for saved files
 * @param switchOff ends the ROM even if it never presents again, where its loader can do that
 * @param maySave false if its code is known never to save, so that nothing is lost by unwinding it at once
 */
public record LoadedCartridge(String name, Rom rom, RomFiles files, Runnable switchOff, boolean maySave) {
    /** Makes a cartridge that may save, and cannot be switched off. */
    public LoadedCartridge(String name, Rom rom, RomFiles files) {
        this(name, rom, files, () -> {}, true);
    }

    /** Names a ROM after its class. */
    public static LoadedCartridge of(Rom rom, RomFiles files) {
        return new LoadedCartridge(
                rom.getClass().getName().replaceAll(".*\\.|\\$\\$.*", "").replaceAll(".*\\$(?=\\D)", ""), rom, files);
    }
}
