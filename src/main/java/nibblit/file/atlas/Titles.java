package nibblit.file.atlas;

import static nibblit.file.atlas.Label.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import nibblit.file.atlas.Phrases.Match;
import org.jspecify.annotations.Nullable;

/** Finds the sprite whose title {@code --tagname-format} has put in a tag's name. */
final class Titles {
    /** No file's name is longer. */
    private static final int MAX_TITLE_CHARS = 255;

    /** A title that several timelines share has NONE. */
    private final Map<String, Integer> timelineByTitle = new HashMap<>();

    private final Phrases<String> phrases = new Phrases<>();

    Titles(List<Timeline> timelines) {
        for (int at = 0; at < timelines.size(); at++) {
            String title = timelines.get(at).title;
            timelineByTitle.merge(title, at, (first, second) -> NONE);
            phrases.add(title, title);
        }
    }

    /** Returns a function from a name to its timeline or NONE for each format, the strictest first. */
    List<ToIntFunction<String>> finders() {
        List<ToIntFunction<String>> finders = new ArrayList<>();
        Tags.TITLE_SEPARATORS.chars().forEach(sign -> finders.add(name -> titleBefore(sign, name)));
        finders.add(name -> timelineOf(phrases.first(name), name));
        finders.add(name -> timelineOf(phrases.last(name), name));
        return finders;
    }

    /** Returns the timeline whose title the name is or has, perhaps by chance, or NONE. */
    int hintedAt(String name) {
        Match<String> title = phrases.last(name);
        return title == null ? NONE : timelineByTitle.getOrDefault(title.value(), NONE);
    }

    private int titleBefore(int sign, String name) {
        for (int end = name.lastIndexOf(sign, MAX_TITLE_CHARS); end > 0; end = name.lastIndexOf(sign, end - 1)) {
            Integer timeline = timelineByTitle.get(name.substring(0, end));
            if (timeline != null) {
                return timeline;
            }
        }
        return NONE;
    }

    private int timelineOf(@Nullable Match<String> title, String name) {
        return title != null && title.end() - title.start() < name.length()
                ? timelineByTitle.getOrDefault(title.value(), NONE)
                : NONE;
    }
}
