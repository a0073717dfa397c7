package nibblit.sound;

import nibblit.sound.mix.Desk;
import nibblit.sound.mix.Fader;
import nibblit.sound.mix.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Plays a song, {@value #VOICES} sounds and the beeper together, in 16-bit stereo. No call waits: sound passes as
 * frames are presented, so a recording has the samples that a window plays. A mix that is too loud is turned down to
 * fit.
 */
public final class Mixer {
    /** The most sounds at once. One more ends the oldest, sparing those that loop while it can. */
    public static final int VOICES = Desk.VOICES;

    private final Desk desk;
    private @Nullable SongVoice song;

    /** Only a machine can call this. A ROM asks {@code machine.mixer()}. */
    @SuppressWarnings("exports")
    public Mixer(Desk desk) {
        this.desk = desk;
    }

    /** Plays a sound once, from this frame's first sample. */
    public Voice play(Sound sound) {
        return new Voice(desk.playSound(sound.audio));
    }

    /**
     * Plays a song over and over, from this frame's first sample. The song before it stops, unless it is fading out.
     */
    public SongVoice play(Song next) {
        if (song != null && (song.isPaused() || !song.slot.isFadingOut())) {
            song.stop();
        }
        Slot slot = desk.playSong(next.audio);
        slot.setLooping(true);
        song = new SongVoice(slot);
        return song;
    }

    /** Returns the song that was played last. Before the first, it is one that is over and has struck no note. */
    public SongVoice song() {
        if (song == null) {
            song = new SongVoice(desk.idleSlot());
        }
        return song;
    }

    /** Returns how many sounds are playing or paused. */
    public int voices() {
        return desk.soundsPlaying();
    }

    /** Stops all sounds and songs. The beeper has its own {@code stop}. */
    public void stop() {
        desk.stopAll();
    }

    /** Holds everything where it is, the beeper and whatever is played later too. */
    public void pause() {
        desk.setPaused(true);
    }

    /** Goes on after {@link #pause}. */
    public void resume() {
        desk.setPaused(false);
    }

    /** Tells whether the whole mixer is paused. */
    public boolean isPaused() {
        return desk.isPaused();
    }

    /** Returns the master volume. */
    public double volume() {
        return (double) desk.master.gain() / Fader.UNITY;
    }

    /** Sets the master volume, from 0 to 1. */
    public void setVolume(double volume) {
        fadeTo(volume, 0);
    }

    /** Moves the master volume evenly to a new value. */
    public void fadeTo(double volume, double seconds) {
        desk.master.fadeTo(Amounts.fixed("volume", volume, 0, 1, Fader.UNITY), Amounts.samples(seconds));
    }

    /** Returns how many samples the frame presented last has: 735 at 60 frames a second, and none before the first. */
    public int sampleCount() {
        return desk.count();
    }

    /** Returns a left sample of the frame presented last, from -32768 to 32767, or 0 where there is none. */
    public int left(int index) {
        return sample(index, 0);
    }

    /** Returns a right sample of the frame presented last, as {@link #left} does. */
    public int right(int index) {
        return sample(index, 1);
    }

    private int sample(int index, int side) {
        return index >= 0 && index < desk.count() ? desk.samples()[2 * index + side] : 0;
    }
}
