package nibblit.pack;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value in a ROM's code, and the strings that it may be. It is either made from others by a recipe, or it is whatever
 * flows into it, as a variable is. An array stands for its elements.
 */
final class TextNode {
    private static final Set<String> UNKNOWN = Set.of(NamePattern.ANY_TEXT);
    private static final int MAX_TEXTS = 1000;
    private static final int MAX_LENGTH = 1000;
    private static final Pattern FORMAT_FIELD = Pattern.compile("%(?:\\d+\\$)?([-#+ ,(<.\\d]*)([a-zA-Z%])");

    private final List<TextNode> sources = new ArrayList<>();
    private final @Nullable Supplier<Set<String>> recipe;
    private final boolean array;
    private @Nullable Set<String> texts;

    private TextNode(@Nullable Supplier<Set<String>> recipe, boolean array) {
        this.recipe = recipe;
        this.array = array;
    }

    static TextNode variable() {
        return new TextNode(null, false);
    }

    static TextNode array() {
        return new TextNode(null, true);
    }

    static TextNode of(String text) {
        return new TextNode(() -> Set.of(text), false);
    }

    static TextNode unknown() {
        return of(NamePattern.ANY_TEXT);
    }

    static TextNode joined(List<TextNode> parts) {
        return new TextNode(
                () -> {
                    Set<String> heads = Set.of("");
                    for (TextNode part : parts) {
                        int choices = part.texts().size();
                        Set<String> tails =
                                choices > 1 && (long) heads.size() * choices > MAX_TEXTS ? UNKNOWN : part.texts();
                        heads = heads.stream()
                                .flatMap(head -> tails.stream().map(head::concat))
                                .filter(text -> text.length() <= MAX_LENGTH)
                                .collect(Collectors.toSet());
                    }
                    return heads;
                },
                false);
    }

    /** Returns what {@link String#format} makes. Any {@code %s} may be any of the arguments. */
    static TextNode formatted(TextNode format, TextNode arguments) {
        return new TextNode(
                () -> format.texts().stream()
                        .flatMap(text -> joined(partsOfFormat(text, arguments)).texts().stream())
                        .collect(Collectors.toSet()),
                false);
    }

    private static List<TextNode> partsOfFormat(String format, TextNode arguments) {
        List<TextNode> parts = new ArrayList<>();
        int end = 0;
        for (Matcher field = FORMAT_FIELD.matcher(format); field.find(); end = field.end()) {
            parts.add(of(format.substring(end, field.start())));
            parts.add(
                    switch (field.group(2)) {
                        case "s" -> field.group(1).isEmpty() ? arguments : unknown();
                        case "d" -> of(NamePattern.ANY_NUMBER);
                        case "%" -> of("%");
                        default -> unknown();
                    });
        }
        parts.add(of(format.substring(end)));
        return parts;
    }

    TextNode take(TextNode source) {
        sources.add(source);
        return this;
    }

    /** Adds a value to every array that this may be. */
    void store(TextNode element) {
        upstream().stream().filter(node -> node.array).forEach(node -> node.take(element));
    }

    /** Returns the texts of {@link NamePattern}s. Ask only once every flow is known. */
    Set<String> texts() {
        if (texts == null) {
            // What a string sees of itself, if it is built in a loop.
            texts = UNKNOWN;
            texts = recipe != null ? recipe.get() : gathered();
        }
        return texts;
    }

    private Set<String> gathered() {
        Set<String> all = new LinkedHashSet<>();
        for (TextNode node : upstream()) {
            if (node.recipe != null) {
                all.addAll(node.texts());
            } else if (node.sources.isEmpty()) {
                all.addAll(UNKNOWN);
            }
        }
        return all;
    }

    private Set<TextNode> upstream() {
        Set<TextNode> found = new LinkedHashSet<>(List.of(this));
        for (Deque<TextNode> next = new ArrayDeque<>(found); !next.isEmpty(); ) {
            next.remove().sources.stream().filter(found::add).forEach(next::add);
        }
        return found;
    }
}
