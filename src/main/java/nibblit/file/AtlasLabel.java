package nibblit.file;

import nibblit.file.AtlasPhrases.Match;

/**
 * What a frame's name says. A part that the name lacks is empty or {@link #NONE}.
 *
 * @param rest the name without the other parts, which is the sprite's title if the format has one
 * @param tag the place of the first tag of the name that it mentions
 */
record AtlasLabel(String rest, String layer, int tag, int number) {
    static final int NONE = -1;

    private static final String SEPARATORS = " _-#:/.!,";

    static AtlasLabel of(String name) {
        return new AtlasLabel(name, "", NONE, NONE);
    }

    AtlasLabel withNumber(Match<String> digits) {
        return new AtlasLabel(digits.removedFrom(rest), layer, tag, Integer.parseInt(digits.value()));
    }

    AtlasLabel withLayer(Match<String> name) {
        return new AtlasLabel(name.removedFrom(rest), name.value(), tag, number);
    }

    AtlasLabel withTag(Match<Integer> name) {
        return new AtlasLabel(name.removedFrom(rest), layer, name.value(), number);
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

    String title() {
        int start = 0;
        int end = rest.length();
        while (start < end && SEPARATORS.indexOf(rest.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && SEPARATORS.indexOf(rest.charAt(end - 1)) >= 0) {
            end--;
        }
        return rest.substring(start, end);
    }
}
