package nibblit.text;

import java.util.stream.Stream;

/** What reading typed lines needs, and a browser's library lacks. */
public final class TextLines {
    /** Every kind of space within a line, to go between a pattern's brackets. */
    public static final String SPACES = " \t\u00a0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000";

    private TextLines() {}

    /** Returns the lines without their ends, as {@code String.lines} does. */
    public static Stream<String> of(String text) {
        String plain = text.replace("\r\n", "\n").replace('\r', '\n');
        return Stream.iterate(0, start -> start < plain.length(), start -> end(plain, start) + 1)
                .map(start -> plain.substring(start, end(plain, start)));
    }

    /** Returns where the line that begins at {@code start} ends: at a {@code \n}, or with the text. */
    public static int end(CharSequence text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n') {
            end++;
        }
        return end;
    }
}
