package nibblit.sound;

import nibblit.sound.mix.Meter;
import nibblit.sound.mix.Slot;
import nibblit.sound.tracker.Progress;

/**
 * One playing of a song, which tells what sounds in the frame being drawn. Orders, rows and channels count from 0. A
 * channel that the song lacks is silent, and a recorded song, such as an Ogg, has no channels and stays on row 0.
 *
 * <p>To answer, it makes this frame's samples. A pitch or looping that is set after that counts from the next frame.
 */
public final class SongVoice extends Voice {
    private final Progress progress;

    SongVoice(Slot slot) {
        super(slot);
        progress = slot.performer() instanceof Progress module ? module : Progress.NONE;
    }

    /**
     * Returns the place in the song at this frame's first sample, or where it ended. It goes back when the song loops.
     */
    @Override
    public double seconds() {
        return slot.seconds();
    }

    /** Returns the place in the song's list of patterns. */
    public int order() {
        slot.readAhead();
        return progress.order();
    }

    /** Returns the row of the pattern: the last that has begun by this frame's end. */
    public int row() {
        slot.readAhead();
        return progress.row();
    }

    /** Tells whether a row begins in this frame. */
    public boolean rowBegan() {
        return slot.readAhead() && progress.rowBegan();
    }

    /** Tells whether a note begins on a channel in this frame. One that is slid to does not count. */
    public boolean struck(int channel) {
        return slot.readAhead() && progress.struck(channel);
    }

    /** Returns the note that a channel struck last, where 48 is C-4 and 49 a semitone up, or -1 before its first. */
    public int note(int channel) {
        slot.readAhead();
        return progress.note(channel);
    }

    /** Returns the number, from 1, of the instrument that a channel struck last, or 0 before its first. */
    public int instrument(int channel) {
        slot.readAhead();
        return progress.instrument(channel);
    }

    /** Returns about how loud the song is at its peak in this frame, from 0 to 1, before the voice's own volume. */
    public double level() {
        return slot.peak() / Meter.FULL;
    }

    /** Returns about how loud a channel is at its peak in this frame, as {@link #level()} does. */
    public double level(int channel) {
        return slot.readAhead() ? progress.peak(channel) / Meter.FULL : 0;
    }

    /**
     * Moves to the start of a row, with the tempo, volumes and held notes that the song has when it first comes there.
     *
     * @throws IllegalArgumentException if the song has no such row
     */
    public SongVoice seek(int order, int row) {
        if (isPlaying()) {
            progress.score().checkRow(order, row);
            slot.breakOff();
            progress.seek(order, row);
        }
        return this;
    }

    // These differ only in their type, so that a song can be set up and kept in one statement.

    @Override
    public SongVoice setVolume(double volume) {
        super.setVolume(volume);
        return this;
    }

    @Override
    public SongVoice fadeIn(double seconds) {
        super.fadeIn(seconds);
        return this;
    }

    @Override
    public SongVoice setPan(double pan) {
        super.setPan(pan);
        return this;
    }

    @Override
    public SongVoice setPitch(double pitch) {
        super.setPitch(pitch);
        return this;
    }

    @Override
    public SongVoice setLooping(boolean looping) {
        super.setLooping(looping);
        return this;
    }

    @Override
    public SongVoice seek(double seconds) {
        super.seek(seconds);
        return this;
    }
}
