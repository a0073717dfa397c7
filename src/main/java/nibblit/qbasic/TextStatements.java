package nibblit.qbasic;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nibblit.machine.Machine;
import nibblit.text.Cp437;

/** PRINT and INPUT, with LOCATE, WIDTH and VIEW PRINT. */
abstract class TextStatements extends MemoryStatements {
    /** PRINT's comma, which moves to the next zone of 14 columns. At the end of a PRINT it keeps the line open. */
    public static final Spacing COMMA = new Spacing(TextScreen::nextZone);

    /** PRINT's semicolon. Items follow each other anyway, so it matters only at the end, where it keeps the line open. */
    public static final Spacing SEMICOLON = new Spacing(screen -> {});

    private static final int MAX_INPUT = 255;
    private static final double BLINKS_PER_SECOND = 3;
    private static final Pattern NUMBER = Pattern.compile(
            "(?i)([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[ED][-+]?\\d+)?)|&H(\\p{XDigit}{1,8})|&O([0-7]{1,10})");

    TextStatements(Machine machine) {
        super(machine);
    }

    /** {@code TAB(column)}. */
    public static Spacing tab(double column) {
        return new Spacing(screen -> screen.tab(Numbers.integer(column)));
    }

    /** {@code SPC(count)}. */
    public static Spacing spc(double count) {
        return new Spacing(screen -> screen.write(" ".repeat(Math.max(0, Numbers.integer(count)) % screen.columns())));
    }

    /** {@code CHR$(code)}, for each code in turn. */
    public static String chr(int... codes) {
        StringBuilder characters = new StringBuilder();
        for (int code : codes) {
            characters.append(Numbers.within("CHR$'s code", code, 0, 255) < 128 ? (char) code : Cp437.character(code));
        }
        return characters.toString();
    }

    /** {@code ASC(text$)}. */
    public static int asc(String characters) {
        if (characters.isEmpty()) {
            throw BasicError.illegal("ASC of an empty string");
        }
        return Cp437.code(characters.codePointAt(0));
    }

    /** {@code STR$(number)}. A float has 7 digits, as a SINGLE does, and a double 16. */
    public static String str(Number number) {
        return Numbers.text(number);
    }

