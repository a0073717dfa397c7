package nibblit.sound.tracker;

import java.util.Arrays;

/** The commands of the effect column, each with the letters that a tracker shows for it. */
public enum Effect {
    NONE("?"),
    ARPEGGIO("0"),
    SLIDE_UP("1"),
    SLIDE_DOWN("2"),
    SLIDE_TO_NOTE("3"),
    VIBRATO("4"),
    SLIDE_TO_NOTE_AND_VOLUME("5"),
    VIBRATO_AND_VOLUME("6"),
    TREMOLO("7"),
    PAN("8"),
    OFFSET("9"),
    VOLUME_SLIDE("A"),
    JUMP("B"),
    VOLUME("C"),
    BREAK("D"),
    AMIGA_FILTER("E0"),
    FINE_SLIDE_UP("E1"),
    FINE_SLIDE_DOWN("E2"),
    GLISSANDO("E3"),
    VIBRATO_SHAPE("E4"),
    FINETUNE("E5"),
    LOOP("E6"),
    TREMOLO_SHAPE("E7"),
    COARSE_PAN("E8"),
    RETRIGGER("E9"),
    FINE_VOLUME_UP("EA"),
    FINE_VOLUME_DOWN("EB"),
    CUT_NOTE("EC"),
    DELAY_NOTE("ED"),
    DELAY_ROW("EE"),
    INVERT_LOOP("EF"),
    SPEED("F"),
    GLOBAL_VOLUME("G"),
    GLOBAL_VOLUME_SLIDE("H"),
    KEY_OFF("K"),
    ENVELOPE_POSITION("L"),
    PAN_SLIDE("P"),
    RETRIGGER_AND_VOLUME("R"),
    TREMOR("T"),
    FINEST_SLIDE_UP("X1"),
    FINEST_SLIDE_DOWN("X2");

    /** Files number the first letter in base 36. A second is the parameter's high digit. */
    private static final int COMMANDS = 36;

    private static final Effect[] BY_LETTERS = new Effect[COMMANDS * 16];

    static {
        Arrays.fill(BY_LETTERS, NONE);
        for (Effect effect : values()) {
            if (effect != NONE) {
                int first = 16 * Character.digit(effect.code.charAt(0), COMMANDS);
                int from = effect.isExtended() ? first + Character.digit(effect.code.charAt(1), 16) : first;
                Arrays.fill(BY_LETTERS, from, from + (effect.isExtended() ? 1 : 16), effect);
            }
        }
    }

    final String code;

    Effect(String code) {
        this.code = code;
    }

    static Effect of(int command, int parameter) {
        return command >= COMMANDS || (command == 0 && parameter == 0)
                ? NONE
                : BY_LETTERS[16 * command + parameter / 16];
    }

    /** Tells whether its name takes one of the parameter's two digits. */
    boolean isExtended() {
        return code.length() == 2;
    }
}
