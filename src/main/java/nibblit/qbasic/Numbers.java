package nibblit.qbasic;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** How QBasic rounds numbers, checks them and prints them. */
final class Numbers {
    static final int OMITTED = Integer.MIN_VALUE;

    private Numbers() {}

    /** Rounds to an INTEGER, halves to even. */
    static int integer(double value) {
        double rounded = Math.rint(value);
        if (!(rounded >= Short.MIN_VALUE && rounded <= Short.MAX_VALUE)) {
            throw BasicError.overflow(brief(value) + " is outside -32768 to 32767");
        }
        return (int) rounded;
    }

    static int within(String what, double value, int least, int most) {
        double rounded = Math.rint(value);
        if (!(rounded >= least && rounded <= most)) {
            throw BasicError.illegal(what + " is " + least + " to " + most + ", not " + brief(value));
        }
        return (int) rounded;
    }

    /** Takes 16 bits with or without a sign, as listings write &HA000 either way. */
    static int word(String what, double value) {
        return within(what, value, Short.MIN_VALUE, 0xffff) & 0xffff;
    }

    static short[] data(int... integers) {
        short[] array = new short[integers.length];
        for (int at = 0; at < array.length; at++) {
            if (integers[at] < Short.MIN_VALUE || integers[at] > 0xffff) {
                throw BasicError.overflow("DATA item " + (at + 1) + " is " + integers[at] + "; for LONGs use an int[]");
            }
            array[at] = (short) integers[at];
        }
        return array;
    }

    static String brief(double value) {
        return Double.isFinite(value) ? text(value).strip() : String.valueOf(value);
    }

    /** Returns what STR$ does: a space or a minus, and 7 digits of a float or 16 of a double. */
    static String text(Number number) {
        if (!(number instanceof Float || number instanceof Double)) {
            return (number.longValue() < 0 ? "" : " ") + number;
        }
        int precision = number instanceof Float ? 7 : 16;
        BigDecimal value = decimal(number);
        String sign = value.signum() < 0 ? "-" : " ";
        String digits = value.unscaledValue().abs().toString();
        int exponent = digits.length() - value.scale() - 1;
        if (exponent < precision && value.scale() <= precision) {
            return sign + value.abs().toPlainString().replaceFirst("^0\\.", ".");
        }
        return sign
                + digits.charAt(0)
                + (digits.length() > 1 ? "." + digits.substring(1) : "")
                + exponent(number, exponent, 2);
    }

    /** Returns the digits that a number's type holds. */
    static BigDecimal decimal(Number number) {
        if (!Double.isFinite(number.doubleValue())) {
            throw BasicError.overflow("cannot print " + number);
        }
        return new BigDecimal(number.doubleValue())
                .round(new MathContext(number instanceof Float ? 7 : 16))
                .stripTrailingZeros();
    }

    static String exponent(Number number, int exponent, int digits) {
        return String.format(Locale.ROOT, "%s%+0" + (digits + 1) + "d", number instanceof Double ? "D" : "E", exponent);
    }
}
