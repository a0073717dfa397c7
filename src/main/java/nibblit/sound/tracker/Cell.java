package nibblit.sound.tracker;

import java.util.Locale;

/**
 * What a pattern tells one channel on one row, in FastTracker's terms. 0 stands for nothing.
 *
 * @param note from 1 for C-0, or {@link #KEY_OFF}
 * @param volume the volume column: a volume plus 0x10, or a command in its high digit
 */
public record Cell(int note, int instrument, int volume, Effect effect, int parameter) {
    public static final Cell EMPTY = new Cell(0, 0, 0, Effect.NONE, 0);
    public static final int KEY_OFF = 97;

    private static final String NOTE_NAMES = "C-C#D-D#E-F-F#G-G#A-A#B-";
    private static final String VOLUME_COMMANDS = "-+DUSVPLRM";

    /** Makes a cell from an effect's number and parameter as files have them. */
    public static Cell of(int note, int instrument, int volume, int command, int parameter) {
        Effect effect = Effect.of(command, parameter);
        int ownParameter = effect.isExtended() ? parameter & 15 : parameter;
        return new Cell(note, instrument, volume, effect, effect == Effect.NONE ? 0 : ownParameter);
    }

    /** Tells whether there is a note, other than a key-off. */
    public boolean hasPitch() {
        return note > 0 && note < KEY_OFF;
    }

    boolean setsVolume() {
        return volume >= 0x10 && volume <= 0x50;
    }

    /** Tells whether a note here is one to slide to, and not to strike. */
    boolean slidesToNote() {
        return effect == Effect.SLIDE_TO_NOTE || effect == Effect.SLIDE_TO_NOTE_AND_VOLUME || volume >= 0xf0;
    }

    boolean isDelayed() {
        return effect == Effect.DELAY_NOTE && parameter > 0;
    }

    public String toText() {
        String effectText = effect == Effect.NONE ? "..." : effect.code + hex(parameter, 3 - effect.code.length());
        return noteText() + " " + (instrument == 0 ? ".." : hex(instrument, 2)) + " " + volumeText() + " " + effectText;
    }

    private String noteText() {
        if (!hasPitch()) {
            return note == KEY_OFF ? "===" : "...";
        }
        int name = 2 * ((note - 1) % 12);
        return NOTE_NAMES.substring(name, name + 2) + (note - 1) / 12;
    }

    private String volumeText() {
        if (setsVolume()) {
            return hex(volume - 0x10, 2);
        }
        return volume < 0x60 ? ".." : VOLUME_COMMANDS.charAt(volume / 16 - 6) + hex(volume & 15, 1);
    }

    private static String hex(int value, int digits) {
        return Integer.toHexString(0x100 + value).substring(3 - digits).toUpperCase(Locale.ROOT);
    }
}
