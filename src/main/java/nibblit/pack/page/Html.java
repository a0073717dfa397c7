package nibblit.pack.page;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts text into pages. */
final class Html {
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    private Html() {}

    /** Returns text as it must be written between tags or in double quotes. */
    static String text(String plain) {
        return plain.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Fills each blank, such as <code>{{TITLE}}</code>. It takes one pass, so what is put in is not searched. */
    static String fill(String template, Map<String, String> markup) {
        return BLANK.matcher(template)
                .replaceAll(blank -> Matcher.quoteReplacement(Objects.requireNonNull(markup.get(blank.group(1)))));
    }
}
