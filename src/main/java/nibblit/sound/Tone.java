package nibblit.sound;

import java.util.Random;
import nibblit.sound.mix.Waveforms;

/** Makes the samples of {@link Sound#tone}. */
final class Tone {
    private static final int MAX_SECONDS = 60;
    private static final int MAX_HERTZ = 20_000;

    /** A quarter of the range, so that a few tones and a song fit together. */
    private static final int PEAK = 8192;

    private static final int FULL = 1 << 15;
    private static final int SAMPLES_PER_PITCH = 16;

    private Tone() {}

    static short[] samples(Wave wave, double fromHertz, double toHertz, double seconds, Envelope envelope) {
        if (Amounts.seconds(seconds) > MAX_SECONDS) {
            throw new IllegalArgumentException("A tone lasts " + MAX_SECONDS + " seconds at most, not " + seconds);
        }
        short[] samples = new short[Amounts.samples(seconds)];
        sweep(samples, wave, checked(fromHertz), checked(toHertz));
        shape(samples, envelope);
        return samples;
    }

    private static double checked(double hertz) {
        if (!(hertz >= 0 && hertz <= MAX_HERTZ)) {
            throw new IllegalArgumentException("A tone is 0 to " + MAX_HERTZ + " hertz, not " + hertz);
        }
        // No number of octaves reaches 0.
        return Math.max(1, hertz);
    }

    /**
     * The pitch rises by one ratio in each of 2^n parts, which square roots give alike on every host; pow would not.
     */
    private static void sweep(short[] samples, Wave wave, double fromHertz, double toHertz) {
        double ratio = toHertz / fromHertz;
        int parts = 1;
        for (; parts * SAMPLES_PER_PITCH < samples.length; parts *= 2) {
            ratio = Math.sqrt(ratio);
        }
        Random random = new Random(1);
        double hertz = fromHertz;
        int phase = 0;
        int noise = random.nextInt() >> 16;
        int at = 0;
        for (long part = 1; part <= parts; part++, hertz *= ratio) {
            int step = Waveforms.step(hertz);
            for (long end = samples.length * part / parts; at < end; at++) {
                int level =
                        switch (wave) {
                            case SQUARE -> Waveforms.square(phase, step);
                            case TRIANGLE -> Waveforms.triangle(phase);
                            case SAW -> Waveforms.saw(phase, step);
                            case NOISE -> noise;
                        };
                samples[at] = (short) (level * PEAK / Waveforms.PEAK);
                boolean halfCycleEnds = (phase < 0) != (phase + step < 0);
                noise = halfCycleEnds ? random.nextInt() >> 16 : noise;
                phase += step;
            }
        }
    }

    private static void shape(short[] samples, Envelope envelope) {
        long attack = Amounts.samples(envelope.attack());
        long decay = Amounts.samples(envelope.decay());
        long sustain = (long) (envelope.sustain() * FULL);
        long release = Math.min(samples.length, Amounts.samples(envelope.release()));
        for (int at = 0; at < samples.length; at++) {
            long level = sustain;
            if (at < attack) {
                level = (long) FULL * at / attack;
            } else if (at < attack + decay) {
                level = FULL + (sustain - FULL) * (at - attack) / decay;
            }
            long left = samples.length - 1L - at;
            samples[at] = (short) (samples[at] * (left < release ? level * left / release : level) / FULL);
        }
    }
}
