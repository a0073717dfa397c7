package nibblit.sound.tracker;

import java.util.List;
import nibblit.sound.mix.Sample;

/** ProTracker's EFx, which changes a timbre by turning the samples of its loop upside down, one after another. */
final class LoopInverter {
    /** How much of a turn, which is 128, each speed adds in a tick. */
    private static final short[] RATES = {0, 5, 6, 7, 8, 10, 11, 13, 16, 19, 22, 26, 32, 43, 64, 128};

    int speed;

    private int wait;
    private int place;

    static boolean isUsedIn(Score score) {
        return !score.dialect().isXm()
                && score.orders().stream()
                        .flatMap(pattern -> pattern.cells().stream())
                        .anyMatch(cell -> cell.effect() == Effect.INVERT_LOOP && cell.parameter() > 0);
    }

    /** Returns a module's instruments, with samples that may be written to if it has this effect. */
    static List<Instrument> ownCopyIfUsed(TrackerModule module) {
        if (!module.invertsLoops()) {
            return module.instruments();
        }
        return module.instruments().stream()
                .map(instrument -> Instrument.of(copyOf(instrument.keys().get(0))))
                .toList();
    }

    private static Patch copyOf(Patch patch) {
        Sample sample = patch.sample();
        Sample copy = Sample.mono(sample.samples().clone(), sample.rate, sample.loop);
        return new Patch(copy, patch.ownLength(), patch.volume(), patch.pan(), patch.finetune(), patch.transpose());
    }

    void tick(Sample sample) {
        wait += RATES[speed];
        if (wait >= 128) {
            wait = 0;
            if (sample.loop.length() > 0) {
                place = (place + 1) % sample.loop.length();
                sample.samples()[sample.loop.start() + place] ^= (short) 0xff00;
            }
        }
    }
}
