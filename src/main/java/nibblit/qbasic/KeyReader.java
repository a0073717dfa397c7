package nibblit.qbasic;

import java.util.List;
import java.util.stream.Stream;

/** Makes strings and numbers of what is typed: INPUT, LINE INPUT, INKEY$ and INPUT$. */
final class KeyReader {
    private static final int MAX_INPUT = 255;
    private static final double BLINKS_PER_SECOND = 3;

    private final Keyboard keyboard;
    private final TextScreen text;
    private final Printer printer;
    private final Clock clock;

    KeyReader(Keyboard keyboard, TextScreen text, Printer printer, Clock clock) {
        this.keyboard = keyboard;
        this.text = text;
        this.printer = printer;
        this.clock = clock;
    }

    String lineInput(String prompt) {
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
        for (double start = clock.seconds(); key.isEmpty(); key = keyboard.next()) {
            boolean lit = (long) ((clock.seconds() - start) * BLINKS_PER_SECOND) % 2 == 0;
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

    String input(String prompt, Spacing separator) {
        return lineInput(prompt + (separator == Spacing.COMMA ? "" : "? "))
                .strip()
                .replaceFirst("^\"(.*)\"$", "$1");
    }

    double[] inputNumbers(String prompt, Spacing separator, int count) {
        while (true) {
            List<String> fields = Stream.of(input(prompt, separator).split(",", -1))
                    .map(String::strip)
                    .toList();
            if (fields.size() == count
                    && fields.stream().allMatch(field -> field.isEmpty() || Strings.isNumber(field))) {
                return fields.stream().mapToDouble(Strings::val).toArray();
            }
            printer.print("Redo from start");
        }
    }

    String inkey() {
        String key = keyboard.next();
        if (key.isEmpty()) {
            clock.poll();
        }
        return key;
    }

    String inputChars(int count) {
        StringBuilder keys = new StringBuilder();
        while (keys.length() < count) {
            String key = inkey();
            keys.append(key, 0, Math.min(1, key.length()));
        }
        return keys.toString();
    }
}
