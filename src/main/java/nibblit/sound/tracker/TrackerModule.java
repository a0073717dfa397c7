package nibblit.sound.tracker;

import java.util.List;
import nibblit.sound.mix.Audio;
import nibblit.sound.mix.PcmPerformer;
import nibblit.sound.mix.Performer;

/** A MOD or an XM: notes, and the instruments to play them on. */
public record TrackerModule(
        String title, Score score, List<Instrument> instruments, Timeline timeline, boolean invertsLoops)
        implements Audio {
    public TrackerModule(String title, Score score, List<Instrument> instruments) {
        this(title, score, instruments, Timeline.of(score), LoopInverter.isUsedIn(score));
    }

    @Override
    public double seconds() {
        return timeline.seconds();
    }

    @Override
    public Performer perform(PcmPerformer spare) {
        return new ModulePerformer(this);
    }
}
