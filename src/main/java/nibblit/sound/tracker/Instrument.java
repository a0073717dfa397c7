package nibblit.sound.tracker;

import java.util.Collections;
import java.util.List;

/**
 * What a cell's instrument number stands for.
 *
 * @param keys the patch for each of the 96 notes
 * @param fadeOut how much of 32768 the volume loses in each tick after the key is let go
 */
public record Instrument(List<Patch> keys, Contour volume, Contour pan, int fadeOut, Vibrato vibrato) {
    public static final int KEYS = 96;
    public static final Instrument SILENT = of(Patch.SILENT);

    /**
     * A vibrato on every note.
     *
     * @param sweep the ticks that it takes to reach its depth
     */
    public record Vibrato(int shape, int sweep, int depth, int rate) {}

    /** Makes a MOD's kind of instrument, which is one sample and no more. */
    public static Instrument of(Patch patch) {
        return new Instrument(Collections.nCopies(KEYS, patch), Contour.NONE, Contour.NONE, 0, new Vibrato(0, 0, 0, 0));
    }
}
