package nibblit.player;

import nibblit.disk.ResourceFiles;
import nibblit.machine.Rom;
import nibblit.machine.RomFiles;
import nibblit.player.cartridge.LoadedCartridge;

/** A ROM with its files, ready to run. */
public final class Cartridge {
    final LoadedCartridge loaded;

    private Cartridge(LoadedCartridge loaded) {
        this.loaded = loaded;
    }

    /** Wraps a ROM whose files are resources beside its class. */
    public static Cartridge of(Rom rom) {
        return of(rom, ResourceFiles.of(rom.getClass()));
    }

    /** Wraps a ROM with its files. */
    public static Cartridge of(Rom rom, RomFiles files) {
        return new Cartridge(LoadedCartridge.of(rom, files));
    }

    /** Returns the same ROM under a name for its window and its screenshots, in place of its class's. */
    public Cartridge withName(String name) {
        return new Cartridge(new LoadedCartridge(name, loaded.rom(), loaded.files()));
    }
}
