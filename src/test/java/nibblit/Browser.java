package nibblit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A headless browser of a test's own. */
public interface Browser extends AutoCloseable {
    // WebDriver's codes for keys.
    String TAB = "\ue004";
    String SHIFT = "\ue008";
    String PAGE_DOWN = "\ue00f";
    String END = "\ue010";
    String HOME = "\ue011";
    String LEFT = "\ue012";
    String RIGHT = "\ue014";
    String DOWN = "\ue015";

    /** Has a script run before any other, in each page that is opened from now on. */
    void preload(String script) throws Exception;

    void open(String address) throws Exception;

    default void open(Path page) throws Exception {
        open(page.toUri().toString());
    }

    /** Returns an expression's value as text, once it has one if it is a promise. */
    String evaluate(String expression) throws Exception;

    default void await(String condition) throws Exception {
        Program.await(() -> condition, () -> evaluate("!!(" + condition + ")").equals("true"));
    }

    /** Sets the size of the page's window. */
    void resize(int width, int height) throws Exception;

    /** Performs WebDriver's actions with the {@code key} or {@code pointer} device. */
    void act(String device, List<Map<String, Object>> actions) throws Exception;

    default void press(String keys) throws Exception {
        act(
                "key",
                keys.chars()
                        .mapToObj(Character::toString)
                        .flatMap(key -> Stream.of("keyDown", "keyUp")
                                .map(type -> Map.<String, Object>of("type", type, "value", key)))
                        .toList());
    }

    /** Clicks the middle of a pixel of the canvas whose id is {@code screen}. */
    default void clickPixel(int x, int y, int button) throws Exception {
        String place =
                "(box => Math.floor(box.%s + %s * box.%s / $('screen').%3$s))($('screen').getBoundingClientRect())";
        int left = Integer.parseInt(evaluate(place.formatted("left", x + 0.5, "width")));
        int top = Integer.parseInt(evaluate(place.formatted("top", y + 0.5, "height")));
        act(
                "pointer",
                List.of(
                        Map.of("type", "pointerMove", "x", left, "y", top),
                        Map.of("type", "pointerDown", "button", button),
                        Map.of("type", "pointerUp", "button", button)));
    }

    @Override
    void close() throws IOException;
}
