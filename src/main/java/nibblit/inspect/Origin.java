package nibblit.inspect;

/** The line of a ROM that an operation came from, as {@code Walk.java:12}, and its text if the source is at hand. */
record Origin(String place, String text) {}