    /** {@code VAL(text$)}: the number that it starts with, or 0. */
    public static double val(String characters) {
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

    /** {@code WIDTH columns}. */
    public void width(int columns) {
        width(columns, OMIT);
    }

    /** {@code WIDTH columns, rows}. Another grid starts blank. */
    public void width(int columns, int rows) {
        ScreenMode now = video.screen;
        ScreenMode grid = now.withGrid(columns == OMIT ? now.columns() : columns, rows == OMIT ? now.rows() : rows);
        if (!grid.equals(now)) {
            setMode(grid);
        }
    }

    /** {@code LOCATE row}. */
    public void locate(double row) {
        locate(row, OMIT);
    }

    /** {@code LOCATE row, column}, both from 1. */
    public void locate(double row, double column) {
        text.locate(row, column);
    }

    /** {@code LOCATE row, column, cursor}. The cursor shows only in INPUT, whatever is asked for here. */
    public void locate(double row, double column, double cursor) {
        locate(row, column);
    }

    /** {@code CSRLIN}. */
    public int csrlin() {
        return text.row;
    }

    /** {@code POS(0)}. */
    public int pos() {
        return Math.min(text.column, text.columns());
    }

    /** The function {@code SCREEN(row, column)}: the code of the character that was printed there. */
    public int screenCode(double row, double column) {
        return text.codeAt(
                Numbers.within("the row", row, 1, video.screen.rows()),
                Numbers.within("the column", column, 1, text.columns()));
    }

    /** {@code VIEW PRINT}: all the rows scroll, the last one too. */
    public void viewPrint() {
        viewPrint(1, video.screen.rows());
    }

    /** {@code VIEW PRINT top TO bottom}. */
    public void viewPrint(int top, int bottom) {
        int rows = video.screen.rows();
        text.confine(
                Numbers.within("VIEW PRINT's top row", top, 1, rows),
                Numbers.within("VIEW PRINT's bottom row", bottom, top, rows));
    }

    /**
     * {@code PRINT a; b; c}. A number gets a space or a minus before it and a space after. The line ends, unless the last
     * item is {@link #SEMICOLON}, {@link #COMMA}, {@link #tab} or {@link #spc}.
     */
    public void print(Object... items) {
        for (Object item : items) {
            if (item instanceof Spacing spacing) {
                spacing.move.accept(text);
            } else {
                text.item(item instanceof Number number ? Numbers.text(number) + " " : item.toString());
            }
        }
        endLine(items);
    }

    /** {@code PRINT USING format$; a; b}. A {@link #tab} or {@link #spc} before the first value comes before it all. */
    public void printUsing(String format, Object... items) {
        for (int at = 0; at < items.length && items[at] instanceof Spacing spacing; at++) {
            spacing.move.accept(text);
        }
        text.write(UsingFormat.format(
                format,
                Stream.of(items).filter(item -> !(item instanceof Spacing)).toList()));
        endLine(items);
    }

    private void endLine(Object[] items) {
        if (items.length == 0 || !(items[items.length - 1] instanceof Spacing)) {
            text.newLine();
        }
        clock.spend(Work.STATEMENT);
    }

    /** {@code LINE INPUT prompt$; text$}: the line as it was typed. */
    public String lineInput(String prompt) {
        text.item(prompt);
        StringBuilder line = new StringBuilder();
        for (String key = awaitKey(); !key.equals("\r"); key = awaitKey()) {
            int erased = key.equals("\033") ? line.length() : key.equals("\b") ? Math.min(1, line.length()) : 0;
            for (; erased > 0; erased--) {
                line.setLength(line.length() - 1);
                text.backSpace();
            }
            if (key.charAt(0) >= ' ' && line.length() < MAX_INPUT) {
                line.append(key);
                text.write(key);
            }
        }
        text.newLine();
        return line.toString();
    }

    private String awaitKey() {
        String key = keyboard.next();
        for (double start = machine.seconds(); key.isEmpty(); key = keyboard.next()) {
            boolean lit = (long) ((machine.seconds() - start) * BLINKS_PER_SECOND) % 2 == 0;
            text.wrap();
            if (lit) {
                text.flipCursor();
            }
            clock.frame();
            if (lit) {
                text.flipCursor();
            }
        }
        return key;
    }

    /** {@code INPUT text$}. */
    public String input() {
        return input("");
    }

    /** {@code INPUT "prompt"; text$}, which adds a question mark. */
    public String input(String prompt) {
        return input(prompt, SEMICOLON);
    }

    /** {@code INPUT "prompt", text$} when given {@link #COMMA}: no question mark is added. */
    public String input(String prompt, Spacing separator) {
        return lineInput(prompt + (separator == COMMA ? "" : "? ")).strip().replaceFirst("^\"(.*)\"$", "$1");
    }

    /** {@code INPUT "prompt"; n}. It says "Redo from start" until it gets a number. */
    public double inputNumber(String prompt) {
        return inputNumber(prompt, SEMICOLON);
    }

    /** {@code INPUT "prompt", n} when given {@link #COMMA}. */
    public double inputNumber(String prompt, Spacing separator) {
        return inputNumbers(prompt, separator, 1)[0];
    }

    /** {@code INPUT "prompt"; a, b}: that many numbers, with commas between them. */
    public double[] inputNumbers(String prompt, Spacing separator, int count) {
        while (true) {
            List<String> fields = Stream.of(input(prompt, separator).split(",", -1))
                    .map(String::strip)
                    .toList();
            if (fields.size() == count
                    && fields.stream()
                            .allMatch(field -> field.isEmpty()
                                    || (NUMBER.matcher(field).matches() && Double.isFinite(val(field))))) {
                return fields.stream().mapToDouble(TextStatements::val).toArray();
            }
            print("Redo from start");
        }
    }

    /** {@code INKEY$}: the next keystroke, or "" after a little time. An arrow is {@code chr(0, 72)} and so on. */
    public String inkey() {
        String key = keyboard.next();
        if (key.isEmpty()) {
            clock.poll();
        }
        return key;
    }

    /** {@code INPUT$(count)}: waits for that many keystrokes, and does not show them. */
    public String inputChars(int count) {
        StringBuilder keys = new StringBuilder();
        while (keys.length() < count) {
            String key = inkey();
            keys.append(key, 0, Math.min(1, key.length()));
        }
        return keys.toString();
    }
}
