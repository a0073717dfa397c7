package nibblit.file.atlas;

/**
 * One way to turn the numbers in the names into times.
 *
 * @param fromTag whether they start again in each tag, as with Split Tags or {@code {tagframe}}
 * @param base the number of a first frame, or NONE if only the order of the frames counts
 * @param rangeStart the frame at which a range of frames began, or NONE if the export had no range
 * @param cost the sum of its {@link Oddity oddities}
 */
record Counting(boolean fromTag, int base, int rangeStart, int cost) {
    boolean usesNumbers() {
        return base != Label.NONE;
    }

    boolean isRange() {
        return rangeStart != Label.NONE;
    }

    int start() {
        return Math.max(0, rangeStart);
    }
}
