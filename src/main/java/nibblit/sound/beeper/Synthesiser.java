package nibblit.sound.beeper;

/**
 * One square wave that music and effects share. Music waits its turn. An effect cuts off those of earlier frames, and
 * the music keeps time under it. A call whose notes do not all fit is dropped whole.
 */
public final class Synthesiser {
    /** The most notes and rests that the music can hold, and the effects likewise. */
    public static final int MAX_NOTES = 4096;

    private static final int MAX_HERTZ = 32_767;

    private final int sampleRate;
    private final SquareWave wave;
    private final NoteQueue music;
    private final NoteQueue effects;
    private final PlayReader musicReader = new PlayReader();
    /** Checks strings and reads effects, so that neither touches the music's settings. */
    private final PlayReader spareReader = new PlayReader();

    private boolean effectsAreNew;
    private double samplesOwed;

    public Synthesiser(int sampleRate) {
        this.sampleRate = sampleRate;
        wave = new SquareWave(sampleRate);
        music = new NoteQueue(sampleRate);
        effects = new NoteQueue(sampleRate);
    }

    public void addEffect(double hertz, double seconds) {
        checkTone(hertz, seconds);
        if (beginEffect(1)) {
            effects.add(hertz, seconds, 1);
        }
    }

    public void addEffect(String notes) {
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

    public void addMusic(String notes) {
        musicReader.read(notes, music.hasRoomFor(spareReader.check(notes)) ? music : null);
    }

    public void addMusic(double hertz, double seconds) {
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

    public void stop() {
        music.clear();
        effects.clear();
    }

    public boolean isPlaying() {
        return music.size() > 0 || effects.size() > 0;
    }

    public int queuedNotes() {
        return music.size();
    }

    public double queuedSeconds() {
        return music.seconds();
    }

    public boolean isBackground() {
        return musicReader.isBackground();
    }

    /** Puts one frame's sound at the start of {@code samples}, and returns how many samples that is. */
    public int render(int frameRate, byte[] samples) {
        samplesOwed += (double) sampleRate / frameRate;
        int count = (int) samplesOwed;
        samplesOwed -= count;
        for (int i = 0; i < count; i++) {
            double tune = music.next();
            samples[i] = wave.next(effects.size() > 0 ? effects.next() : tune);
        }
        effectsAreNew = false;
        return count;
    }
}
