package nibblit.sound.tracker;

import java.util.HashMap;
import java.util.Map;
import nibblit.sound.mix.Desk;
import org.jspecify.annotations.Nullable;

/** When a song comes to each row, and where it starts to repeat itself. Times count samples from its first row. */
public final class Timeline {
    /** Pattern loops within each other can last for years. Past any of these limits, a song counts as ended. */
    private static final long MAX_SAMPLES = 2L * 60 * 60 * Desk.RATE;

    private static final int MAX_ROWS = 1 << 16;
    private static final int MAX_CELLS = 1 << 21;

    final Arrival start;
    final long end;

    /** The time of the row that follows the last. */
    final long loopStart;

    private final Map<Integer, Long> firstTimes = new HashMap<>();
    private final Map<Integer, Arrival> orderEntries = new HashMap<>();

    /** How things stand just before a row. */
    record Arrival(int order, int row, long time, int speed, int tempo) {}

    private Timeline(Score score, Arrival start) {
        this.start = start;
        Sequencer sequencer = new Sequencer(score, start);
        Map<Long, Long> visits = new HashMap<>();
        long time = start.time;
        while (time - start.time < MAX_SAMPLES
                && visits.size() < Math.min(MAX_ROWS, MAX_CELLS / score.channels())
                && visits.putIfAbsent(sequencer.comingState(), time) == null) {
            Arrival arrival = sequencer.comingArrival(time);
            orderEntries.putIfAbsent(arrival.order, arrival);
            firstTimes.putIfAbsent(Sequencer.place(arrival.order, arrival.row), time);
            sequencer.beginRow();
            time += sequencer.samplesInRow();
        }
        end = time;
        loopStart = visits.getOrDefault(sequencer.comingState(), start.time);
    }

    /** Returns the timeline from a song's start. */
    public static Timeline of(Score score) {
        return new Timeline(score, new Arrival(0, 0, 0, score.speed(), score.tempo()));
    }

    /**
     * Returns the timeline from a row that this one skips, at the tempo that its order is entered with. An order that
     * is never entered starts afresh: a game's module often holds several tunes, each jumping back to its own start.
     */
    Timeline from(Score score, int order, int row) {
        Arrival entry = orderEntries.getOrDefault(order, start);
        return new Timeline(score, new Arrival(order, row, entry.time, entry.speed, entry.tempo));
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
