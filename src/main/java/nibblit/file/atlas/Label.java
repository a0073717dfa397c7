package nibblit.file.atlas;

import java.util.regex.Pattern;
import nibblit.file.atlas.Phrases.Match;

/**
 * What a frame's name says. A part that the name lacks is empty or {@link #NONE}.
 *
 * @param title the name without the other parts
 * @param tag the place of the first tag of the name that it mentions
 */
record Label(String title, String layer, int tag, int number) {
    static final int NONE = -1;

    /** Stands where a part was taken out, and keeps the words on either side apart. */
    private static final String HOLE = "\0";

    private static final String SEPARATORS = " _-#:/.!,+=@|~";
    private static final Pattern EMPTY_BRACKETS = Pattern.compile("\\(\\)|\\[]");

    static Label of(String name) {
        return new Label(name, "", NONE, NONE);
    }

    Label without(Match<?> part) {
        return withTitle(title.substring(0, part.start()) + HOLE + title.substring(part.end()));
    }

    Label withTitle(String newTitle) {
        return new Label(newTitle, layer, tag, number);
    }

    Label withLayer(String newLayer) {
        return new Label(title, newLayer, tag, number);
    }

    Label withTag(int newTag) {
        return new Label(title, layer, newTag, number);
    }

    Label withNumber(int newNumber) {
        return new Label(title, layer, tag, newNumber);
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
    boolean continues(Label previous) {
        return previous.hasNumber() && number > previous.number && previous.equals(withNumber(previous.number));
    }

    /** Returns this without what the format put round its parts. */
    Label tidied() {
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
