package nibblit.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import nibblit.host.InputQueue;
import nibblit.host.Letterbox;
import nibblit.machine.Button;
import nibblit.machine.InputEvent;
import nibblit.machine.Key;
import nibblit.machine.Machine;
import org.jspecify.annotations.Nullable;

/** Turns what the user does in a page into a machine's input. A key is down for as long as anything holds it. */
final class PageInput implements Page.Listener {
    private static final List<Key> MOUSE_BUTTONS = List.of(Key.MOUSE_LEFT, Key.MOUSE_MIDDLE, Key.MOUSE_RIGHT);
    private static final String SCREEN_KEYBOARD = "keyboard on the screen";
    private static final char DELETE = 127;

    private final Machine machine;
    private final InputQueue queue = new InputQueue();
    private final Map<String, Key> heldBy = new HashMap<>();
    private int heldButtons;

    PageInput(Machine machine) {
        this.machine = machine;
    }

    void drainTo(Consumer<InputEvent> events) {
        queue.drainTo(events);
    }

    @Override
    public void keyDown(String code, String label, boolean control) {
        Key key = KeyNames.key(code, label);
        if (label.length() == 1) {
            char character = label.charAt(0);
            boolean controlCode = control && character >= '@' && character < DELETE;
            press(code, key, controlCode ? (char) (character & 31) : character);
        } else if (key != null) {
            press(code, key, key == Key.DELETE ? DELETE : key.character() < ' ' ? key.character() : 0);
        }
    }

    @Override
    public void type(int character) {
        press(SCREEN_KEYBOARD, KeyNames.typing((char) character), (char) character);
        release(SCREEN_KEYBOARD);
    }

    @Override
    public void mouseDown(int button) {
        if (button >= 0 && button < MOUSE_BUTTONS.size()) {
            press(String.valueOf(button), MOUSE_BUTTONS.get(button), '\0');
        }
    }

    private void press(String source, @Nullable Key key, char character) {
        release(source);
        if (key != null) {
            heldBy.put(source, key);
        }
        queue.down(key);
        if (character != 0) {
            queue.typed(character);
        }
    }

    @Override
    public void release(String source) {
        Key key = heldBy.remove(source);
        if (key != null && !heldBy.containsValue(key)) {
            queue.up(key);
        }
    }

    @Override
    public void releaseAll() {
        heldBy.clear();
        heldButtons = 0;
        queue.releaseAll();
    }

    @Override
    public void holdButtons(int bits) {
        int bit = 1;
        for (Button button : Button.values()) {
            List<Key> keys = machine.input().keysOf(button);
            String source = "button " + button;
            if ((bits & bit) == 0) {
                release(source);
            } else if ((heldButtons & bit) == 0 && !keys.isEmpty()) {
                press(source, keys.get(0), keys.get(0).character());
            }
            bit <<= 1;
        }
        heldButtons = bits;
    }

    @Override
    public void moveMouse(double across, double down) {
        queue.add(new InputEvent.MouseMoved(
                Letterbox.pixelAt(across, 0, 1, machine.mode().width()),
                Letterbox.pixelAt(down, 0, 1, machine.mode().height())));
    }

    @Override
    public void turnWheel(int notches) {
        queue.add(new InputEvent.Wheel(notches));
    }
}
