package nibblit.web.standin;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.IllegalFormatConversionException;
import java.util.Locale;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;

/** One place for a value in a format, such as {@code %-8.2f}. */
final class Blank {
    private static final String DIGITS = "0123456789";
    private static final int USUAL_PRECISION = 6;

    /** Which value it names, from 1, or 0 for the next. */
    final int position;

    int end;

    private final String format;
    private final String flags;
    private final int width;
    private final int precision;
    private final char conversion;

    Blank(String format, int percent) {
        this.format = format;
        end = percent + 1;
        int first = number();
        boolean positioned = first > 0 && !take("$").isEmpty();
        position = positioned ? first : 0;
        end = positioned ? end : percent + 1;
        flags = take("-#+ 0,(<");
        width = number();
        precision = take(".").isEmpty() ? -1 : number();
        conversion = end < format.length() ? format.charAt(end++) : ' ';
        if ("sSbBhHcCdoxXeEfgGn%".indexOf(conversion) < 0) {
            throw new UnknownFormatConversionException(format.substring(percent, end));
        } else if (width < 0 && (has('-') || has('0'))) {
            throw new MissingFormatWidthException(format.substring(percent, end));
        }
    }

    private String take(String allowed) {
        int start = end;
        while (end < format.length() && allowed.indexOf(format.charAt(end)) >= 0) {
            end++;
        }
        return format.substring(start, end);
    }

    private int number() {
        String digits = take(DIGITS);
        return digits.isEmpty() ? -1 : Integer.parseInt(digits);
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    boolean takesValue() {
        return conversion != 'n' && conversion != '%';
    }

    String fill(@Nullable Object value) {
        String text = convert(value);
        String spaces = " ".repeat(Math.max(0, width - text.length()));
        text = conversion >= 'A' && conversion <= 'Z' ? text.toUpperCase(Locale.ROOT) : text;
        return has('-') ? text + spaces : spaces + text;
    }

    private String convert(@Nullable Object value) {
        char kind = (char) (conversion | ' ');
        if (!takesValue()) {
            return kind == 'n' ? "\n" : "%";
        } else if (kind == 'b') {
            return cut(String.valueOf(value != null && !value.equals(false)));
        } else if (kind == 's' || value == null) {
            return cut(String.valueOf(value));
        } else if (kind == 'h') {
            return cut(Integer.toHexString(value.hashCode()));
        } else if (kind == 'c' && value instanceof Character) {
            return value.toString();
        } else if ("efg".indexOf(kind) >= 0 && (value instanceof Double || value instanceof Float)) {
            return fraction(kind, ((Number) value).doubleValue());
        } else if ("efg".indexOf(kind) >= 0 && value instanceof BigDecimal exact) {
            return fraction(kind, exact.signum() < 0, Digits.of(exact));
        } else if (kind == 'd' && value instanceof BigInteger large) {
            return signed(large.signum() < 0, grouped(large.abs().toString()), true);
        } else if ("ox".indexOf(kind) >= 0 && value instanceof BigInteger large) {
            return signed(large.signum() < 0, large.abs().toString(kind == 'x' ? 16 : 8), true);
        } else if ("cdox".indexOf(kind) >= 0 && bitsOf(value) > 0) {
            return whole(kind, ((Number) value).longValue(), bitsOf(value));
        }
        throw new IllegalFormatConversionException(conversion, value.getClass());
    }

    private String cut(String text) {
        return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
    }

    private static int bitsOf(Object value) {
        if (value instanceof Long || value instanceof Integer) {
            return value instanceof Long ? Long.SIZE : Integer.SIZE;
        }
        return value instanceof Short ? Short.SIZE : value instanceof Byte ? Byte.SIZE : 0;
    }

    private String whole(char kind, long value, int bits) {
        long unsigned = value & (-1L >>> -bits);
        return switch (kind) {
            case 'c' -> new String(Character.toChars((int) value));
            case 'x' -> padded(has('#') ? "0x" : "", Long.toHexString(unsigned), "");
            case 'o' -> padded(has('#') ? "0" : "", Long.toOctalString(unsigned), "");
            default -> signed(value < 0, grouped(Long.toString(value).replace("-", "")), true);
        };
    }

    private String fraction(char kind, double value) {
        boolean negative = Double.compare(value, 0) < 0;
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NaN" : signed(negative, "Infinity", false);
        }
        return fraction(kind, negative, Digits.of(value));
    }

    private String fraction(char kind, boolean negative, Digits exact) {
        int places = precision < 0 ? USUAL_PRECISION : precision;
        Digits number = exact;
        boolean plain = kind == 'f';
        if (kind == 'g') {
            int significant = Math.max(1, places);
            int point = number.rounded(significant).point;
            plain = point >= -3 && point <= significant;
            places = significant - (plain ? point : 1);
        }
        number = number.rounded(places + (plain ? number.point : 1));
        int point = plain ? number.point : 1;
        String text = (plain ? grouped(number.whole()) : number.between(0, 1))
                + (places > 0 || has('#') ? "." : "")
                + number.between(point, point + places);
        int power = Math.abs(number.point - 1);
        return signed(
                negative,
                plain ? text : text + (number.point < 1 ? "e-" : "e+") + (power < 10 ? "0" : "") + power,
                true);
    }

    private String grouped(String digits) {
        StringBuilder text = new StringBuilder(digits);
        for (int at = digits.length() - 3; at > 0 && has(','); at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    private String signed(boolean negative, String size, boolean mayBePadded) {
        String before = negative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "";
        String after = negative && has('(') ? ")" : "";
        return mayBePadded ? padded(before, size, after) : before + size + after;
    }

    private String padded(String before, String digits, String after) {
        int zeros = has('0') ? width - before.length() - digits.length() - after.length() : 0;
        return before + "0".repeat(Math.max(0, zeros)) + digits + after;
    }
}
