package nibblit.machine;

/**
 * The PC speaker: one square wave. No call waits; sound passes as frames are presented, so a recording holds what a
 * window plays.
 *
 * <p><i>Music</i> ({@link #play}, {@link #queue}) waits its turn. An <i>effect</i> ({@link #beep}, {@link #sound},
 * {@link #effect}) starts with this frame and cuts off the effects of earlier frames, so it is never late, however
 * often a game asks. Effects of one frame follow each other. Music keeps time, unheard, under an effect.
 */
public final class Beeper {
    /** The most notes and rests that can wait. A call that does not fit behind those waiting is dropped whole. */
    public static final int MAX_NOTES = 4096;

    private static final int MAX_HERTZ = 32_767;

    private final Speaker speaker;
    private final byte[] samples = new byte[Speaker.SAMPLE_RATE + 1];
    private final SquareWave wave = new SquareWave();
    private final NoteQueue music = new NoteQueue();
    private final NoteQueue effects = new NoteQueue();
    private final PlayReader musicReader = new PlayReader();
    private final PlayReader spareReader = new PlayReader();
    private boolean effectsAreNew;
    private double samplesOwed;

    Beeper(Speaker speaker) {
        this.speaker = speaker;
    }

    /** Sounds QBasic's BEEP, 800 hertz for a quarter of a second, as an effect. */
    public void beep() {
        sound(800, 0.25);
    }

    /** Sounds a tone of up to 32767 hertz as an effect. 0 hertz is a rest. */
    public void sound(double hertz, double seconds) {
        checkTone(hertz, seconds);
        if (beginEffect(1)) {
            effects.add(hertz, seconds, 1);
        }
    }

    /**
     * Sounds a PLAY string as an effect. It starts from the default settings and leaves the music's alone.
     *
     * @throws IllegalArgumentException as {@link #play} does
     */
    public void effect(String notes) {
        if (beginEffect(spareReader.check(notes))) {
            spareReader.reset();
            spareReader.read(notes, effects);
        }
    }

    private boolean beginEffect(int notes) {
        if (!effectsAreNew) {
            effects.clear();
            effectsAreNew = true;
        }
        return effects.hasRoomFor(notes);
    }

    /**
     * Adds a string in QBasic's PLAY language, such as {@code "T160 O2 L8 CDE P8 G4."}, to the music. The octave, length,
     * tempo and style carry over to the next call.
     *
     * @throws IllegalArgumentException with the position and the cause if the string is malformed; nothing changes
     */
    public void play(String notes) {
        musicReader.read(notes, music.hasRoomFor(spareReader.check(notes)) ? music : null);
    }

    /** Adds a tone of up to 32767 hertz to the music, as QBasic's SOUND does. 0 hertz is a rest. */
    public void queue(double hertz, double seconds) {
        checkTone(hertz, seconds);
        if (music.hasRoomFor(1)) {
            music.add(hertz, seconds, 1);
        }
    }

    private static void checkTone(double hertz, double seconds) {
        if (!(hertz >= 0 && hertz <= MAX_HERTZ)) {
            throw new IllegalArgumentException("A tone is 0 to " + MAX_HERTZ + " hertz, not " + hertz);
        }
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("A tone cannot last " + seconds + " seconds");
        }
    }

    /** Drops all music and effects. PLAY's settings stay. */
    public void stop() {
        music.clear();
        effects.clear();
    }

    /** Tells whether any music or effect is left, rests included. */
    public boolean isPlaying() {
        return music.size() > 0 || effects.size() > 0;
    }

    /** Returns the notes and rests of music that have not ended: QBasic's {@code PLAY(0)}. */
    public int queuedNotes() {
        return music.size();
    }

    /** Returns the time until the music ends. */
    public double queuedSeconds() {
        return music.seconds();
    }

    /** Tells whether PLAY's MB is in force, and not MF. It is for callers that wait for foreground music. */
    public boolean isBackground() {
        return musicReader.isBackground();
    }

    /** Sends the speaker what sounds during one frame. */
    void advance(int frameRate) {
        samplesOwed += (double) Speaker.SAMPLE_RATE / frameRate;
        int count = (int) samplesOwed;
        samplesOwed -= count;
        for (int i = 0; i < count; i++) {
            double tune = music.next();
            samples[i] = wave.next(effects.size() > 0 ? effects.next() : tune);
        }
        effectsAreNew = false;
        speaker.play(samples, count);
    }
}
