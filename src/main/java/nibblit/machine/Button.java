package nibblit.machine;

import java.util.EnumSet;
import java.util.Set;

/** The buttons of an imaginary joypad. Each stands for several keys; {@link Input#bind} changes which. */
public enum Button {
    /** The up arrow or W. */
    UP,
    /** The down arrow or S. */
    DOWN,
    /** The left arrow or A. */
    LEFT,
    /** The right arrow or D. */
    RIGHT,
    /** Z or the space bar. */
    A,
    /** X or Shift. */
    B,
    /** Enter. */
    START,
    /** Tab. */
    SELECT;

    Set<Key> defaultKeys() {
        return switch (this) {
            case UP -> EnumSet.of(Key.UP, Key.W);
            case DOWN -> EnumSet.of(Key.DOWN, Key.S);
            case LEFT -> EnumSet.of(Key.LEFT, Key.A);
            case RIGHT -> EnumSet.of(Key.RIGHT, Key.D);
            case A -> EnumSet.of(Key.Z, Key.SPACE);
            case B -> EnumSet.of(Key.X, Key.SHIFT);
            case START -> EnumSet.of(Key.ENTER);
            case SELECT -> EnumSet.of(Key.TAB);
        };
    }
}
