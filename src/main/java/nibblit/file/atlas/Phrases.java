package nibblit.file.atlas;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds known names, as whole words, in a longer name. What separates the words makes no difference. */
final class Phrases<T> {
    // No real name comes near these, and they keep a search's time in step with the file's size.
    private static final int MAX_CHARS = 1024;
    private static final int MAX_WORDS = 16;

    private final Map<String, Phrases<T>> byNextWord = new HashMap<>();
    private @Nullable T value;

    /** The signs round the words of the name that ends here, such as a closing bracket. */
    private String opening = "";

    private String closing = "";

    /** A part of a text, and what it stands for. */
    record Match<V>(int start, int end, V value) {}

    /** Returns a text's runs of letters and its runs of digits. */
    static List<Match<String>> words(String text) {
        List<Match<String>> words = new ArrayList<>();
        for (int start = 0, end = 0; end < text.length() && text.length() <= MAX_CHARS; start = end) {
            boolean digits = isDigit(text.charAt(start));
            while (end < text.length() && (digits ? isDigit(text.charAt(end)) : isLetter(text.charAt(end)))) {
                end++;
            }
            if (end > start) {
                words.add(new Match<>(start, end, text.substring(start, end)));
            } else {
                end++;
            }
        }
        return words;
    }

    /** Tells whether the second text is the first again, or differs only in numbers of which one has gone up by one. */
    static boolean countsUp(String one, String next) {
        List<Match<String>> before = words(one);
        List<Match<String>> after = words(next);
        boolean counts = one.equals(next);
        for (int at = 0; at < before.size() && before.size() == after.size(); at++) {
            String old = before.get(at).value;
            String word = after.get(at).value;
            if (isDigit(old.charAt(0)) && isDigit(word.charAt(0))) {
                counts |= new BigInteger(old).add(BigInteger.ONE).equals(new BigInteger(word));
            } else if (!old.equals(word)) {
                return false;
            }
        }
        return counts;
    }

    static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isLetter(char character) {
        return character > 127 || Character.isLetter(character);
    }

    /** Learns a name, and returns what it stands for: {@code meaning}, unless the same words came before. */
    T add(String name, T meaning) {
        List<Match<String>> words = words(name);
        if (words.isEmpty() || words.size() > MAX_WORDS) {
            return meaning;
        }
        Phrases<T> node = this;
        for (Match<String> word : words) {
            node = node.byNextWord.computeIfAbsent(word.value, any -> new Phrases<>());
        }
        if (node.value == null) {
            node.value = meaning;
            node.opening = name.substring(0, words.get(0).start);
            node.closing = name.substring(words.get(words.size() - 1).end);
        }
        return node.value;
    }

    /** Returns what the name with just these words stands for. */
    @Nullable
    T exactly(String text) {
        Phrases<T> node = this;
        for (Match<String> word : words(text)) {
            node = node == null ? null : node.byNextWord.get(word.value);
        }
        return node == null ? null : node.value;
    }

    /** Returns the longest of the names that start first. */
    @Nullable
    Match<T> first(String text) {
        List<Match<T>> all = longestFromEachWord(text);
        return all.isEmpty() ? null : all.get(0);
    }

    /** Returns the longest of the names that end last. */
    @Nullable
    Match<T> last(String text) {
        return longestFromEachWord(text).stream()
                .reduce((best, later) -> later.end > best.end ? later : best)
                .orElse(null);
    }

    List<Match<T>> longestFromEachWord(String text) {
        List<Match<String>> words = byNextWord.isEmpty() ? List.of() : words(text);
        List<Match<T>> found = new ArrayList<>();
        for (int first = 0; first < words.size(); first++) {
            Match<T> longest = null;
            Phrases<T> node = this;
            for (int last = first; node != null && last < words.size(); last++) {
                node = node.byNextWord.get(words.get(last).value);
                if (node != null && node.value != null) {
                    int start = words.get(first).start;
                    int end = words.get(last).end;
                    start -= text.startsWith(node.opening, start - node.opening.length()) ? node.opening.length() : 0;
                    end += text.startsWith(node.closing, end) ? node.closing.length() : 0;
                    longest = new Match<>(start, end, node.value);
                }
            }
            if (longest != null) {
                found.add(longest);
            }
        }
        return found;
    }
}
