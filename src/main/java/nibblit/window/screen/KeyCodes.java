package nibblit.window.screen;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import nibblit.machine.Key;
import org.jspecify.annotations.Nullable;

/** Tells which {@link Key} an AWT event is about. */
final class KeyCodes {
    private KeyCodes() {}

    static @Nullable Key key(int code) {
        if (code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z) {
            return Key.valueOf(Character.toString(code));
        } else if (code >= KeyEvent.VK_0 && code <= KeyEvent.VK_9) {
            return Key.valueOf("DIGIT_" + (code - KeyEvent.VK_0));
        } else if (code >= KeyEvent.VK_NUMPAD0 && code <= KeyEvent.VK_NUMPAD9) {
            return Key.valueOf("DIGIT_" + (code - KeyEvent.VK_NUMPAD0));
        } else if (code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F10) {
            return Key.valueOf("F" + (code - KeyEvent.VK_F1 + 1));
        }
        return switch (code) {
            case KeyEvent.VK_ESCAPE -> Key.ESCAPE;
            case KeyEvent.VK_MINUS -> Key.MINUS;
            case KeyEvent.VK_EQUALS -> Key.EQUALS;
            case KeyEvent.VK_BACK_SPACE -> Key.BACKSPACE;
            case KeyEvent.VK_TAB -> Key.TAB;
            case KeyEvent.VK_OPEN_BRACKET -> Key.OPEN_BRACKET;
            case KeyEvent.VK_CLOSE_BRACKET -> Key.CLOSE_BRACKET;
            case KeyEvent.VK_ENTER -> Key.ENTER;
            case KeyEvent.VK_CONTROL -> Key.CONTROL;
            case KeyEvent.VK_SEMICOLON -> Key.SEMICOLON;
            case KeyEvent.VK_QUOTE -> Key.QUOTE;
            case KeyEvent.VK_BACK_QUOTE -> Key.BACK_QUOTE;
            case KeyEvent.VK_SHIFT -> Key.SHIFT;
            case KeyEvent.VK_BACK_SLASH -> Key.BACKSLASH;
            case KeyEvent.VK_COMMA -> Key.COMMA;
            case KeyEvent.VK_PERIOD, KeyEvent.VK_DECIMAL -> Key.PERIOD;
            case KeyEvent.VK_SLASH, KeyEvent.VK_DIVIDE -> Key.SLASH;
            case KeyEvent.VK_ALT -> Key.ALT;
            case KeyEvent.VK_SPACE -> Key.SPACE;
            case KeyEvent.VK_HOME -> Key.HOME;
            case KeyEvent.VK_END -> Key.END;
            case KeyEvent.VK_PAGE_UP -> Key.PAGE_UP;
            case KeyEvent.VK_PAGE_DOWN -> Key.PAGE_DOWN;
            case KeyEvent.VK_INSERT -> Key.INSERT;
            case KeyEvent.VK_DELETE -> Key.DELETE;
            case KeyEvent.VK_SUBTRACT -> Key.KEYPAD_MINUS;
            case KeyEvent.VK_ADD -> Key.KEYPAD_PLUS;
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> Key.UP;
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> Key.DOWN;
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> Key.LEFT;
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> Key.RIGHT;
            default -> null;
        };
    }

    static @Nullable Key button(int number) {
        return switch (number) {
            case MouseEvent.BUTTON1 -> Key.MOUSE_LEFT;
            case MouseEvent.BUTTON2 -> Key.MOUSE_MIDDLE;
            case MouseEvent.BUTTON3 -> Key.MOUSE_RIGHT;
            default -> null;
        };
    }
}
