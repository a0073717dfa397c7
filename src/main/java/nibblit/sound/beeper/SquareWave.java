package nibblit.sound.beeper;

import nibblit.sound.mix.Desk;
import nibblit.sound.mix.Waveforms;

/** A square wave that fades in and out and never jumps in phase, so that notes start, change and end without clicks. */
final class SquareWave {
    /** Of 32767. A square wave is as loud as a wave can be, and this one may be in someone's headphones. */
    private static final int PEAK = 5120;

    /** Listings rest with {@code SOUND 32767}, which nobody could hear but which would alias to a whistle here. */
    private static final int HIGHEST_AUDIBLE_HERTZ = 20_000;

    private static final int FADE_SAMPLES = Desk.RATE / 500;

    private int phase;
    private int step;
    private int fade;

    /** Adds what the queue plays next to {@code samples}. */
    void add(NoteQueue notes, int[] samples, int from, int to) {
        for (int at = from; at < to && (notes.size() > 0 || fade > 0); at++) {
            samples[at] += next(notes.next());
        }
    }

    boolean isFadedOut() {
        return fade == 0;
    }

    /** Returns the next sample of a tone, or of silence for 0 hertz. */
    private int next(double hertz) {
        if (hertz > 0 && hertz < HIGHEST_AUDIBLE_HERTZ) {
            step = Waveforms.step(hertz);
            phase = fade == 0 ? 0 : phase;
            fade = Math.min(FADE_SAMPLES, fade + 1);
        } else if (fade > 0) {
            fade--;
        }
        int level = Waveforms.square(phase, step) * PEAK / Waveforms.PEAK;
        phase += step;
        return level * fade / FADE_SAMPLES;
    }
}
