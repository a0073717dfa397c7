package nibblit.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import nibblit.machine.InputEvent;
import nibblit.machine.Key;
import org.jspecify.annotations.Nullable;

/** Collects input as it comes until the ROM takes it, without the system's auto-repeat. */
public final class InputQueue {
    /** A ROM that hangs takes nothing. Releases are kept past this, so that no key sticks. */
    private static final int MAX_EVENTS = 4096;

    private final Deque<InputEvent> events = new ArrayDeque<>();
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private boolean repeating;

    public synchronized void down(@Nullable Key key) {
        repeating = key != null && (events.size() >= MAX_EVENTS || !held.add(key));
        if (key != null && !repeating) {
            events.add(new InputEvent.Down(key));
        }
    }

    public synchronized void up(@Nullable Key key) {
        if (key != null && held.remove(key)) {
            events.add(new InputEvent.Up(key));
        }
    }

    /** A key that is let go while another window has the focus sends no event. */
    public synchronized void releaseAll() {
        List.copyOf(held).forEach(this::up);
    }

    public synchronized void typed(char character) {
        if (!repeating) {
            add(new InputEvent.Typed(character));
        }
    }

    public synchronized void add(InputEvent event) {
        if (event instanceof InputEvent.MouseMoved && events.peekLast() instanceof InputEvent.MouseMoved) {
            events.removeLast();
        }
        if (events.size() < MAX_EVENTS) {
            events.add(event);
        }
    }

    public synchronized void drainTo(Consumer<InputEvent> taker) {
        while (!events.isEmpty()) {
            taker.accept(events.remove());
        }
    }
}
