package nibblit.file.atlas;

/**
 * What an explanation of an export may have to assume. The rarer a thing is, the more it costs, and the cheapest
 * explanation wins.
 */
enum Oddity {
    CUSTOM_FORMAT(3),
    UNLISTED_LAYERS(1),
    NUMBERS_IN_TITLES(2),
    /** A title has the words of a tag by chance. Aseprite's own format may have one such for nothing. */
    TAG_IN_TITLE(2),
    /** A title has empty brackets or a loose separator, as a custom format leaves round a missing tag. */
    EMPTY_FIELD_IN_TITLE(2),
    /** The names repeat, and only their order gives each frame its tag or its layer. */
    PARTS_BY_TURN(2),
    NUMBERS_FROM_ONE(1),
    NUMBERS_FROM_MORE(4),
    /** Aseprite's own format counts from 0, so other numbers need a custom one that looks the same. */
    LOOKALIKE_FORMAT(2),
    WRONG_VERSION(3),

    RANGE_OF_FRAMES(4),
    RANGE_WITH_GAPS(3),
    SOME_TAGS_ONLY(2),
    IGNORE_EMPTY(2),
    /** For one frame. Each doubling of the gap's length costs twice this. */
    GAP(1),

    ANOTHER_SPRITE(2),
    NAME_WITHOUT_NUMBER(2),
    NAMES_COME_AGAIN(4),
    UNTAGGED_SPRITE(2),
    UNTAGGED_START(1),
    UNTAGGED_END(2),

    TAGS_OVERLAP(1),
    TAGS_OUT_OF_ORDER(5),
    EMPTY_TAG(1),
    TAG_PAST_THE_END(3),
    TAG_WITHOUT_SPRITE(4),
    TAG_MISSING_FROM_NAMES(8),

    /** The tags count places in the list, whatever the names say, as scripts and people write them. */
    PLAIN_LIST(4),
    LIST_THAT_LOOKS_EXPORTED(3),
    LIST_THAT_HOLDS_MORE(4),
    /** The names of a list stop counting up where a tag starts, or have no numbers to count with. */
    NEW_NAME_IN_LIST(1),
    /** They stop within a tag, or after the last. */
    BREAK_IN_LIST(3);

    /** An explanation that costs no more than this above the cheapest may as well be the true one. */
    static final int MARGIN = 1;

    final int cost;

    Oddity(int cost) {
        this.cost = cost;
    }

    int costIf(boolean present) {
        return present ? cost : 0;
    }

    static int ofGap(int frames) {
        return frames <= 0
                ? 0
                : GAP.cost * Math.max(1, 2 * Integer.numberOfTrailingZeros(Integer.highestOneBit(frames)));
    }
}
