package nibblit.machine;

import java.util.List;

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
    /** The space bar or Z. */
    A,
    /** X or Shift. */
    B,
    /** Enter. */
    START,
    /** Tab. */
    SELECT;

    List<Key> defaultKeys() {
        return switch (this) {
            case UP -> List.of(Key.UP, Key.W);
            case DOWN -> List.of(Key.DOWN, Key.S);
            case LEFT -> List.of(Key.LEFT, Key.A);
            case RIGHT -> List.of(Key.RIGHT, Key.D);
            case A -> List.of(Key.SPACE, Key.Z);
            case B -> List.of(Key.X, Key.SHIFT);
            case START -> List.of(Key.ENTER);
            case SELECT -> List.of(Key.TAB);
        };
    }
}
