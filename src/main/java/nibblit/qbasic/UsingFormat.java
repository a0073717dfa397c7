package nibblit.qbasic;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PRINT USING's format language. */
final class UsingFormat {
    private static final Pattern FIELD = Pattern.compile("(?s)_(?<literal>.)|(?<text>!|&|\\\\ *\\\\)"
            + "|(?<plus>\\+)?(?=#|\\.#|\\*\\*|\\$\\$)(?<fill>\\*\\*\\$?|\\$\\$)?(?<whole>(?:[#,]*#(?:,+(?=\\.))?)?)"
            + "(?<fraction>\\.#*)?(?<power>\\^{4,5})?");

    private UsingFormat() {}

    /** Fills the fields with the values. The format starts again if values are left, and stops at a field if none is. */
    static String format(String format, List<Object> values) {
        StringBuilder out = new StringBuilder();
        Iterator<Object> remaining = values.iterator();
        do {
            if (!fill(format, remaining, out)) {
                throw BasicError.illegal("the USING format \"" + format + "\" has no field, such as ### or &");
            }
        } while (remaining.hasNext());
        return out.toString();
    }

    private static boolean fill(String format, Iterator<Object> values, StringBuilder out) {
        Matcher field = FIELD.matcher(format);
        boolean any = false;
        int at = 0;
        while (field.find(at)) {
            out.append(format, at, field.start());
            at = field.end();
            if (field.group("literal") != null) {
                out.append(field.group("literal"));
                continue;
            } else if (!values.hasNext()) {
                return true;
            }
            any = true;
            if (field.group("text") != null) {
                out.append(text(field.group("text"), values.next()));
            } else {
                boolean signFollows =
                        field.group("plus") == null && at < format.length() && "+-".indexOf(format.charAt(at)) >= 0;
                out.append(number(field, signFollows ? format.substring(at, at + 1) : "", values.next()));
                at += signFollows ? 1 : 0;
            }
        }
        out.append(format, at, format.length());
        return any;
    }

    private static String text(String field, Object value) {
        if (value instanceof Number) {
            throw BasicError.typeMismatch("the USING field " + field + " takes a string, not " + value);
        }
        return field.equals("&") ? value.toString() : (value + " ".repeat(field.length())).substring(0, field.length());
    }

    private static String number(Matcher field, String signAfter, Object item) {
        if (!(item instanceof Number number)) {
            throw BasicError.typeMismatch("the USING field " + field.group() + " takes a number, not \"" + item + "\"");
        }
        BigDecimal value = Numbers.decimal(number);
        boolean negative = value.signum() < 0;
        String fill = Objects.requireNonNullElse(field.group("fill"), "");
        String sign = negative ? "-" : "+";
        String before = field.group("plus") != null || (negative && signAfter.isEmpty()) ? sign : "";
        String after = signAfter.equals("-") && !negative ? " " : signAfter.isEmpty() ? "" : sign;
        String lead = before + (fill.contains("$") ? "$" : "");
        int wholePlaces = field.group("whole").length() + fill.length() - (fill.contains("$") ? 1 : 0);
        int width = field.group().length();
        String digits;
        if (field.group("power") == null) {
            digits = fixed(value.abs(), field);
        } else {
            // Without a sign of its own, the field keeps its first place for one.
            boolean signed = field.group("plus") != null || !signAfter.isEmpty();
            digits = scientific(value.abs(), number, Math.max(0, wholePlaces - (signed ? 0 : 1)), field);
        }
        if (digits.startsWith("0.") && digits.length() > 2 && lead.length() + digits.length() > width) {
            digits = digits.substring(1);
        }
        String text = lead + digits;
        return (text.length() > width ? "%" : (fill.startsWith("*") ? "*" : " ").repeat(width - text.length()))
                + text
                + after;
    }

    private static int decimals(Matcher field) {
        return field.group("fraction") == null ? 0 : field.group("fraction").length() - 1;
    }

    private static String fixed(BigDecimal value, Matcher field) {
        String grouping = field.group("whole").contains(",") ? "," : "";
        return String.format(Locale.ROOT, "%" + grouping + "." + decimals(field) + "f", value)
                + (".".equals(field.group("fraction")) ? "." : "");
    }

    private static String scientific(BigDecimal value, Number number, int wholePlaces, Matcher field) {
        int places = decimals(field) == 0 ? Math.max(1, wholePlaces) : wholePlaces;
        BigDecimal rounded = value.round(new MathContext(places + decimals(field)));
        int exponent = value.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - places;
        return fixed(rounded.movePointLeft(exponent), field).replace(",", "")
                + Numbers.exponent(number, exponent, field.group("power").length() - 2);
    }
}
