package nibblit.sound.format;

import nibblit.file.content.FileContent;
import nibblit.sound.mix.Pcm;

/** What WAV and Ogg files have in common. */
final class Recordings {
    private Recordings() {}

    static void check(FileContent file, int channels, int mostChannels, long rate) {
        if (channels < 1 || channels > mostChannels) {
            throw file.problem("it has " + channels + " channels; save it as mono or stereo");
        }
        if (rate < 1 || rate > Pcm.MAX_RATE) {
            throw file.problem("it claims " + rate + " samples a second, and a sound has 1 to " + Pcm.MAX_RATE);
        }
    }

    /** Rounds a sample that should be from -1 to 1. */
    static short toShort(float sample) {
        int rounded = (int) (sample * 32768 + (sample < 0 ? -0.5f : 0.5f));
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, rounded));
    }
}
