package nibblit.sound.tracker;

/**
 * What the effect and volume columns do to a track. Most act on a row's first tick or on all its others. In an XM, a
 * parameter of 0 mostly means the same as last time.
 */
final class Effects {
    /** Periods count quarters of the unit that effects slide by. */
    private static final int SLIDE_UNIT = 4;

    private static final int FULL_PAN = 255;

    /** What Rxy's first digit adds to the volume, where it does not multiply it. */
    private static final byte[] RETRIGGER_STEPS = {0, -1, -2, -4, -8, -16, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0};

    private final Track track;
    private final Band band;
    private final boolean isXm;
    private final int[] memory = new int[Effect.values().length];
    private final LoopInverter inverter = new LoopInverter();
    private int targetPeriod;

    /** 1 if the period grows towards its target, -1 if it shrinks, and 0 if there is none. */
    private int targetDirection;

    private int slideToNoteSpeed;
    private boolean glissando;
    private int retriggerChange;
    private int retriggerInterval;
    private int ticksSinceRetrigger;
    private int tremorTicksLeft;
    private boolean tremorSounds;
    private boolean muted;

    Effects(Track track, Band band) {
        this.track = track;
        this.band = band;
        isXm = track.dialect.isXm();
    }

    /** Tells whether a tremor has left the track silent. */
    boolean isMuted() {
        return muted;
    }

    void restart() {
        ticksSinceRetrigger = 0;
        tremorTicksLeft = 0;
        tremorSounds = false;
        muted = false;
    }

    void beginRow(Cell cell) {
        beginWobbles(cell);
        if (!cell.isDelayed()) {
            beginVolumeColumn(cell);
        }
        int value = cell.parameter();
        switch (cell.effect()) {
            case SLIDE_TO_NOTE ->
                slideToNoteSpeed = value > 0 && cell.volume() < 0xf0 ? SLIDE_UNIT * value : slideToNoteSpeed;
            case PAN -> track.pan = value;
            case COARSE_PAN -> track.pan = 17 * value;
            case VOLUME -> setVolume(value);
            case GLISSANDO -> glissando = value != 0;
            case VIBRATO_SHAPE -> track.vibrato.shape = value;
            case TREMOLO_SHAPE -> track.tremolo.shape = value;
            case INVERT_LOOP -> inverter.speed = isXm ? 0 : value;
            case GLOBAL_VOLUME -> band.volume = Math.min(Band.FULL_VOLUME, value);
            case ENVELOPE_POSITION -> track.articulation.moveTo(value);
            case FINEST_SLIDE_UP -> slide(-remembered(cell));
            case FINEST_SLIDE_DOWN -> slide(remembered(cell));
            case RETRIGGER_AND_VOLUME -> beginRetriggering(cell);
            case RETRIGGER -> {
                if (!cell.hasPitch() && isXm == (value == 0)) {
                    retrigger();
                }
            }
            default -> doFineEffect(cell);
        }
        inverter.tick(track.patch.sample());
    }

    /** ProTracker drops a vibrato and a tremolo for the first tick of each row. */
    private void beginWobbles(Cell cell) {
        Effect effect = cell.effect();
        int command = cell.volume() >> 4;
        track.vibrato.set(command == 0xa ? cell.volume() & 15 : 0, command == 0xb ? cell.volume() & 15 : 0);
        if (effect == Effect.VIBRATO || effect == Effect.TREMOLO) {
            (effect == Effect.VIBRATO ? track.vibrato : track.tremolo)
                    .set(cell.parameter() >> 4, cell.parameter() & 15);
        }
        boolean goOn = track.dialect != Dialect.PROTRACKER;
        boolean vibrates = effect == Effect.VIBRATO || effect == Effect.VIBRATO_AND_VOLUME || command == 0xb;
        track.periodBend = goOn && vibrates ? track.vibrato.now() / 32 : 0;
        track.volumeBend = goOn && effect == Effect.TREMOLO ? track.tremolo.now() / 64 : 0;
    }

    /** These are the ones that ProTracker does again when a delayed row repeats. */
    private void doFineEffect(Cell cell) {
        switch (cell.effect()) {
            case FINE_SLIDE_UP -> slide(-SLIDE_UNIT * remembered(cell));
            case FINE_SLIDE_DOWN -> slide(SLIDE_UNIT * remembered(cell));
            case FINE_VOLUME_UP -> setVolume(track.volume + remembered(cell));
            case FINE_VOLUME_DOWN -> setVolume(track.volume - remembered(cell));
            case CUT_NOTE -> setVolume(cell.parameter() == 0 ? 0 : track.volume);
            default -> {}
        }
    }

    void continueRow(Cell cell, int tick) {
        int value = cell.parameter();
        if (cell.isDelayed() && tick == value && (cell.setsVolume() || cell.volume() >> 4 == 0xc)) {
            beginVolumeColumn(cell);
        }
        continueVolumeColumn(cell);
        if (tick == 0 && !isXm) {
            doFineEffect(cell);
        }
        switch (cell.effect()) {
            case ARPEGGIO -> arpeggio(value, tick);
            case SLIDE_UP -> slide(-SLIDE_UNIT * remembered(cell));
            case SLIDE_DOWN -> slide(SLIDE_UNIT * remembered(cell));
            case SLIDE_TO_NOTE -> slideToNote();
            case VIBRATO -> vibrate();
            case SLIDE_TO_NOTE_AND_VOLUME -> {
                slideToNote();
                slideVolume(value);
            }
            case VIBRATO_AND_VOLUME -> {
                vibrate();
                slideVolume(value);
            }
            case TREMOLO -> track.volumeBend = track.tremolo.next() / 64;
            case VOLUME_SLIDE -> slideVolume(value);
            case GLOBAL_VOLUME_SLIDE -> band.volume = within(Band.FULL_VOLUME, band.volume + change(remembered(cell)));
            case PAN_SLIDE -> track.pan = within(FULL_PAN, track.pan + change(remembered(cell)));
            case CUT_NOTE -> track.volume = tick == value ? 0 : track.volume;
            case TREMOR -> tremor(remembered(cell));
            case RETRIGGER_AND_VOLUME -> countToRetrigger(cell);
            case RETRIGGER -> {
                if (value > 0 && tick % value == 0) {
                    retrigger();
                }
            }
            case KEY_OFF -> {
                if (tick == value) {
                    track.letGo();
                }
            }
            default -> {}
        }
        inverter.tick(track.patch.sample());
    }

