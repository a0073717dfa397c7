package nibblit.sound.tracker;

import java.util.List;

/**
 * The notes of a module.
 *
 * @param orders the patterns in the order of playing
 * @param restart the order that follows the last
 * @param speed the ticks in a row at the start
 * @param tempo at the start; a tick lasts 2.5 seconds divided by it
 * @param hasTempos whether a speed of 32 or more sets the tempo. The oldest trackers had only speeds
 */
public record Score(
        Dialect dialect, int channels, List<Pattern> orders, int restart, int speed, int tempo, boolean hasTempos) {
    public static final int USUAL_SPEED = 6;
    public static final int USUAL_TEMPO = 125;
    public static final int LOWEST_TEMPO = 32;

    /** That of a song which is no module. */
    public static final Score NONE = new Score(Dialect.PC_MOD, 0, List.of(), 0, USUAL_SPEED, USUAL_TEMPO, true);

    public int rows(int order) {
        return order >= 0 && order < orders.size() ? orders.get(order).rows() : 0;
    }

    public Cell cell(int order, int row, int channel) {
        return orders.get(order).cell(row * channels + channel);
    }

    public void checkRow(int order, int row) {
        if (orders.isEmpty()) {
            throw new IllegalArgumentException("Only a MOD or an XM has orders and rows, and this song is a recording");
        }
        if (rows(order) == 0) {
            throw new IllegalArgumentException("The song has orders 0 to " + (orders.size() - 1) + ", not " + order);
        }
        if (row < 0 || row >= rows(order)) {
            throw new IllegalArgumentException(
                    "Order " + order + " has rows 0 to " + (rows(order) - 1) + ", not " + row);
        }
    }

    public Score withoutTempos() {
        return new Score(dialect, channels, orders, restart, speed, tempo, false);
    }
}
