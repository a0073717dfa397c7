package nibblit.cli;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that a compiled ROM's code speaks of. */
final class RomNames {
    /** How a name is matched, from the loosest way to the closest. */
    record Match(int detail, boolean open) {
        static final Match NONE = new Match(-1, true);
        static final Match EXACT = new Match(Integer.MAX_VALUE, false);

        Match orCloser(Match other) {
            return new Match(Math.max(detail, other.detail), open && other.open);
        }
    }

    private record Regexes(Pattern withinFolders, Pattern acrossFolders) {}

    private final class Patterns {
        private final Set<String> exact = new HashSet<>();
        private final Map<NamePattern, Regexes> withHoles = new HashMap<>();

        void add(NamePattern pattern) {
            if (pattern.isExact()) {
                exact.add(pattern.hasEnding() ? pattern.text().toLowerCase(Locale.ROOT) : pattern.text());
            } else {
                withHoles.computeIfAbsent(
                        pattern, absent -> new Regexes(pattern.toRegex(false), pattern.toRegex(true)));
            }
        }

        Match match(String file) {
            if (exact.contains(new NamePattern(file).hasEnding() ? file.toLowerCase(Locale.ROOT) : file)) {
                return Match.EXACT;
            }
            // A hole reaches into a folder only if the ROM speaks of that folder somewhere.
            List<String> path = List.of(file.split("/", -1));
            boolean known = words.containsAll(path.subList(0, path.size() - 1));
            return withHoles.entrySet().stream()
                    .filter(each -> (known ? each.getValue().acrossFolders : each.getValue().withinFolders)
                            .matcher(file)
                            .matches())
                    .map(each -> new Match(each.getKey().detail(), each.getKey().isOpen()))
                    .reduce(Match.NONE, Match::orCloser);
        }
    }

    private final Patterns named = new Patterns();
    private final Patterns saved = new Patterns();
    private final Set<String> words = new HashSet<>();
    private final boolean saves;

    RomNames(CompiledRom compiled) {
        StringFlow flow = new StringFlow(compiled.classes().values());
        patterns(flow.made).forEach(pattern -> {
            learn(pattern.text());
            if (pattern.looksLikeAFile()) {
                named.add(pattern);
            }
        });
        patterns(flow.loaded).filter(NamePattern::saysSomething).forEach(named::add);
        patterns(flow.saved).filter(NamePattern::saysSomething).forEach(saved::add);
        saves = !flow.saved.isEmpty();
    }

    private static Stream<NamePattern> patterns(List<TextNode> nodes) {
        return nodes.stream().flatMap(node -> node.texts().stream()).distinct().map(NamePattern::of);
    }

    /** Notes the parts of a path that the ROM has, in its code or in a file. */
    void learn(String path) {
        words.addAll(List.of(path.split("/", -1)));
    }

    boolean knows(String word) {
        return words.contains(word);
    }

    /** Tells whether the ROM ever saves. */
    boolean saves() {
        return saves;
    }

    Match named(String file) {
        return named.match(file);
    }

    Match saved(String file) {
        return saved.match(file);
    }
}
