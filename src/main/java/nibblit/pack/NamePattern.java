package nibblit.pack;

import java.util.regex.Pattern;

/** A string that a ROM may build, with holes for what is only known when it runs. */
record NamePattern(String text) {
    // The holes are characters that no file's name has.
    static final String ANY_TEXT = "\1";
    static final String ANY_NUMBER = "\2";

    /** Spells it as a file is listed: with single slashes, and from the ROM's folder. */
    static NamePattern of(String text) {
        return new NamePattern(text.replaceAll("[/\\\\]+(\\.[/\\\\]+)*", "/")
                .replaceFirst("^\\./", "")
                .replaceAll("[^/.]+/\\.\\./", "")
                .replaceAll("\2*\1[\1\2]*", ANY_TEXT)
                .replaceAll("\2+", ANY_NUMBER));
    }

    boolean isExact() {
        return !isOpen() && !text.contains(ANY_NUMBER);
    }

    /** Tells whether it has a hole that any word fills. */
    boolean isOpen() {
        return text.contains(ANY_TEXT);
    }

    /** Tells whether it picks out any files at all, which {@code "%05d"} and {@code a + "." + b} do not. */
    boolean saysSomething() {
        return isExact() || text.chars().anyMatch(Character::isLetter);
    }

    boolean hasEnding() {
        return text.matches("(?s).*\\.\\p{Alpha}\\p{Alnum}*");
    }

    /** Of two patterns that match one file, the one with more of this says more about it. */
    int detail() {
        return isExact() ? Integer.MAX_VALUE : text.replace(ANY_TEXT, "").length();
    }

    /** Letter case is ignored where there is an ending, since the ROM may change it before it loads the file. */
    Pattern toRegex(boolean holesSpanFolders) {
        String regex = Pattern.quote(text)
                .replace(ANY_NUMBER, "\\E *-?\\d+\\Q")
                .replace(ANY_TEXT, holesSpanFolders ? "\\E.*\\Q" : "\\E[^/]*\\Q");
        return Pattern.compile(regex, hasEnding() ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0);
    }
}
