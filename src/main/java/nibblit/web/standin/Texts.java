package nibblit.web.standin;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The methods of {@link String} that TeaVM lacks or gets wrong. */
public final class Texts {
    private Texts() {}

    @StandsIn(String.class)
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end + (text.startsWith("\r\n", end) ? 2 : 1)) {
            end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            lines.add(text.substring(start, end));
        }
        return lines.stream();
    }

    @StandsIn(String.class)
    public static String indent(String text, int spaces) {
        return lines(text)
                .map(line -> spaces >= 0
                        ? " ".repeat(spaces) + line
                        : line.substring((int) Math.min(
                                -(long) spaces,
                                line.length() - line.stripLeading().length())))
                .map(line -> line + "\n")
                .collect(Collectors.joining());
    }

    @StandsIn(String.class)
    public static String toUpperCase(String text) {
        return upperLetterByLetter(text.replace("\u00df", "SS"));
    }

    @Replaced("toUpperCase")
    private static native String upperLetterByLetter(String text);

    @StandsIn(String.class)
    public static Object transform(String text, Function<String, Object> change) {
        return change.apply(text);
    }

    @StandsIn(String.class)
    public static boolean isBlank(String text) {
        return text.strip().isEmpty();
    }

    @StandsIn(String.class)
    public static int indexOf(String text, String wanted, int from) {
        return find(text, wanted, Math.min(from, text.length()));
    }

    @Replaced("indexOf")
    private static native int find(String text, String wanted, int from);

    @StandsIn(String.class)
    public static String substring(String text, int begin, int end) {
        if (begin < 0 || begin > end || end > text.length()) {
            throw new StringIndexOutOfBoundsException("begin " + begin + ", end " + end + ", length " + text.length());
        }
        return begin == end ? "" : cut(text, begin, end);
    }

    @Replaced("substring")
    private static native String cut(String text, int begin, int end);
}
