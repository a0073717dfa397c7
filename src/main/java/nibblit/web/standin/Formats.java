package nibblit.web.standin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers as text, and {@code String.format}. TeaVM rounds halves in other ways, and lacks several conversions. */
public final class Formats {
    private Formats() {}

    @StandsIn(StringBuilder.class)
    public static StringBuilder append(StringBuilder text, double value) {
        return insert(text, text.length(), value);
    }

    @StandsIn(StringBuilder.class)
    public static StringBuilder append(StringBuilder text, float value) {
        return insert(text, text.length(), value);
    }

    @StandsIn(StringBuilder.class)
    public static StringBuilder insert(StringBuilder text, int at, double value) {
        return text.insert(
                at, signed(value, Double.isFinite(value) ? Digits.of(value).toText() : "Infinity"));
    }

    @StandsIn(StringBuilder.class)
    public static StringBuilder insert(StringBuilder text, int at, float value) {
        return text.insert(
                at, signed(value, Float.isFinite(value) ? Digits.of(value).toText() : "Infinity"));
    }

    /** TeaVM tells whether it is a number, but can miss the nearest by a bit. */
    @StandsIn(Double.class)
    public static double parseDouble(String text) {
        parseRoughly(text);
        String number = text.trim();
        boolean suffixed = "fFdD".indexOf(number.charAt(number.length() - 1)) >= 0;
        return Digits.parse(suffixed ? number.substring(0, number.length() - 1) : number);
    }

    @Replaced("parseDouble")
    private static native double parseRoughly(String text);

    @StandsIn(Float.class)
    public static float parseFloat(String text) {
        return (float) parseDouble(text);
    }

    @StandsIn(Integer.class)
    public static int parseInt(String text, int radix) {
        return parseAsciiInt(withAsciiDigits(text), radix);
    }

    @Replaced("parseInt")
    private static native int parseAsciiInt(String text, int radix);

    @StandsIn(Long.class)
    public static long parseLong(String text, int radix) {
        return parseAsciiLong(withAsciiDigits(text), radix);
    }

    @Replaced("parseLong")
    private static native long parseAsciiLong(String text, int radix);

    /** A JVM reads the digits of any script, such as the wide ones that a Japanese keyboard types. */
    private static String withAsciiDigits(@Nullable String text) {
        char[] all = Objects.requireNonNullElse(text, "").toCharArray();
        for (int at = 0; at < all.length; at++) {
            if (all[at] > '~' && Character.isDigit(all[at])) {
                all[at] = (char) ('0' + Character.digit(all[at], 10));
            }
        }
        return new String(all);
    }

    private static String signed(double value, String size) {
        return Double.isNaN(value) ? "NaN" : Double.compare(value, 0) < 0 ? "-" + size : size;
    }

    /** The numbers are English whatever the locale. */
    @StandsIn(Formatter.class)
    public static Formatter format(
            Formatter formatter, @Nullable Locale locale, String format, @Nullable Object[] values) {
        StringBuilder out = new StringBuilder();
        int next = 0;
        int last = -1;
        int at = 0;
        for (int percent; (percent = format.indexOf('%', at)) >= 0; ) {
            out.append(format, at, percent);
            Blank blank = new Blank(format, percent);
            at = blank.end;
            if (blank.takesValue()) {
                last = blank.has('<') ? last : blank.position > 0 ? blank.position - 1 : next++;
                if (last < 0 || last >= values.length) {
                    throw new IllegalArgumentException("There is no value for " + format.substring(percent, at));
                }
            }
            out.append(blank.fill(blank.takesValue() ? values[last] : null));
        }
        try {
            formatter.out().append(out.append(format, at, format.length()).toString());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return formatter;
    }
}
