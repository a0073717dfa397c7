package nibblit.sound.beeper;

/** A square wave that fades in and out and never jumps in phase, so that notes start, change and end without clicks. */
final class SquareWave {
    /** Of 127. A square wave is as loud as a wave can be, and this one may be in someone's headphones. */
    private static final int PEAK = 20;

    /** Listings rest with {@code SOUND 32767}, which nobody could hear but which would alias to a whistle here. */
    private static final int HIGHEST_AUDIBLE_HERTZ = 20_000;

    private final int sampleRate;
    private final int fadeSamples;
    private double phase;
    private double step;
    private int fade;

    SquareWave(int sampleRate) {
        this.sampleRate = sampleRate;
        fadeSamples = sampleRate / 500;
    }

    /** Returns the next sample of a tone, or of silence for 0 hertz. */
    byte next(double hertz) {
        if (hertz > 0 && hertz < HIGHEST_AUDIBLE_HERTZ) {
            step = hertz / sampleRate;
            fade = Math.min(fadeSamples, fade + 1);
        } else if (fade > 0) {
            fade--;
        } else {
            phase = 0;
            return 0;
        }
        double level = (phase < 0.5 ? 1 : -1) + smoothing(phase) - smoothing(phase < 0.5 ? phase + 0.5 : phase - 0.5);
        phase += phase + step < 1 ? step : step - 1;
        return (byte) Math.round(level * PEAK * fade / fadeSamples);
    }

    /** Spreads a rising edge at phase 0 over the two samples round it (polyBLEP); hard edges make high notes rasp. */
    private double smoothing(double at) {
        if (at < step) {
            double left = 1 - at / step;
            return -left * left;
        }
        double gone = Math.max(0, 1 - (1 - at) / step);
        return gone * gone;
    }
}
