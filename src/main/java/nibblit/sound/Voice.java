package nibblit.sound;

import nibblit.sound.mix.Fader;
import nibblit.sound.mix.Performer;
import nibblit.sound.mix.Slot;

/**
 * One playing of a sound. Changes count from this frame's first sample, and do not click. A value beyond its range
 * counts as the range's end. Once the sound is over, calls do nothing, so a voice is safe to keep.
 */
public sealed class Voice permits SongVoice {
    private static final int MAX_VOLUME = 4;
    private static final int MAX_PITCH = 16;

    final Slot slot;

    /** A slot goes on to play other sounds, which this voice must leave alone. */
    private final long serial;

    Voice(Slot slot) {
        this.slot = slot;
        serial = slot.serial();
    }

    /** Tells whether the sound has neither ended nor been stopped. A paused one counts as playing. */
    public boolean isPlaying() {
        return slot.serial() == serial && slot.isPlaying();
    }

    /** Returns the place in the sound at this frame's first sample. It goes back when the sound loops. */
    public double seconds() {
        return isPlaying() ? slot.seconds() : 0;
    }

    /** Returns the volume, or 0 if the sound is over. */
    public double volume() {
        return isPlaying() ? (double) slot.volume.gain() / Fader.UNITY : 0;
    }

    /** Sets the volume, from 0 to 4, and ends any fade. At 1 the sound is as loud as it was made. */
    public Voice setVolume(double volume) {
        return fadeTo(volume, 0);
    }

    /** Moves the volume evenly to a new value. */
    public Voice fadeTo(double volume, double seconds) {
        return fade(volume, seconds, false);
    }

    /** Rises to the last volume above 0 that was set, from silence or from where another fade has come to. */
    public Voice fadeIn(double seconds) {
        int samples = Amounts.samples(seconds);
        if (isPlaying()) {
            slot.fadeIn(samples);
        }
        return this;
    }

    /** Fades to silence, and then stops. Asking again while it does so changes nothing. */
    public Voice fadeOut(double seconds) {
        return slot.isFadingOut() ? this : fade(0, seconds, true);
    }

    private Voice fade(double volume, double seconds, boolean thenStop) {
        int gain = Amounts.fixed("volume", volume, 0, MAX_VOLUME, Fader.UNITY);
        int samples = Amounts.samples(seconds);
        if (isPlaying()) {
            slot.fadeTo(gain, samples, thenStop);
        }
        return this;
    }

    /** Sets the pan, from -1 for the left alone, through 0, to 1 for the right alone. */
    public Voice setPan(double pan) {
        int amount = Amounts.fixed("pan", pan, -1, 1, Fader.UNITY);
        if (isPlaying()) {
            slot.setPan(amount);
        }
        return this;
    }

    /** Sets the speed, from 1/256 to 16. As on a tape, 2 is twice as fast and an octave up. */
    public Voice setPitch(double pitch) {
        int amount = Amounts.fixed("pitch", pitch, 1 / 256.0, MAX_PITCH, Performer.NORMAL_PITCH);
        if (isPlaying()) {
            slot.performer().setPitch(amount);
        }
        return this;
    }

    /**
     * Repeats the part between the file's loop points, or all of it if it has none. Turned off, it plays to its end.
     */
    public Voice setLooping(boolean looping) {
        if (isPlaying()) {
            slot.setLooping(looping);
        }
        return this;
    }

    /** Moves to where the sound would be after playing for so long from its start. */
    public Voice seek(double seconds) {
        double place = Amounts.seconds(seconds);
        if (isPlaying()) {
            slot.seek(place);
        }
        return this;
    }

    /** Holds the sound, and any fade, where it is. */
    public Voice pause() {
        return setPaused(true);
    }

    /** Goes on after {@link #pause}. */
    public Voice resume() {
        return setPaused(false);
    }

    private Voice setPaused(boolean paused) {
        if (isPlaying()) {
            slot.setPaused(paused);
        }
        return this;
    }

    /** Tells whether this voice is paused. */
    public boolean isPaused() {
        return isPlaying() && slot.isPaused();
    }

    /** Ends the sound. */
    public void stop() {
        if (isPlaying()) {
            slot.stop();
        }
    }
}
