package nibblit.web.standin;

import java.math.BigDecimal;
import org.teavm.jso.JSBody;

/** A number that is not negative, as decimal digits. */
final class Digits {
    /** Enough to tell a tie from what only comes near one. */
    private static final int FLOAT_DIGITS = 30;

    /** How many of the digits come before the point, which may be fewer than none or more than all. */
    final int point;

    private final String digits;

    private Digits(String digits, int point) {
        this.digits = digits;
        this.point = point;
    }

    /** Returns the fewest digits that tell a finite double from all others. */
    static Digits of(double value) {
        return read(shortest(Math.abs(value)));
    }

    /** Does the same for a float. Of two that are equally near it takes the even, as a JVM does. */
    static Digits of(float value) {
        Digits exact = read(toExponential(Math.abs(value), FLOAT_DIGITS));
        for (int kept = 2; ; kept++) {
            boolean evenTie = exact.between(kept, FLOAT_DIGITS).equals("5" + "0".repeat(FLOAT_DIGITS - kept - 1))
                    && exact.digits.charAt(kept - 1) % 2 == 0;
            Digits near = evenTie ? new Digits(exact.between(0, kept), exact.point) : exact.rounded(kept);
            if ((float) parse("0." + near.digits + "e" + near.point) == Math.abs(value)) {
                return near;
            }
        }
    }

    static Digits of(BigDecimal value) {
        String digits = value.unscaledValue().abs().toString();
        return new Digits(digits, value.signum() == 0 ? 1 : digits.length() - value.scale());
    }

    @JSBody(params = "value", script = "return value.toExponential();")
    private static native String shortest(double value);

    @JSBody(
            params = {"value", "places"},
            script = "return value.toExponential(places);")
    private static native String toExponential(double value, int places);

    @JSBody(params = "text", script = "return Number(text);")
    static native double parse(String text);

    /** Returns it as {@link Double#toString} writes it. */
    String toText() {
        int end = digits.length();
        while (end > 0 && digits.charAt(end - 1) == '0') {
            end--;
        }
        return point > -3 && point <= 7
                ? whole() + "." + between(point, Math.max(point + 1, end))
                : between(0, 1) + "." + between(1, Math.max(2, end)) + "E" + (point - 1);
    }

    private static Digits read(String exponential) {
        int e = exponential.indexOf('e');
        return new Digits(
                exponential.substring(0, e).replace(".", ""), Integer.parseInt(exponential.substring(e + 1)) + 1);
    }

    /** Keeps so many digits from the first on. A half goes up. */
    Digits rounded(int kept) {
        if (kept >= digits.length()) {
            return this;
        } else if (kept < 0 || digits.charAt(kept) < '5') {
            return new Digits(digits.substring(0, Math.max(0, kept)), point);
        }
        int last = kept - 1;
        while (last >= 0 && digits.charAt(last) == '9') {
            last--;
        }
        return last < 0
                ? new Digits("1", point + 1)
                : new Digits(digits.substring(0, last) + (char) (digits.charAt(last) + 1), point);
    }

    String whole() {
        return point > 0 ? between(0, point) : "0";
    }

    /** Returns the digits at these places, with zeros where there are none. */
    String between(int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int at = from; at < to; at++) {
            text.append(at >= 0 && at < digits.length() ? digits.charAt(at) : '0');
        }
        return text.toString();
    }
}
