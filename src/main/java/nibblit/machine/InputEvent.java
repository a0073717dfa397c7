package nibblit.machine;

/** One thing that the user did. A display leaves out its system's auto-repeat: {@link Input} makes its own. */
public sealed interface InputEvent {
    /** A key or mouse button went down. If it types something, a {@link Typed} follows. */
    record Down(Key key) implements InputEvent {}

    /** A key or mouse button came up. */
    record Up(Key key) implements InputEvent {}

    /** A character was typed. Enter is {@code \n}; Backspace, Tab and Escape are their control characters. */
    record Typed(char character) implements InputEvent {}

    /** The mouse moved to a pixel of the screen. */
    record MouseMoved(int x, int y) implements InputEvent {}

    /** The wheel turned; towards the user is positive. */
    record Wheel(int notches) implements InputEvent {}
}
