package nibblit.sound.tracker;

import java.util.Arrays;
import nibblit.sound.mix.Desk;

/** Which row comes next, and for how long: the effects that steer a song. It makes no sound. */
final class Sequencer {
    int order;
    int row;
    int nextOrder;
    int nextRow;
    int speed;
    int tempo;

    private final Score score;
    private final int[] loopRows;
    private final int[] loopsLeft;
    private int repeats;
    private int firstTickTempo;

    /** FastTracker starts the next pattern on the row where a loop began. */
    private int carriedRow;

    /** Makes one whose first {@link #beginRow} comes to this row. */
    Sequencer(Score score, Timeline.Arrival start) {
        this.score = score;
        loopRows = new int[score.channels()];
        loopsLeft = new int[score.channels()];
        speed = start.speed();
        tempo = start.tempo();
        order = start.order();
        row = start.row();
        nextOrder = order;
        nextRow = row;
    }

    Timeline.Arrival comingArrival(long time) {
        return new Timeline.Arrival(nextOrder, nextRow, time, speed, tempo);
    }

    /** Returns a number for the coming row, which differs for each time round a pattern loop. */
    long comingState() {
        return (long) Arrays.hashCode(loopsLeft) << Integer.SIZE | place(nextOrder, nextRow);
    }

    static int place(int order, int row) {
        return order << Short.SIZE | row;
    }

    void beginRow() {
        order = nextOrder;
        row = nextRow;
        repeats = 0;
        int tempoBefore = tempo;
        int jumpOrder = -1;
        int breakRow = -1;
        int loopRow = -1;
        for (int channel = 0; channel < score.channels(); channel++) {
            Cell cell = score.cell(order, row, channel);
            int value = cell.parameter();
            switch (cell.effect()) {
                case SPEED -> setSpeed(value);
                case DELAY_ROW -> repeats = value;
                case LOOP -> loopRow = loopsBack(channel, value) ? loopRows[channel] : loopRow;
                case BREAK -> breakRow = value / 16 * 10 + value % 16;
                case JUMP -> {
                    jumpOrder = value;
                    breakRow = 0;
                }
                default -> {}
            }
        }
        firstTickTempo = score.dialect() == Dialect.PROTRACKER ? tempoBefore : tempo;
        chooseNextRow(jumpOrder, breakRow, loopRow);
    }

    private void setSpeed(int value) {
        if (value >= Score.LOWEST_TEMPO && score.hasTempos()) {
            tempo = value;
        } else if (value > 0) {
            speed = value;
        }
    }

    private boolean loopsBack(int channel, int times) {
        if (times == 0) {
            loopRows[channel] = row;
            return false;
        }
        loopsLeft[channel] = loopsLeft[channel] == 0 ? times : loopsLeft[channel] - 1;
        return loopsLeft[channel] > 0;
    }

    private void chooseNextRow(int jumpOrder, int breakRow, int loopRow) {
        if (breakRow >= 0) {
            // ProTracker steps past the row that it breaks to, if this one is delayed.
            int overshoot = repeats > 0 && score.dialect() == Dialect.PROTRACKER ? 1 : 0;
            enterOrder(jumpOrder >= 0 ? jumpOrder : order + 1, breakRow + overshoot);
        } else if (loopRow >= 0 && loopRow < score.rows(order)) {
            nextRow = loopRow;
            carriedRow = score.dialect().isXm() ? loopRow : 0;
        } else if (++nextRow == score.rows(order)) {
            enterOrder(order + 1, carriedRow);
        }
    }

    private void enterOrder(int wanted, int startRow) {
        nextOrder = wanted < score.orders().size() ? wanted : score.restart();
        nextRow = startRow < score.rows(nextOrder) ? startRow : 0;
        carriedRow = 0;
    }

    int ticksInRow() {
        return speed * (1 + repeats);
    }

    /**
     * Players round a tick down to whole samples, and so drift apart by up to a 400th. Rounding to two keeps in step
     * with OpenMPT at 22,050 samples a second, against which this player is measured. ProTracker changes its tempo a
     * tick late.
     */
    int samplesInTick(int tick) {
        return Desk.RATE * 5 / (4 * (tick == 0 ? firstTickTempo : tempo)) * 2;
    }

    long samplesInRow() {
        return samplesInTick(0) + (ticksInRow() - 1L) * samplesInTick(1);
    }
}
