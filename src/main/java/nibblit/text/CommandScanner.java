package nibblit.text;

import java.util.function.Function;

/**
 * Reads the letters and numbers of a PLAY or DRAW string. Blanks and letter case count for nothing, even inside a
 * number. It allocates only to refuse a string.
 */
public final class CommandScanner {
    private static final int QUOTED_CHARACTERS = 20;

    private final String statement;
    private final Function<String, IllegalArgumentException> refusal;
    private String text = "";
    private int at;
    private int commandAt;
    private int digitsAt;

    /** Makes a scanner whose messages name {@code statement}, and are thrown as {@code refusal} wraps them. */
    public CommandScanner(String statement, Function<String, IllegalArgumentException> refusal) {
        this.statement = statement;
        this.refusal = refusal;
    }

    public void start(String commands) {
        text = commands;
        at = 0;
    }

    /** Moves past blanks, and tells whether anything follows them. */
    public boolean hasMore() {
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
        return at < text.length();
    }

    /** Strings get pasted from web pages and read from files, which bring no-break spaces and byte order marks. */
    private static boolean isBlank(char character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character) || character == '\ufeff';
    }

    /** Takes a command's first letter. Messages quote from there until the next command. */
    public char command() {
        char letter = take();
        commandAt = at - 1;
        if (letter == 'X') {
            throw malformed("X runs a BASIC variable; join the strings with + instead");
        }
        return letter;
    }

    /** Returns the next character in upper case, or 0 at the end. */
    public char peek() {
        return hasMore() ? Character.toUpperCase(text.charAt(at)) : 0;
    }

    /** Returns what {@link #peek} does, and moves past it. */
    public char take() {
        char next = peek();
        at++;
        return next;
    }

    /** Takes the next character only if it is the one wanted, and tells whether it was. */
    public boolean skip(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    public void expect(char wanted) {
        if (!skip(wanted)) {
            throw malformed("'" + wanted + "' is missing");
        }
    }

    public boolean atSign() {
        return peek() == '+' || peek() == '-';
    }

    /** Tells whether digits come next, or the {@code =} that BASIC allows in their place. */
    public boolean atNumber() {
        return isDigit(peek()) || peek() == '=';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    /** Takes a number as PLAY has them: digits alone, as signs and dots belong to notes. */
    public int number(String what, int least, int most) {
        return within(what, digits(what, least, most), least, most);
    }

    /** Takes a number as DRAW has them. There may be several signs, as in {@code "M+" + STR$(-3)}. */
    public int signedNumber(String what, int least, int most) {
        int sign = 1;
        while (atSign()) {
            sign *= take() == '-' ? -1 : 1;
        }
        int value = sign * digits(what, least, most);
        if (peek() == '.') {
            throw malformed("numbers must be whole; round with cint first");
        }
        return within(what, value, least, most);
    }

    private int digits(String what, int least, int most) {
        if (peek() == '=') {
            throw malformed("= reads a BASIC variable; join the number to the string with + instead");
        } else if (!isDigit(peek())) {
            throw malformed(what + " is missing; it is " + least + " to " + most);
        }
        digitsAt = at;
        long value = 0;
        for (char next = peek(); isDigit(next); at++, next = peek()) {
            value = Math.min(Integer.MAX_VALUE, 10 * value + next - '0');
        }
        return (int) value;
    }

    private int within(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw malformed(
                    what + " is " + least + " to " + most + ", not " + (value < 0 ? "-" : "") + excerpt(digitsAt, at));
        }
        return value;
    }

    /** Returns the refusal of a letter that is none of {@code commands}. */
    public IllegalArgumentException unknownCommand(String commands) {
        int codePoint = text.codePointAt(commandAt);
        String name = Character.isISOControl(codePoint)
                ? "character " + codePoint
                : "'" + String.valueOf(Character.toChars(codePoint)) + "'";
        return malformed(name + " is not a command; the commands are " + commands);
    }

    /** Returns the refusal of the present command, with its position and the text from there on. */
    public IllegalArgumentException malformed(String cause) {
        return refusal.apply(statement + " string, position " + (commandAt + 1) + " (\""
                + excerpt(commandAt, text.length()) + "\"): " + cause);
    }

    private String excerpt(int start, int end) {
        int cut = Math.min(end, start + QUOTED_CHARACTERS);
        return text.substring(start, cut).replaceAll("[\\s\\p{Cntrl}]+", " ").strip() + (cut < end ? "..." : "");
    }
}
