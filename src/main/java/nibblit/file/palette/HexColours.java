package nibblit.file.palette;

import static nibblit.text.TextLines.SPACES;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nibblit.file.content.FileContent;

/**
 * Collects the colours of a {@code .hex} or Paint.NET list. A line has one or more, and then perhaps a name or a
 * comment. Whatever might be a colour is taken or refused, because one that is skipped shifts every later index.
 */
final class HexColours {
    private static final String PREFIX = "(?:#|0x)?";
    private static final String COLOUR = PREFIX + "\\p{XDigit}{6}(?:\\p{XDigit}{2})?(?![^" + SPACES + ",;/])";
    private static final Pattern NEXT =
            Pattern.compile("(?i)[" + SPACES + ",;]*(?=" + COLOUR + ")(" + PREFIX + ")(\\p{XDigit}+)");

    /** Hex digits of a wrong number, or with a slip of the finger among them: two, if it is clearly no word. */
    private static final String MISTYPED = "(?:(?:#+|0x)\\p{XDigit}{3,}|" + PREFIX
            + "(?:\\p{XDigit}{5,9}|(?=\\w{6}(?:\\w\\w)?\\b)(?:(?=\\w*\\d)\\p{XDigit}*\\w)?\\p{XDigit}*\\w\\p{XDigit}*))\\b";

    private static final Pattern NEARLY_A_COLOUR = Pattern.compile("(?is)[" + SPACES + ",;]*" + MISTYPED + ".*");
    private static final Pattern COMMENT = Pattern.compile("(?s)[" + SPACES + "]*(?:;|//|#).*");
    private static final Pattern LATER_COLOUR = Pattern.compile("(?is).*[" + SPACES + ",;/]" + COLOUR + ".*");
    private static final Pattern LATER_FIELD = Pattern.compile("(?is).*;[" + SPACES + "]*" + COLOUR + ".*");

    private record Typed(String prefix, String digits) {
        @Override
        public String toString() {
            return prefix + digits;
        }
    }

    private final List<Typed> colours = new ArrayList<>();
    private boolean paintNet;

    boolean isEmpty() {
        return colours.isEmpty();
    }

    void addLine(String quoted) {
        String line = quoted.replace('"', ' ').strip();
        if (line.startsWith(";") || line.startsWith("//")) {
            paintNet |= line.toLowerCase(Locale.ROOT).contains("paint.net");
            return;
        }
        int first = colours.size();
        int end = 0;
        for (Matcher next = NEXT.matcher(line); next.region(end, line.length()).lookingAt(); end = next.end()) {
            colours.add(new Typed(next.group(1).toLowerCase(Locale.ROOT), next.group(2)));
            if (!colours.get(first).prefix.equalsIgnoreCase(next.group(1))
                    || next.group().matches("(?s)[" + SPACES + "]+;.*")) {
                throw doubt(next.group());
            }
        }
        String rest = line.substring(end);
        if (end == 0
                && (!line.startsWith("#")
                        || line.matches("#\\p{XDigit}+")
                        || NEARLY_A_COLOUR.matcher(line).matches())) {
            throw new IllegalArgumentException("expected a colour such as ff8800"
                    + (line.startsWith("#")
                            ? ", or a space after the # of a comment"
                            : isEmpty() ? ", \"GIMP Palette\" or \"JASC-PAL\"" : ""));
        } else if (end > 0 && mayHideAColour(rest)) {
            throw doubt(rest);
        }
    }

    private static boolean mayHideAColour(String rest) {
        return (NEARLY_A_COLOUR.matcher(rest).matches() && !rest.matches("(?s)[" + SPACES + "]+;.*"))
                || (COMMENT.matcher(rest).matches() ? LATER_FIELD : LATER_COLOUR)
                        .matcher(rest)
                        .matches();
    }

    private static IllegalArgumentException doubt(String text) {
        return new IllegalArgumentException(
                "\"" + text.strip()
                        + "\" may be a remark or another colour; give each colour a line and six digits, and put // before a remark");
    }

    /** Returns the colours without their alpha. */
    int[] toRgb(FileContent file) {
        List<Typed> withAlpha =
                colours.stream().filter(colour -> colour.digits.length() == 8).toList();
        int alphaDigits = withAlpha.isEmpty() || isAlphaFirst(withAlpha, file) ? 2 : 0;
        return colours.stream()
                .map(Typed::digits)
                .mapToInt(digits -> Integer.parseInt(
                        digits.length() == 8 ? digits.substring(alphaDigits, alphaDigits + 6) : digits, 16))
                .toArray();
    }

    /** Paint.NET and 0x have alpha first and CSS's # has it last. Nearly every palette is opaque, which shows its end. */
    private boolean isAlphaFirst(List<Typed> withAlpha, FileContent file) {
        boolean opaqueFirst = withAlpha.stream().allMatch(colour -> colour.digits.matches("(?i)ff.*"));
        boolean opaqueLast = withAlpha.stream().allMatch(colour -> colour.digits.matches("(?i).*ff"));
        boolean onlyFirst = opaqueFirst && !opaqueLast;
        boolean onlyLast = opaqueLast && !opaqueFirst;
        String prefix = withAlpha.get(0).prefix;
        if (paintNet || (file.extension().equals("txt") && (prefix.isEmpty() || onlyFirst))) {
            return true;
        } else if (prefix.equals("#") ? !onlyFirst : prefix.isEmpty() && onlyLast) {
            return false;
        } else if (prefix.isEmpty() ? onlyFirst : prefix.equals("0x") && !onlyLast) {
            return true;
        }
        throw file.problem(withAlpha.get(0) + " may be AARRGGBB or RRGGBBAA; leave out the alpha, or for AARRGGBB"
                + " start the file with the line \"; paint.net\"");
    }
}
