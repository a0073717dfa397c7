package nibblit.web.probe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static nibblit.web.probe.Probe.say;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

@SuppressWarnings("CharacterGetNumericValue") // ROMs do such things too.
final class TextProbes {
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "a",
            "  Hello, World  ",
            "a,b,,c,,",
            ",x",
            "one\ntwo\r\n\rthree\n",
            "\t tab\u2003",
            "Stra\u00dfe \u03a3\u00e9.",
            "\u2591\u2588 \u263a",
            "x=12; y=-3.5",
            "a.b|c$1\\");
    private static final List<String> PATTERNS = List.of(
            ",",
            "",
            " ",
            "\\s+",
            "\\R",
            "\\h+",
            "\\r?\\n",
            "\\|",
            "[,;] *",
            "(?i)[A-E]",
            "\\b",
            "(?<=,)",
            "-?\\d+(\\.\\d+)?",
            "\\p{L}+",
            "\\p{Punct}",
            "[\\h,]+",
            "\\\\R",
            "(?m)^",
            "(?<name>\\w)=",
            "\\W",
            "(?s).$");

    private TextProbes() {}

    static void run() {
        TEXTS.forEach(TextProbes::text);
        for (String format : List.of(
                "%s",
                "%S",
                "%6s|",
                "%-6s|",
                "%.2s",
                "%b",
                "%c",
                "%3c",
                "%d",
                "%.1f",
                "%n%%",
                "%2$s %1$s %<s",
                "%s %s %s",
                "%q",
                "%-d",
                "100%",
                "%h")) {
            for (Object value : Arrays.asList("text", 'x', 65, 1.25f, true, null, List.of(1))) {
                say(format + " of " + value, () -> String.format(Locale.ROOT, format, value, "second"));
            }
        }
        say("formatted", () -> "%03d:%s".formatted(7, "x") + String.format("%5.1f%%", 99.95));
        for (char c : "aZ5 _\n\u00a0\u00e9\u03a9\u2591".toCharArray()) {
            say(
                    "char " + (int) c,
                    () -> List.of(
                            Character.isLetter(c),
                            Character.isDigit(c),
                            Character.isWhitespace(c),
                            Character.isUpperCase(c),
                            Character.isLowerCase(c),
                            Character.isAlphabetic(c),
                            Character.isISOControl(c),
                            Character.toUpperCase(c),
                            Character.toLowerCase(c),
                            Character.digit(c, 36),
                            Character.getNumericValue(c),
                            Character.toString(c + 1)));
        }
        say(
                "code page 437",
                () -> new String(new byte[] {1, 65, -80, -37, -1}, Charset.forName("IBM437"))
                        + Arrays.toString("\u2588a\u20ac".getBytes(Charset.forName("Cp437"))));
        System.out.printf("printed %d %s%n", 1, "two");
        System.out.print(true);
        System.out.print(0.1f);
        System.out.println(new char[] {'o', 'k'});
        System.out.println(0.1f);
    }

    private static void text(String text) {
        String name = TEXTS.indexOf(text) + " ";
        say(
                name + "strip",
                () -> List.of(text.strip(), text.trim(), text.stripLeading(), text.stripTrailing(), text.isBlank()));
        say(
                name + "case",
                () -> List.of(
                        text.toUpperCase(Locale.ROOT), text.toLowerCase(Locale.ROOT), text.equalsIgnoreCase("A")));
        say(name + "order", () -> List.of(text.hashCode(), text.compareTo("a,c"), text.compareToIgnoreCase("A,C")));
        say(
                name + "find",
                () -> List.of(
                        text.indexOf(""),
                        text.indexOf(",", -1),
                        text.lastIndexOf(""),
                        text.lastIndexOf(',', 99),
                        text.contains(""),
                        text.startsWith("", 1)));
        say(name + "cut", () -> text.substring(1, 3) + text.charAt(3));
        say(
                name + "change",
                () -> List.of(text.replace("", "-"), text.replace(",", ""), text.repeat(2), text.indent(1)));
        say(
                name + "lines",
                () -> text.lines().toList() + ""
                        + new BufferedReader(new StringReader(text)).lines().toList());
        say(
                name + "points",
                () -> text.codePoints().boxed().toList() + "" + text.chars().sum());
        say(name + "build", () -> new StringBuilder(text)
                .reverse()
                .insert(0, 1.5)
                .append(2L)
                .deleteCharAt(1)
                .replace(0, 1, "ab")
                .delete(4, 999));
        say(name + "tokens", () -> Collections.list(new StringTokenizer(text, ", ")));
        for (Charset charset : List.of(UTF_8, ISO_8859_1, US_ASCII)) {
            say(
                    name + charset.name(),
                    () -> Base64.getEncoder().encodeToString(text.getBytes(charset))
                            + new String(text.getBytes(UTF_8), charset));
        }
        say(name + "bytes", () -> {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            out.writeBytes(text.getBytes(UTF_8));
            return ByteBuffer.wrap(out.toByteArray()).slice(1, 4).getInt();
        });
        for (String regex : PATTERNS) {
            // JVMs disagree here: an accented letter is part of a word on JDK 17, and on 25 it is not.
            if (regex.equals("\\b") && text.chars().anyMatch(c -> c > 127 && Character.isLetter(c))) {
                continue;
            }
            say(
                    name + regex,
                    () -> List.of(
                            Arrays.asList(text.split(regex, -1)),
                            Arrays.asList(text.split(regex, 0)),
                            Arrays.asList(text.split(regex, 2)),
                            text.matches(regex),
                            text.replaceAll(regex, "<$0>")));
            say(name + "matcher " + regex, () -> {
                Pattern pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
                return List.of(
                        pattern.matcher(text).results().map(MatchResult::group).toList(),
                        pattern.matcher(text).replaceAll(found -> "" + found.start()),
                        pattern.splitAsStream(text).count(),
                        pattern.asPredicate().test(text));
            });
        }
    }
}
