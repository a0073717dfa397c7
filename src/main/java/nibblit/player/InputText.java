package nibblit.player;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nibblit.file.FileContent;
import nibblit.machine.InputEvent;
import nibblit.machine.Key;

/** The lines of an input file, such as {@code 10-40 hold right} and {@code 50 type "Ann\n"}. */
final class InputText {
    private static final Pattern LINE = Pattern.compile(
            "(?s)(?:(\\d{1,12})(?:\\h*[-–]\\h*(\\d{1,12}))?[\\h,;:]+)?(\\p{Alpha}+)(?:[\\h,;:=]\\h*(.*))?");
    private static final Pattern QUOTED = Pattern.compile("(?s)[\"“](.*?)[\"”]\\h*(?:#[^\"]*)?");
    private static final String ESCAPED = "\n\t\b\033\\\"";
    private static final String ESCAPES = "ntbe\\\"";

    private final InputScript script = new InputScript();

    /** Kept apart and added first, so that a hold may start where another ends, whichever is written first. */
    private final List<Map.Entry<Long, InputEvent>> releases = new ArrayList<>();

    private final List<Map.Entry<Long, InputEvent>> others = new ArrayList<>();

    private InputText() {}

    static InputScript read(FileContent file) {
        InputText reader = new InputText();
        file.forEachLine(line -> {
            if (!line.startsWith("#")) {
                reader.line(line);
            }
        });
        Stream.concat(reader.releases.stream(), reader.others.stream())
                .forEach(timed -> reader.script.add(timed.getKey(), timed.getValue()));
        return reader.script;
    }

    private void line(String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches() || (parts.group(1) == null && !parts.group(3).equalsIgnoreCase("seed"))) {
            throw new IllegalArgumentException("expected a frame number and an action, such as \"10 press space\"");
        }
        String action = parts.group(3).toLowerCase(Locale.ROOT);
        String rest = Objects.requireNonNullElse(parts.group(4), "");
        long first = parts.group(1) == null ? 1 : Long.parseLong(parts.group(1));
        long last = parts.group(2) == null ? first : Long.parseLong(parts.group(2));
        if (first < 1 || last < first) {
            throw new IllegalArgumentException("frames count from 1, and a range runs upwards");
        }
        if (last > first && !action.equals("hold") && !action.equals("press")) {
            throw new IllegalArgumentException("only hold takes a range of frames");
        }
        if (action.equals("type")) {
            unescape(rest).chars().forEach(character -> add(first, new InputEvent.Typed((char) character)));
        } else {
            act(action, first, last, words(rest));
        }
    }

    private static List<String> words(String text) {
        return Pattern.compile("[\\h,;]+")
                .splitAsStream(text.replaceFirst("(?s)#.*", ""))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private void act(String action, long first, long last, List<String> words) {
        switch (action) {
            case "press", "hold" -> keys(words).forEach(key -> hold(key, first, last));
            case "down" -> keys(words).forEach(key -> add(first, new InputEvent.Down(key)));
            case "up" -> keys(words).forEach(key -> add(first, new InputEvent.Up(key)));
            case "mouse" -> add(first, new InputEvent.MouseMoved(small(words, 0, 2), small(words, 1, 2)));
            case "wheel" -> add(first, new InputEvent.Wheel(small(words, 0, 1)));
            case "seed" -> script.setSeed(number(words, 0, 1));
            case "end" -> script.setFrames(first);
            default ->
                throw new IllegalArgumentException("there is no action \"" + action
                        + "\"; the actions are press, hold, down, up, type, mouse, wheel, seed and end");
        }
    }

    private void hold(Key key, long first, long last) {
        add(first, new InputEvent.Down(key));
        if (key.character() != 0) {
            add(first, new InputEvent.Typed(key.character()));
        }
        releases.add(Map.entry(last + 1, new InputEvent.Up(key)));
    }

    private void add(long frame, InputEvent event) {
        others.add(Map.entry(frame, event));
    }

    private static List<Key> keys(List<String> words) {
        if (words.isEmpty()) {
            throw new IllegalArgumentException("the key is missing, such as left, space, enter, a or 1");
        }
        return words.stream().map(InputText::key).toList();
    }

    private static Key key(String word) {
        String name = word.toUpperCase(Locale.ROOT).replaceAll("(?<=.)[-_]", "");
        name = Map.of("ESC", "ESCAPE", "CTRL", "CONTROL", "RETURN", "ENTER").getOrDefault(name, name);
        for (Key key : Key.values()) {
            if (key.name().replace("_", "").equals(name) || name.equalsIgnoreCase(String.valueOf(key.character()))) {
                return key;
            }
        }
        throw new IllegalArgumentException("there is no key \"" + word
                + "\"; keys have names such as left, space, enter, a, 1, f1 and mouse_left");
    }

    private static long number(List<String> words, int index, int count) {
        if (words.size() != count) {
            throw new IllegalArgumentException("expected " + (count == 1 ? "one number" : "two numbers, x and y"));
        }
        try {
            return Long.parseLong(words.get(index));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("\"" + words.get(index) + "\" is not a whole number", e);
        }
    }

    private static int small(List<String> words, int index, int count) {
        long value = number(words, index, count);
        if (value != (short) value) {
            throw new IllegalArgumentException(value + " is outside -32768 to 32767");
        }
        return (int) value;
    }

    private static String unescape(String typed) {
        Matcher quoted = QUOTED.matcher(typed);
        return Pattern.compile("(?s)\\\\(u\\p{XDigit}{4}|.?)")
                .matcher(quoted.matches() ? quoted.group(1) : typed)
                .replaceAll(escape -> Matcher.quoteReplacement(character(escape.group(1))));
    }

    private static String character(String escape) {
        if (escape.length() > 1 && escape.startsWith("u")) {
            return String.valueOf((char) HexFormat.fromHexDigits(escape.substring(1)));
        } else if (escape.isEmpty() || !ESCAPES.contains(escape)) {
            throw new IllegalArgumentException(
                    "\\" + escape + " means nothing; use \\n for Enter, \\t, \\b, \\e for Escape, \\\" or \\\\");
        }
        return String.valueOf(ESCAPED.charAt(ESCAPES.indexOf(escape)));
    }

    static String of(InputEvent event) {
        if (event instanceof InputEvent.Down down) {
            return "down " + down.key().name().toLowerCase(Locale.ROOT);
        } else if (event instanceof InputEvent.Up up) {
            return "up " + up.key().name().toLowerCase(Locale.ROOT);
        } else if (event instanceof InputEvent.MouseMoved mouse) {
            return "mouse " + mouse.x() + " " + mouse.y();
        } else if (event instanceof InputEvent.Wheel wheel) {
            return "wheel " + wheel.notches();
        }
        return "type \"" + escape(((InputEvent.Typed) event).character()) + "\"";
    }

    private static String escape(char character) {
        if (ESCAPED.indexOf(character) >= 0) {
            return "\\" + ESCAPES.charAt(ESCAPED.indexOf(character));
        }
        boolean plain = (character >= ' ' && character <= '~') || Character.isLetter(character);
        return plain ? String.valueOf(character) : "\\u%04x".formatted((int) character);
    }
}
