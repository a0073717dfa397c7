package nibblit.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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

    TextNode mapped(UnaryOperator<String> change) {
        return new TextNode(() -> texts().stream().map(change).collect(Collectors.toSet()), false);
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
