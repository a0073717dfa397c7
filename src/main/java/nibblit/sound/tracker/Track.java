package nibblit.sound.tracker;

import java.util.List;
import nibblit.sound.mix.Sample;

/** One channel of a module: which note sounds on it, on what, and how loud. {@link Effects} bends those. */
final class Track {
    private static final int HIGHEST_NOTE = 118;
    private static final int OFFSET_UNIT = 256;

    /** An Amiga's channels are wholly left or right, which is hard on headphones. This is three to one. */
    private static final int AMIGA_LEFT = 64;

    final Dialect dialect;
    final TrackOutput output;
    final Articulation articulation = new Articulation();
    final Wobble vibrato = new Wobble();
    final Wobble tremolo = new Wobble();

    /** As a cell has it, or 0 before the first. */
    int note;

    int finetune;
    int period;
    int volume;
    int pan;

    /** What vibrato, arpeggio and tremolo add. They leave the period and the volume alone. */
    int periodBend;

    int volumeBend;
    boolean struck;
    int struckInstrument;
    Patch patch = Patch.SILENT;

    private final List<Instrument> instruments;
    private final Band band;
    private final Effects effects;
    private Cell cell = Cell.EMPTY;
    private int instrumentNumber;
    private int offsetMemory;
    private int offset;

    Track(Score score, List<Instrument> instruments, int channel, Band band) {
        dialect = score.dialect();
        this.instruments = instruments;
        this.band = band;
        output = new TrackOutput(score);
        effects = new Effects(this, band);
        boolean isLeft = channel % 4 == 0 || channel % 4 == 3;
        pan = dialect.isXm() ? 128 : isLeft ? AMIGA_LEFT : 256 - AMIGA_LEFT;
    }

    void beginRow(Cell next) {
        cell = next;
        instrumentNumber = cell.instrument() > 0 ? cell.instrument() : instrumentNumber;
        if (dialect == Dialect.PROTRACKER || !cell.isDelayed()) {
            beginNote();
        }
        effects.beginRow(cell);
    }

    /** Does a later tick. The count starts again from 0 each time that a delayed row repeats. */
    void continueRow(int tick) {
        if (cell.isDelayed() && tick == cell.parameter()) {
            beginDelayedNote();
        }
        effects.continueRow(cell, tick);
    }

    void endTick() {
        if (period > 0) {
            articulation.tick();
            int heardVolume = effects.isMuted() ? 0 : Math.max(0, Math.min(Band.FULL_VOLUME, volume + volumeBend));
            output.set(
                    Periods.step(dialect, Math.max(1, period + periodBend + articulation.periodBend())),
                    articulation.loudness(heardVolume * band.volume),
                    articulation.pan(pan));
        }
    }

    private void beginNote() {
        if (dialect.isXm()) {
            beginXmNote();
        } else {
            beginModNote();
        }
    }

    private void takeModInstrument() {
        if (cell.instrument() > 0) {
            patch = instrument().keys().get(0);
            volume = patch.volume();
            finetune = patch.finetune();
            offset = 0;
            if (dialect == Dialect.PROTRACKER && period > 0) {
                output.followWith(patch.sample());
            }
        }
    }

    private void beginModNote() {
        takeModInstrument();
        if (cell.effect() == Effect.FINETUNE) {
            finetune = (byte) (cell.parameter() << 4);
        }
        // ProTracker adds an offset twice, before the note and after it, and keeps the sum until an instrument number.
        int added = cell.effect() == Effect.OFFSET ? rememberedOffset() : 0;
        offset = dialect == Dialect.PROTRACKER ? Math.min(patch.ownLength(), offset + added) : added;
        if (cell.hasPitch() && cell.slidesToNote() && period > 0) {
            effects.slideTo(Periods.of(dialect, cell.note() - 1, finetune));
            if (output.isOver()) {
                startSample();
            }
        } else if (cell.hasPitch() && !cell.isDelayed()) {
            strike(cell.note());
            offset += dialect == Dialect.PROTRACKER ? added : 0;
        }
    }

    private void beginXmNote() {
        boolean letsGo = cell.note() == Cell.KEY_OFF || (cell.effect() == Effect.KEY_OFF && cell.parameter() == 0);
        if (letsGo) {
            letGo();
        } else if (cell.hasPitch() && cell.slidesToNote()) {
            effects.slideTo(Periods.of(dialect, Math.max(0, cell.note() - 1 + patch.transpose()), finetune));
        } else if (cell.hasPitch()) {
            offset = cell.effect() == Effect.OFFSET ? rememberedOffset() : 0;
            strike(cell.note());
        }
        if (cell.instrument() > 0) {
            resetVolume();
            if (!letsGo) {
                pressKey();
            }
        }
    }

    private void beginDelayedNote() {
        if (dialect.isXm()) {
            offset = 0;
            if (cell.note() == Cell.KEY_OFF) {
                letGo();
            } else {
                strike(cell.hasPitch() ? cell.note() : note);
            }
            if (cell.instrument() > 0) {
                resetVolume();
            }
            pressKey();
        } else {
            takeModInstrument();
            strike(cell.note());
        }
    }

    private int rememberedOffset() {
        offsetMemory = cell.parameter() > 0 ? cell.parameter() : offsetMemory;
        return offsetMemory * OFFSET_UNIT;
    }

    private Instrument instrument() {
        boolean exists = instrumentNumber > 0 && instrumentNumber <= instruments.size();
        return exists ? instruments.get(instrumentNumber - 1) : Instrument.SILENT;
    }

    /** Plays the last note's sample from its start again. */
    void retrigger() {
        if (dialect.isXm()) {
            offset = 0;
            strike(note);
        } else if (period > 0) {
            startSample();
        }
    }

    private void strike(int key) {
        if (key == 0) {
            return;
        }
        Patch chosen = instrument().keys().get(key - 1);
        int pitch = key - 1 + chosen.transpose();
        if (pitch < 0 || pitch > HIGHEST_NOTE) {
            return;
        }
        note = key;
        patch = chosen;
        if (dialect.isXm()) {
            articulation.instrument = instrument();
            finetune = cell.effect() == Effect.FINETUNE ? 16 * cell.parameter() - 128 : patch.finetune();
        }
        vibrato.restart();
        tremolo.restart();
        period = Periods.of(dialect, pitch, finetune);
        periodBend = 0;
        startSample();
    }

    private void startSample() {
        // Past the end, an XM is silent and a MOD goes straight to its loop.
        Sample sample = patch.sample();
        if (offset < patch.ownLength()) {
            output.start(sample, offset);
        } else {
            output.start(dialect.isXm() || sample.loop.length() == 0 ? Sample.EMPTY : sample, sample.loop.start());
        }
        if (patch.ownLength() > 0) {
            struck = true;
            struckInstrument = instrumentNumber;
        }
    }

    private void resetVolume() {
        volume = patch.volume();
        pan = patch.pan();
    }

    /** Starts an XM's envelopes and effects afresh. */
    void pressKey() {
        articulation.press();
        vibrato.restart();
        tremolo.restart();
        effects.restart();
    }

    /** Without an envelope to fade it, a note stops dead. */
    void letGo() {
        articulation.release();
        volume = articulation.instrument.volume().isOn() ? volume : 0;
    }
}
