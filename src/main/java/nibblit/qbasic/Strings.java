package nibblit.qbasic;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nibblit.text.Cp437;

/** BASIC's functions between strings and numbers: CHR$, ASC and VAL. */
final class Strings {
    private static final Pattern NUMBER = Pattern.compile(
            "(?i)([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[ED][-+]?\\d+)?)|&H(\\p{XDigit}{1,8})|&O([0-7]{1,10})");

    private Strings() {}

    static String chr(int... codes) {
        StringBuilder characters = new StringBuilder();
        for (int code : codes) {
            characters.append(Numbers.within("CHR$'s code", code, 0, 255) < 128 ? (char) code : Cp437.character(code));
        }
        return characters.toString();
    }

    static int asc(String characters) {
        if (characters.isEmpty()) {
            throw BasicError.illegal("ASC of an empty string");
        }
        return Cp437.code(characters.codePointAt(0));
    }

    static double val(String characters) {
        Matcher number = NUMBER.matcher(characters.replaceAll("\\s", ""));
        if (!number.lookingAt()) {
            return 0;
        } else if (number.group(1) == null) {
            int bits = number.group(2) == null
                    ? Integer.parseInt(number.group(3), 8)
                    : (int) Long.parseLong(number.group(2), 16);
            return bits >>> 16 == 0 ? (short) bits : bits;
        }
        return Double.parseDouble(number.group(1).replaceFirst("[dD]", "E"));
    }

    /** Tells whether the text is one number and nothing else. */
    static boolean isNumber(String characters) {
        return NUMBER.matcher(characters).matches() && Double.isFinite(val(characters));
    }
}
