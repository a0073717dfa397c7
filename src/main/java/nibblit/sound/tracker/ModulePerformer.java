package nibblit.sound.tracker;

import java.util.Arrays;
import nibblit.sound.mix.Desk;
import nibblit.sound.mix.Limiter;
import nibblit.sound.mix.Performer;

/** Plays a module: a {@link Band} does each tick, and between the ticks its channels are mixed. */
public final class ModulePerformer implements Performer, Progress {
    /** The most ticks, times channels, that a seek plays out: about ten minutes of 32 channels. */
    private static final long MOST_UNHEARD = 1 << 20;

    private final TrackerModule module;
    private final Limiter limiter = new Limiter();
    private int[] scratch = {};
    private Band band;
    private boolean looping;
    private int pitch = NORMAL_PITCH;

    /** What is left of the tick, in samples times the pitch. */
    private long tickLeft;

    /** Whether a seek has left it just before a row, which is then the row that it is on. */
    private boolean beforeRow;

    ModulePerformer(TrackerModule module) {
        this.module = module;
        band = new Band(module, module.timeline());
    }

    @Override
    public int read(int[] left, int[] right, int from, int to) {
        if (scratch.length < left.length) {
            scratch = new int[left.length];
        }
        Arrays.fill(left, from, to, 0);
        Arrays.fill(right, from, to, 0);
        beforeRow = false;
        int at = from;
        while (at < to && !isOver()) {
            if (tickLeft <= 0) {
                tickLeft += (long) band.tick() * NORMAL_PITCH;
            }
            int until = at + (int) Math.min(to - at, (tickLeft + pitch - 1) / pitch);
            for (Track track : band.tracks) {
                track.output.mix(pitch, scratch, left, right, at, until);
            }
            tickLeft -= (long) (until - at) * pitch;
            at = until;
        }
        limiter.limit(left, right, from, at);
        return at;
    }

    @Override
    public void beginFrame() {
        band.forgetEvents();
    }

    @Override
    public boolean isOver() {
        return tickLeft <= 0 && !looping && band.isAtEnd();
    }

    @Override
    public boolean endsInMidSound() {
        return true;
    }

    @Override
    public void setLooping(boolean repeat) {
        looping = repeat;
    }

    @Override
    public void setPitch(int newPitch) {
        pitch = newPitch;
    }

    @Override
    public double seconds() {
        boolean comesRound = tickLeft <= 0 && looping && band.isAtEnd();
        long time = comesRound ? band.timeline.loopStart : band.time() - tickLeft / NORMAL_PITCH;
        return (double) time / Desk.RATE;
    }

    @Override
    public void seek(double seconds) {
        Timeline timeline = module.timeline();
        long time = (long) (seconds * Desk.RATE + 0.5);
        if (looping && time >= timeline.end) {
            time = timeline.loopStart + (time - timeline.end) % (timeline.end - timeline.loopStart);
        }
        playUnheard(timeline, time);
    }

    @Override
    public void seek(int order, int row) {
        Long time = module.timeline().timeOf(order, row);
        if (time != null) {
            playUnheard(module.timeline(), time);
        } else {
            playUnheard(module.timeline().from(module.score(), order, row), 0);
        }
    }

    private void playUnheard(Timeline timeline, long time) {
        band = new Band(module, timeline);
        while (!band.isAtEnd() && band.workUntil(time) > MOST_UNHEARD) {
            band.skimRow();
        }
        long overrun = 0;
        while (band.time() < time && !band.isAtEnd()) {
            int samples = band.tick();
            overrun = Math.max(0, band.time() - time);
            for (Track track : band.tracks) {
                track.output.skip((int) (samples - overrun));
            }
        }
        tickLeft = overrun * NORMAL_PITCH;
        beforeRow = overrun == 0 && band.isBetweenRows() && !band.isAtEnd();
    }

    @Override
    public Score score() {
        return module.score();
    }

    @Override
    public int order() {
        return beforeRow ? band.sequencer.nextOrder : band.sequencer.order;
    }

    @Override
    public int row() {
        return beforeRow ? band.sequencer.nextRow : band.sequencer.row;
    }

    @Override
    public boolean rowBegan() {
        return band.rowBegan;
    }

    @Override
    public boolean struck(int channel) {
        return has(channel) && band.tracks[channel].struck;
    }

    @Override
    public int note(int channel) {
        return has(channel) ? band.tracks[channel].note - 1 : -1;
    }

    @Override
    public int instrument(int channel) {
        return has(channel) ? band.tracks[channel].struckInstrument : 0;
    }

    @Override
    public int peak(int channel) {
        return has(channel) ? band.tracks[channel].output.peak : 0;
    }

    private boolean has(int channel) {
        return channel >= 0 && channel < band.tracks.length;
    }
}
