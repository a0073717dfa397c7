package nibblit.machine;

import nibblit.raster.Mode;
import nibblit.raster.Palette;

/** The part of a {@link Machine} that loads the files beside a ROM's source, in the machine's present colours. */
public abstract sealed class Assets permits Machine {
    final RomFiles files;

    Assets(RomFiles files) {
        this.files = files;
    }

    /** Returns the screen's mode. */
    public abstract Mode mode();

    /** Returns the screen's palette. */
    public abstract Palette palette();
}
