package nibblit.machine;

import org.jspecify.annotations.Nullable;

/** Reads QBasic's PLAY language, and keeps the settings that one string leaves for the next. It allocates nothing. */
final class PlayReader {
    private static final int HIGHEST_OCTAVE = 6;
    private static final int HIGHEST_NOTE = 84;
    private static final int SHORTEST_LENGTH = 64;

    /** The note number, as N counts, of the A in octave 2. */
    private static final int NOTE_OF_440_HERTZ = 34;

    /** Each letter is at its number of semitones above C. */
    private static final String SCALE = "C.D.EF.G.A.B";

    private static final double NORMAL_SHARE = 7.0 / 8;
    private static final int QUOTED_CHARACTERS = 20;

    private int octave;
    private int length;
    private int tempo;
    private double share;
    private boolean background;

    private String text = "";
    private int at;
    private int commandAt;
    private int notes;

    /** Where notes go; null while a string is only being checked. */
    private @Nullable NoteQueue queue;

    PlayReader() {
        reset();
    }

    void reset() {
        octave = 4;
        length = 4;
        tempo = 120;
        share = NORMAL_SHARE;
        background = false;
    }

    boolean isBackground() {
        return background;
    }

    /** Returns the number of notes in {@code music}, or throws. Either way this reader's settings are spoilt. */
    int check(String music) {
        read(music, null);
        return notes;
    }

    /** Takes up the settings in {@code music}, and adds its notes to {@code into} if there is one. */
    void read(String music, @Nullable NoteQueue into) {
        text = music;
        queue = into;
        at = 0;
        notes = 0;
        while (skipBlanks()) {
            commandAt = at;
            command(take());
        }
    }

    private void command(char letter) {
        switch (letter) {
            case 'A', 'B', 'C', 'D', 'E', 'F', 'G' -> namedNote(letter);
            case 'N' -> note(number("a note number", 0, HIGHEST_NOTE), length);
            case 'P' -> note(0, number("a pause's length", 0, SHORTEST_LENGTH));
            case 'O' -> octave = number("the octave", 0, HIGHEST_OCTAVE);
            case '>' -> octave = Math.min(HIGHEST_OCTAVE, octave + 1);
            case '<' -> octave = Math.max(0, octave - 1);
            case 'L' -> length = number("the length", 1, SHORTEST_LENGTH);
            case 'T' -> tempo = number("the tempo", 32, 255);
            case 'M' -> style(take());
            case ';' -> {}
            case 'X' -> throw malformed("X runs a BASIC variable; join the strings with + instead");
            default ->
                throw malformed(describe(text.codePointAt(commandAt))
                        + " is not a command; the commands are A to G, L, M, N, O, P, T, < and >");
        }
    }

    private void namedNote(char letter) {
        int note = 12 * octave + SCALE.indexOf(letter) + 1;
        if (skip('#') || skip('+')) {
            note++;
        } else if (skip('-')) {
            note--;
        }
        int ownLength = atDigit() || peek() == '=' ? number("a note's length", 0, SHORTEST_LENGTH) : 0;
        add(hertz(note), ownLength == 0 ? length : ownLength);
    }

    private void note(int number, int fraction) {
        add(number == 0 ? 0 : hertz(number), fraction);
    }

    private static double hertz(int note) {
        return 440 * StrictMath.pow(2, (note - NOTE_OF_440_HERTZ) / 12.0);
    }

    /** Adds 1/{@code fraction} of a whole note, and half as much again for each dot that follows. */
    private void add(double hertz, int fraction) {
        double seconds = fraction == 0 ? 0 : 4 * 60.0 / tempo / fraction;
        for (double dot = seconds / 2; skip('.'); dot /= 2) {
            seconds += dot;
        }
        if (++notes > Beeper.MAX_NOTES) {
            throw malformed("a string holds at most " + Beeper.MAX_NOTES + " notes; play it in parts");
        }
        if (queue != null) {
            queue.add(hertz, seconds, share);
        }
    }

    private void style(char letter) {
        switch (letter) {
            case 'N' -> share = NORMAL_SHARE;
            case 'L' -> share = 1;
            case 'S' -> share = 3.0 / 4;
            case 'F' -> background = false;
            case 'B' -> background = true;
            default -> throw malformed("M must be followed by N, L, S, F or B");
        }
    }

    private int number(String what, int least, int most) {
        if (peek() == '=') {
            throw malformed("= reads a BASIC variable; join the number to the string with + instead");
        }
        if (!atDigit()) {
            throw malformed(what + " is missing; it is " + least + " to " + most);
        }
        int start = at;
        int value = 0;
        while (atDigit()) {
            value = Math.min(most + 1, 10 * value + take() - '0');
        }
        if (value < least || value > most) {
            throw malformed(what + " is " + least + " to " + most + ", not " + excerpt(start, at));
        }
        return value;
    }

    private boolean atDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    private boolean skip(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private char take() {
        char next = peek();
        at++;
        return next;
    }

    /** Returns the next character that is not blank, in upper case, or 0 at the end. */
    private char peek() {
        return skipBlanks() ? Character.toUpperCase(text.charAt(at)) : 0;
    }

    /** Tells whether any text is left. */
    private boolean skipBlanks() {
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
        return at < text.length();
    }

    /** Tunes get pasted from web pages and read from files, which bring no-break spaces and byte order marks. */
    private static boolean isBlank(char character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character) || character == '\ufeff';
    }

    private static String describe(int codePoint) {
        return Character.isISOControl(codePoint) ? "character " + codePoint : "'" + Character.toString(codePoint) + "'";
    }

    private String excerpt(int start, int end) {
        int cut = Math.min(end, start + QUOTED_CHARACTERS);
        return text.substring(start, cut).replaceAll("[\\s\\p{Cntrl}]+", " ").strip() + (cut < end ? "..." : "");
    }

    private IllegalArgumentException malformed(String cause) {
        return new IllegalArgumentException("PLAY string, position " + (commandAt + 1) + " (\""
                + excerpt(commandAt, text.length()) + "\"): " + cause);
    }
}
