package nibblit.sound.tracker;

import nibblit.sound.mix.Fader;

/** What an XM's instrument does to a note by itself: its envelopes, its fade and its vibrato. */
final class Articulation {
    private static final int UNFADED = 1 << 15;
    private static final int MIDDLE = 128;

    Instrument instrument = Instrument.SILENT;

    private boolean keyDown = true;
    private int fade = UNFADED;
    private int volumeTick;
    private int panTick;
    private int vibratoPhase;
    private int sweptTicks;

    private int volumeLevel = Contour.TOP;
    private int panLevel;

    void press() {
        keyDown = true;
        fade = UNFADED;
        volumeTick = 0;
        panTick = 0;
        vibratoPhase = 0;
        sweptTicks = 0;
    }

    void release() {
        keyDown = false;
    }

    /** FastTracker moves the pan envelope too only if the volume's has a sustain point. */
    void moveTo(int tick) {
        volumeTick = tick;
        panTick = instrument.volume().sustain() >= 0 ? tick : panTick;
    }

    void tick() {
        Contour volume = instrument.volume();
        Contour pan = instrument.pan();
        volumeLevel = volume.isOn() ? volume.at(volumeTick) : Contour.TOP;
        panLevel = pan.isOn() ? pan.at(panTick) - Contour.TOP / 2 : 0;
        volumeTick = volume.next(volumeTick, keyDown);
        panTick = pan.next(panTick, keyDown);
        fade = keyDown ? fade : Math.max(0, fade - instrument.fadeOut());
        vibratoPhase = (vibratoPhase + instrument.vibrato().rate()) & 255;
        sweptTicks += keyDown && sweptTicks < instrument.vibrato().sweep() ? 1 : 0;
    }

    /** Takes the track's volume times the song's, each up to 64, and returns a {@link Fader}'s gain. */
    int loudness(int volumes) {
        long gain = (long) Fader.UNITY * volumes * volumeLevel * fade;
        return (int) (gain / Band.FULL_VOLUME / Band.FULL_VOLUME / Contour.TOP / UNFADED);
    }

    /** The envelope swings as far as the nearer side allows. */
    int pan(int trackPan) {
        return trackPan + panLevel * (MIDDLE - Math.abs(trackPan - MIDDLE)) / (Contour.TOP / 2);
    }

    int periodBend() {
        Instrument.Vibrato vibrato = instrument.vibrato();
        if (vibrato.depth() == 0) {
            return 0;
        }
        int level =
                switch (vibrato.shape()) {
                    case 1 -> vibratoPhase < 128 ? -256 : 256;
                    case 2 -> 2 * (byte) vibratoPhase;
                    case 3 -> -2 * (byte) vibratoPhase;
                    default -> -Wobble.sine((vibratoPhase + 2) / 4);
                };
        int bend = level * vibrato.depth();
        return (vibrato.sweep() > 0 ? bend * sweptTicks / vibrato.sweep() : bend) / 256;
    }
}
