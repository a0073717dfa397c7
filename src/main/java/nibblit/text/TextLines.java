package nibblit.text;

import java.util.stream.Stream;

/** Cuts text into lines as {@code String.lines} does, which a browser lacks. */
public final class TextLines {
    private TextLines() {}

    /** Returns the lines without their ends, each made only when it is asked for. */
    public static Stream<String> of(String text) {
        String plain = text.replace("\r\n", "\n").replace('\r', '\n');
        return Stream.iterate(0, start -> start < plain.length(), start -> end(plain, start) + 1)
                .map(start -> plain.substring(start, end(plain, start)));
    }

    private static int end(String text, int start) {
        int end = text.indexOf('\n', start);
        return end < 0 ? text.length() : end;
    }
}
