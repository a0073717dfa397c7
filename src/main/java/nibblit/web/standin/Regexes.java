package nibblit.web.standin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What regular expressions have gained since the library that TeaVM took its own from. */
public final class Regexes {
    private static final String LINE_ENDS = "\n\13\f\r\u0085\u2028\u2029";
    private static final String SPACES = " \t\u00a0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000";

    /** What its engine refuses or misreads, in words that it knows. */
    private static final Map<String, String> SPELT_OUT = Map.of(
            "\\R", "(?:\r\n|[" + LINE_ENDS + "])",
            "\\v", "[" + LINE_ENDS + "]",
            "\\V", "[^" + LINE_ENDS + "]",
            "\\h", "[" + SPACES + "]",
            "\\H", "[^" + SPACES + "]",
            "\\p{Punct}", "[!-/:-@\\[-`{-~]");

    private Regexes() {}

    @StandsIn(Pattern.class)
    public static Pattern compile(String regex, int flags) {
        if ((flags & Pattern.LITERAL) != 0) {
            return compileAsWritten(regex, flags);
        }
        StringBuilder plain = new StringBuilder();
        for (int at = 0, end; at < regex.length(); at = end) {
            end = endOfPart(regex, at);
            String part = regex.substring(at, end);
            plain.append(SPELT_OUT.getOrDefault(part, part));
        }
        return compileAsWritten(plain.toString(), flags);
    }

    /** A part is a character, an escape, or all that is quoted. */
    private static int endOfPart(String regex, int start) {
        String closer = regex.startsWith("\\Q", start) ? "\\E" : regex.startsWith("\\p{", start) ? "}" : "";
        if (closer.isEmpty()) {
            return Math.min(regex.length(), start + (regex.charAt(start) == '\\' ? 2 : 1));
        }
        int close = regex.indexOf(closer, start);
        return close < 0 ? regex.length() : close + closer.length();
    }

    @Replaced("compile")
    private static native Pattern compileAsWritten(String regex, int flags);

    /** An empty match at the very start cuts nothing off, so that {@code split("")} gives the characters. */
    @StandsIn(Pattern.class)
    public static String[] split(Pattern pattern, CharSequence text, int limit) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (Matcher gap = pattern.matcher(text); parts.size() + 1 != limit && gap.find(); start = gap.end()) {
            if (gap.end() > 0) {
                parts.add(text.subSequence(start, gap.start()).toString());
            }
        }
        parts.add(text.subSequence(start, text.length()).toString());
        while (limit == 0
                && start > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    @StandsIn(Pattern.class)
    public static Stream<String> splitAsStream(Pattern pattern, CharSequence text) {
        return Stream.of(pattern.split(text, 0));
    }

    @StandsIn(Pattern.class)
    public static Predicate<String> asPredicate(Pattern pattern) {
        return text -> pattern.matcher(text).find();
    }

    @StandsIn(Pattern.class)
    public static Predicate<String> asMatchPredicate(Pattern pattern) {
        return text -> pattern.matcher(text).matches();
    }

    @StandsIn(Matcher.class)
    public static Stream<MatchResult> results(Matcher matcher) {
        List<MatchResult> found = new ArrayList<>();
        while (matcher.find()) {
            found.add(matcher.toMatchResult());
        }
        return found.stream();
    }

    @StandsIn(Matcher.class)
    @SuppressWarnings("JdkObsolete") // TeaVM's matcher takes no StringBuilder.
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
        StringBuffer out = new StringBuffer();
        for (matcher.reset(); matcher.find(); ) {
            matcher.appendReplacement(out, replacement.apply(matcher));
        }
        return matcher.appendTail(out).toString();
    }
}