    private void beginVolumeColumn(Cell cell) {
        int value = cell.volume() & 15;
        if (cell.setsVolume()) {
            setVolume(cell.volume() - 0x10);
        }
        switch (cell.volume() >> 4) {
            case 0x8 -> setVolume(track.volume - value);
            case 0x9 -> setVolume(track.volume + value);
            case 0xc -> track.pan = 16 * value;
            case 0xf -> slideToNoteSpeed = value > 0 ? SLIDE_UNIT * 16 * value : slideToNoteSpeed;
            default -> {}
        }
    }

    private void continueVolumeColumn(Cell cell) {
        int value = cell.volume() & 15;
        switch (cell.volume() >> 4) {
            case 0x6 -> setVolume(track.volume - value);
            case 0x7 -> setVolume(track.volume + value);
            case 0xb -> vibrate();
            case 0xd -> track.pan = value == 0 ? 0 : within(FULL_PAN, track.pan - value);
            case 0xe -> track.pan = within(FULL_PAN, track.pan + value);
            case 0xf -> slideToNote();
            default -> {}
        }
    }

    private int remembered(Cell cell) {
        return remembered(cell.effect(), cell.parameter());
    }

    @SuppressWarnings("EnumOrdinal") // A map would box the values.
    private int remembered(Effect effect, int value) {
        if (value > 0 || !isXm) {
            memory[effect.ordinal()] = value;
        }
        return memory[effect.ordinal()];
    }

    /** A slide's first digit goes up. The second goes down, if there is no first. */
    private static int change(int digits) {
        return digits >= 16 ? digits >> 4 : -digits;
    }

    private static int within(int most, int value) {
        return Math.max(0, Math.min(most, value));
    }

    private void setVolume(int volume) {
        track.volume = within(Band.FULL_VOLUME, volume);
        muted = false;
    }

    private void slideVolume(int digits) {
        setVolume(track.volume + change(remembered(Effect.VOLUME_SLIDE, digits)));
    }

    private void slide(int distance) {
        if (track.period > 0 && distance != 0) {
            track.period = Periods.limited(track.dialect, track.period + distance);
        }
    }

    void slideTo(int period) {
        targetPeriod = period;
        targetDirection = Integer.signum(period - track.period);
    }

    /** A MOD forgets a target once it is there. FastTracker will slide down to it again, or jump up. */
    private void slideToNote() {
        if (track.period == 0 || targetDirection == 0) {
            return;
        }
        int direction = isXm ? targetDirection : Integer.signum(targetPeriod - track.period);
        track.period += direction * slideToNoteSpeed;
        if (direction * (track.period - targetPeriod) >= 0) {
            track.period = targetPeriod;
            targetDirection = isXm ? 1 : 0;
        }
        if (glissando) {
            bendToNote(0);
        }
    }

    private void vibrate() {
        track.periodBend = isXm ? track.vibrato.next() / 32 : track.vibrato.next() / 128 * SLIDE_UNIT;
    }

    /** FastTracker counts a row's ticks downwards, and so takes the notes in the other order. */
    private void arpeggio(int digits, int tick) {
        int ticksLeft = band.sequencer.speed - tick;
        int turn = !isXm ? tick % 3 : ticksLeft > 16 ? 2 : ticksLeft == 16 ? 0 : ticksLeft % 3;
        track.periodBend = 0;
        if (turn > 0) {
            bendToNote(turn == 1 ? digits >> 4 : digits & 15);
        }
    }

    private void bendToNote(int semitones) {
        track.periodBend = Periods.above(track.dialect, track.period, track.finetune, semitones) - track.period;
    }

    private void tremor(int digits) {
        if (tremorTicksLeft-- == 0) {
            tremorSounds = !tremorSounds;
            tremorTicksLeft = tremorSounds ? digits >> 4 : digits & 15;
        }
        muted = !tremorSounds;
    }

    private void retrigger() {
        track.retrigger();
        if (isXm) {
            track.pressKey();
        }
    }

    private void beginRetriggering(Cell cell) {
        int digits = cell.parameter();
        retriggerChange = digits >> 4 > 0 ? digits >> 4 : retriggerChange;
        retriggerInterval = (digits & 15) > 0 ? digits & 15 : retriggerInterval;
        if (cell.volume() == 0 || cell.volume() == 0x10) {
            countToRetrigger(cell);
        }
    }

    private void countToRetrigger(Cell cell) {
        if (++ticksSinceRetrigger < retriggerInterval) {
            return;
        }
        ticksSinceRetrigger = 0;
        int volume =
                switch (retriggerChange) {
                    case 0x6 -> track.volume * 11 / 16;
                    case 0x7 -> track.volume / 2;
                    case 0xe -> track.volume * 3 / 2;
                    case 0xf -> track.volume * 2;
                    default -> track.volume + RETRIGGER_STEPS[retriggerChange];
                };
        setVolume(cell.setsVolume() ? cell.volume() - 0x10 : volume);
        track.retrigger();
    }
}
