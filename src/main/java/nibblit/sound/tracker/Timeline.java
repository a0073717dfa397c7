package nibblit.sound.tracker;

import java.util.HashMap;
import java.util.Map;
import nibblit.sound.mix.Desk;
import org.jspecify.annotations.Nullable;

/** When a song comes to each row, and where it starts to repeat itself. Times count samples from its first row. */
public final class Timeline {
    /** Pattern loops within each other can last for years. Past either limit, a song counts as ended. */
    private static final long MAX_SAMPLES = 2L * 60 * 60 * Desk.RATE;

    private static final int MAX_ROWS = 1 << 17;

    final int firstOrder;
    final int firstRow;
    final long end;

    /** The time of the row that follows the last. */
    final long loopStart;

    private final Map<Integer, Long> firstTimes = new HashMap<>();

    Timeline(Score score, int order, int row) {
        firstOrder = order;
        firstRow = row;
        Sequencer sequencer = new Sequencer(score, order, row);
        Map<Long, Long> visits = new HashMap<>();
        long time = 0;
        while (time < MAX_SAMPLES
                && visits.size() < MAX_ROWS
                && visits.putIfAbsent(sequencer.comingState(), time) == null) {
            sequencer.beginRow();
            firstTimes.putIfAbsent(Sequencer.place(sequencer.order, sequencer.row), time);
            time += sequencer.samplesInRow();
        }
        end = time;
        loopStart = visits.getOrDefault(sequencer.comingState(), 0L);
    }

    /** Returns the timeline from a song's start. */
    public static Timeline of(Score score) {
        return new Timeline(score, 0, 0);
    }

    public double seconds() {
        return (double) end / Desk.RATE;
    }

    /** Returns when a row first begins, or null if the song never comes there. */
    @Nullable
    Long timeOf(int order, int row) {
        return firstTimes.get(Sequencer.place(order, row));
    }
}
