package nibblit;

import java.io.IOException;
import java.nio.file.Path;

/** A headless browser of a test's own. */
public interface Browser extends AutoCloseable {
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

    @Override
    void close() throws IOException;
}
