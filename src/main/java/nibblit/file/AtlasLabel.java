package nibblit.file;

import java.util.regex.Pattern;
import nibblit.file.AtlasPhrases.Match;

/**
 * What a frame's name says. A part that the name lacks is empty or {@link #NONE}.
 *
 * @param title the name without the other parts
 * @param tag the place of the first tag of the name that it mentions
 */
record AtlasLabel(String title, String layer, int tag, int number) {
    static final int NONE = -1;

    /** Stands where a part was taken out, and keeps the words on either side apart. */
    private static final String HOLE = "\0";

    private static final String SEPARATORS = " _-#:/.!,+=@|~";
    private static final Pattern EMPTY_BRACKETS = Pattern.compile("\\(\\)|\\[]");

    static AtlasLabel of(String name) {
        return new AtlasLabel(name, "", NONE, NONE);
    }

    AtlasLabel without(Match<?> part) {
        return withTitle(title.substring(0, part.start()) + HOLE + title.substring(part.end()));
    }

    AtlasLabel withTitle(String newTitle) {
        return new AtlasLabel(newTitle, layer, tag, number);
    }

    AtlasLabel withLayer(String newLayer) {
        return new AtlasLabel(title, newLayer, tag, number);
    }

    AtlasLabel withTag(int newTag) {
        return new AtlasLabel(title, layer, newTag, number);
    }

    AtlasLabel withNumber(int newNumber) {
        return new AtlasLabel(title, layer, tag, newNumber);
    }

    boolean hasNumber() {
        return number != NONE;
    }

    boolean hasLayer() {
        return !layer.isEmpty();
    }

    boolean hasTag() {
        return tag != NONE;
    }

    /** Tells whether this is a later frame of the same sprite, layer and tag. */
    boolean continues(AtlasLabel previous) {
        return previous.hasNumber() && number > previous.number && previous.equals(withNumber(previous.number));
    }

    /** Returns this without what the format put round its parts. */
    AtlasLabel tidied() {
        String text = EMPTY_BRACKETS.matcher(title.replace(HOLE, "")).replaceAll("");
        int start = 0;
        int end = text.length();
        while (start < end && SEPARATORS.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && SEPARATORS.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return withTitle(text.substring(start, end));
    }
}
