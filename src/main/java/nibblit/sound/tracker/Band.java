package nibblit.sound.tracker;

import java.util.Arrays;
import java.util.List;

/** Everything that changes as a module plays. Each tick, it has every track follow its cell. */
final class Band {
    static final int FULL_VOLUME = 64;

    final Timeline timeline;
    final Sequencer sequencer;
    final Track[] tracks;
    int volume = FULL_VOLUME;
    boolean rowBegan;

    private final Score score;
    private int tick;
    private int ticksInRow;
    private long time;

    // A song may end slower or faded out. It goes round with what it had the first time.
    private int speedAtLoop;
    private int tempoAtLoop;
    private int volumeAtLoop;

    Band(TrackerModule module, Timeline timeline) {
        this.timeline = timeline;
        score = module.score();
        sequencer = new Sequencer(score, timeline.start);
        time = timeline.start.time();
        List<Instrument> instruments = LoopInverter.ownCopyIfUsed(module);
        tracks = new Track[score.channels()];
        Arrays.setAll(tracks, channel -> new Track(score, instruments, channel, this));
    }

    /** Returns the time at the end of the last tick. */
    long time() {
        return time;
    }

    boolean isBetweenRows() {
        return tick == ticksInRow;
    }

    boolean isAtEnd() {
        return isBetweenRows() && time >= timeline.end;
    }

    /** Returns the ticks until then at the present tempo, times the channels. */
    long workUntil(long then) {
        return (Math.min(then, timeline.end) - time) / sequencer.samplesInTick(1) * tracks.length;
    }

    /** Does only the first tick of a row, which strikes the notes and sets most things, and passes over the rest. */
    void skimRow() {
        long start = time;
        tick();
        tick = ticksInRow;
        time = start + sequencer.samplesInRow();
    }

    /** Does the next tick, and returns its length in samples. */
    int tick() {
        if (isBetweenRows()) {
            beginRow();
        }
        for (int channel = 0; channel < tracks.length; channel++) {
            if (tick == 0) {
                tracks[channel].beginRow(score.cell(sequencer.order, sequencer.row, channel));
            } else {
                tracks[channel].continueRow(tick % sequencer.speed);
            }
        }
        for (Track track : tracks) {
            track.endTick();
        }
        int samples = sequencer.samplesInTick(tick++);
        time += samples;
        return samples;
    }

    private void beginRow() {
        if (isAtEnd()) {
            time = timeline.loopStart;
            sequencer.speed = speedAtLoop;
            sequencer.tempo = tempoAtLoop;
            volume = volumeAtLoop;
        } else if (time == timeline.loopStart) {
            speedAtLoop = sequencer.speed;
            tempoAtLoop = sequencer.tempo;
            volumeAtLoop = volume;
        }
        sequencer.beginRow();
        tick = 0;
        ticksInRow = sequencer.ticksInRow();
        rowBegan = true;
    }

    void forgetEvents() {
        rowBegan = false;
        for (Track track : tracks) {
            track.struck = false;
            track.output.peak = 0;
        }
    }
}
