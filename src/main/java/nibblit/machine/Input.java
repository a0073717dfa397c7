package nibblit.machine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The keyboard and mouse, as they were when this frame began. A tap that falls between two frames is not lost: for one
 * frame the key is pressed, held and released at once.
 */
public final class Input {
    private static final double REPEAT_DELAY_SECONDS = 0.4;
    private static final double REPEAT_SECONDS = 1 / 30.0;

    private final Set<Key> down = EnumSet.noneOf(Key.class);
    private final Set<Key> pressed = EnumSet.noneOf(Key.class);
    private final Set<Key> released = EnumSet.noneOf(Key.class);
    private final Map<Button, Key[]> bindings = new EnumMap<>(Button.class);
    private final List<InputEvent> events = new ArrayList<>();
    private final List<InputEvent> eventsView = Collections.unmodifiableList(events);
    private final StringBuilder typed = new StringBuilder();

    private int mouseX;
    private int mouseY;
    private int wheel;

    // The last key to go down repeats, with the character that it typed.
    private InputEvent.@Nullable Down repeating;
    private InputEvent.@Nullable Typed repeatingText;
    private double secondsToRepeat;
    private boolean repeatedNow;

    Input() {
        for (Button button : Button.values()) {
            bindings.put(button, button.defaultKeys().toArray(Key[]::new));
        }
    }

    void beginFrame() {
        pressed.clear();
        released.clear();
        events.clear();
        typed.setLength(0);
        wheel = 0;
    }

    void accept(InputEvent event) {
        if (event instanceof InputEvent.Down press) {
            if (!down.add(press.key())) {
                return;
            }
            pressed.add(press.key());
            if (press.key().scanCode() != 0) {
                repeating = press;
                repeatingText = null;
                secondsToRepeat = REPEAT_DELAY_SECONDS;
            }
        } else if (event instanceof InputEvent.Up release) {
            if (!down.remove(release.key())) {
                return;
            }
            released.add(release.key());
            if (repeating != null && repeating.key() == release.key()) {
                repeating = null;
            }
        } else if (event instanceof InputEvent.Typed text) {
            if (repeating != null && repeatingText == null && repeating.key().character() != 0) {
                repeatingText = text;
            }
            type(text);
        } else if (event instanceof InputEvent.MouseMoved mouse) {
            mouseX = mouse.x();
            mouseY = mouse.y();
        } else if (event instanceof InputEvent.Wheel turn) {
            wheel += turn.notches();
        }
        events.add(event);
    }

    private void type(InputEvent.Typed text) {
        if (!Character.isISOControl(text.character())) {
            typed.append(text.character());
        }
    }

    /** Auto-repeat counts frames, so that it is the same in a window and in a replay. */
    void repeatHeldKey(int frameRate) {
        repeatedNow = false;
        if (repeating == null || pressed.contains(repeating.key())) {
            return;
        }
        secondsToRepeat -= 1.0 / frameRate;
        if (secondsToRepeat < 1e-9) {
            secondsToRepeat = REPEAT_SECONDS;
            repeatedNow = true;
            events.add(repeating);
            if (repeatingText != null) {
                events.add(repeatingText);
                type(repeatingText);
            }
        }
    }

    /** Tells whether a key is down. */
    public boolean held(Key key) {
        return down.contains(key) || pressed.contains(key);
    }

    /** Tells whether a key went down since the last frame. */
    public boolean pressed(Key key) {
        return pressed.contains(key);
    }

    /** Tells whether a key came up since the last frame. */
    public boolean released(Key key) {
        return released.contains(key);
    }

    /** Tells whether a key was pressed or auto-repeats in this frame, which is what a menu wants. */
    public boolean repeated(Key key) {
        return pressed(key) || (repeatedNow && repeating != null && repeating.key() == key);
    }

    /** Tells whether any key of a button is down. */
    public boolean held(Button button) {
        return any(button, down) || any(button, pressed);
    }

    /** Tells whether any key of a button went down since the last frame. */
    public boolean pressed(Button button) {
        return any(button, pressed);
    }

    /** Tells whether the last held key of a button came up since the last frame. */
    public boolean released(Button button) {
        return any(button, released) && !any(button, down);
    }

    private boolean any(Button button, Set<Key> keys) {
        for (Key key : Objects.requireNonNull(bindings.get(button))) {
            if (keys.contains(key)) {
                return true;
            }
        }
        return false;
    }

    /** Makes a button stand for these keys, in place of those that it had. */
    public void bind(Button button, Key... keys) {
        bindings.put(button, keys.clone());
    }

    /** Returns the keys that a button stands for. In a page, a gamepad or a button on the screen presses the first. */
    public List<Key> keysOf(Button button) {
        return List.of(Objects.requireNonNull(bindings.get(button)));
    }

    /** Returns the printable characters typed since the last frame. */
    public String typed() {
        return typed.isEmpty() ? "" : typed.toString();
    }

    /** Returns everything since the last frame in order, auto-repeat included. The list changes with the frame. */
    public List<InputEvent> events() {
        return eventsView;
    }

    /** Returns the column of the screen that the mouse is on. */
    public int mouseX() {
        return mouseX;
    }

    /** Returns the row of the screen that the mouse is on. */
    public int mouseY() {
        return mouseY;
    }

    /** Returns the notches that the wheel turned since the last frame; towards the user is positive. */
    public int wheel() {
        return wheel;
    }
}
