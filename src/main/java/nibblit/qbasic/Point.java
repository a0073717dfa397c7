package nibblit.qbasic;

/**
 * A coordinate pair of a statement, from {@link QBasic#at} or {@link QBasic#step}.
 *
 * @param step whether it counts from the last point
 */
public record Point(double x, double y, boolean step) {}
