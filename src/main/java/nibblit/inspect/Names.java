package nibblit.inspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Calls things what the ROM's author does, as far as the line that made each tells. */
final class Names {
    private static final Pattern STRINGS_AND_COMMENTS = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|//.*|/\\*.*?\\*/");
    private static final String WORD = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";

    /** {@code hero = ...}, {@code pages[i] = ...}, or the list in {@code coins.add(sprites.add(...))}. */
    private static final Pattern HOLDER = Pattern.compile("(?<!\\p{javaJavaIdentifierPart})(" + WORD
            + ")(?:(?:\\[[^]]*+])*+\\s*+=(?!=)|\\.add\\((?=new |" + WORD + "\\.(?:add|get|copy)\\())");

    /** The map or sprite in {@code sprites.add(level, 0)}, which will do where nothing holds the result. */
    private static final Pattern ADDED = Pattern.compile("\\.add\\(\\s*+(" + WORD + ")\\s*+,");

    /** The start of a loop, whose counter holds nothing. */
    private static final Pattern LOOP = Pattern.compile("\\bfor\\s*+\\([^;:]*+;[^;]*+;");

    private static final Pattern GET_OR_PUT = Pattern.compile("\\.(?:get|put)\\((.*)");

    private static final Pattern VERB = Pattern.compile("(\\w+\\.)?(PSET|PRESET|AND|OR|XOR|COPY|NOT)");

    /** How many things each line has made. */
    private final Map<Origin, Integer> made = new HashMap<>();

    private final Map<Origin, List<String>> byLine = new HashMap<>();

    /** Notes where a thing was made. Things must come oldest first. */
    void enrol(Thing thing, Origin origin) {
        thing.origin = origin;
        thing.sibling = made.merge(origin, 1, Integer::sum);
    }

    /** Actors and maps that come from one line are numbered. */
    String of(Thing thing) {
        if (!thing.givenName.isEmpty()) {
            return thing.givenName;
        }
        String kind = thing.kind.name().toLowerCase(Locale.ROOT);
        List<String> inLine = in(thing.origin);
        int siblings = made.getOrDefault(thing.origin, 0);
        if (inLine.size() > 1 && inLine.size() == siblings) {
            return inLine.get(thing.sibling - 1);
        }
        String name = inLine.size() == 1 ? inLine.get(0) : "";
        if (name.isEmpty() || name.equals(kind)) {
            // A class that keeps its actor in a field of that name is itself the better name.
            name = name.isEmpty() || thing.kind == Thing.Kind.SURFACE ? kind : thing.origin.owner();
        }
        boolean numbered = thing.kind != Thing.Kind.SURFACE && siblings > 1;
        return numbered ? name + " " + thing.sibling : name;
    }

    /** Returns the names that a line gives to what it makes, in order. */
    List<String> in(Origin origin) {
        return byLine.computeIfAbsent(origin, Names::inLine);
    }

    private static List<String> inLine(Origin origin) {
        String code = STRINGS_AND_COMMENTS.matcher(origin.text()).replaceAll("");
        return switch (origin.call()) {
            case "Machine.screen" -> List.of("screen");
            case "SpriteManager.<init>" -> List.of("background");
            case "QBasic.get", "QBasic.put" ->
                List.of(arrayIn(code, origin.call().endsWith("get") ? 2 : 1));
            default -> holdersIn(LOOP.matcher(code).replaceFirst(""), origin.call());
        };
    }

    /** Of several in one line, those count that are given what this call makes. */
    private static List<String> holdersIn(String code, String call) {
        List<MatchResult> holders = HOLDER.matcher(code).results().toList();
        if (holders.isEmpty()) {
            return ADDED.matcher(code).results().map(added -> added.group(1)).toList();
        }
        String spelt =
                call.endsWith(".<init>") ? "new " + call.replace(".<init>", "(") : call.replaceFirst("\\w+", "") + "(";
        List<String> names = new ArrayList<>();
        for (int i = 0; i < holders.size(); i++) {
            int end = i + 1 < holders.size() ? holders.get(i + 1).start() : code.length();
            if (holders.size() == 1 || code.substring(holders.get(i).end(), end).contains(spelt)) {
                names.add(holders.get(i).group(1));
            }
        }
        return names;
    }

    /** The array comes after the points, each of which is two numbers or one {@code Point}. */
    private static String arrayIn(String code, int points) {
        Matcher call = GET_OR_PUT.matcher(code);
        List<String> arguments = call.find() ? arguments(call.group(1)) : new ArrayList<>();
        arguments.removeIf(VERB.asMatchPredicate());
        boolean asPoints = !arguments.isEmpty() && arguments.get(0).matches("(\\w+\\.)?(at|step|new Point)\\(.*");
        int index = asPoints || arguments.size() <= 2 * points ? points : 2 * points;
        return index < arguments.size() ? arguments.get(index) : "array";
    }

    /** Returns none if the call goes on in the next line. */
    private static List<String> arguments(String rest) {
        List<String> arguments = new ArrayList<>();
        int depth = 0;
        for (int at = 0, start = 0; at < rest.length() && depth >= 0; at++) {
            char letter = rest.charAt(at);
            depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
            if (depth < 0 || (depth == 0 && letter == ',')) {
                arguments.add(rest.substring(start, at).strip());
                start = at + 1;
            }
        }
        return depth < 0 ? arguments : new ArrayList<>();
    }
}
