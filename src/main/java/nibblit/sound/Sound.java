package nibblit.sound;

import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import nibblit.sound.format.SoundFile;
import nibblit.sound.mix.Audio;
import nibblit.sound.mix.Desk;
import nibblit.sound.mix.Pcm;
import nibblit.sound.mix.Sample;

/** A sound effect. It never changes, and any number of voices can play it at once. Make it once, before the loop. */
public final class Sound {
    final Audio audio;

    private Sound(Audio audio) {
        this.audio = audio;
    }

    /**
     * Reads a WAV, Ogg Vorbis, MOD or XM file, which is known by its content. A ROM calls {@code machine.sound(name)}.
     *
     * @param name what messages call the file
     * @throws FileException if it is damaged, or of another kind
     */
    public static Sound read(String name, byte[] bytes) {
        return new Sound(SoundFile.read(new FileContent(name, bytes)));
    }

    /** Makes a steady tone of up to 20,000 hertz and 60 seconds. */
    public static Sound tone(Wave wave, double hertz, double seconds) {
        return tone(wave, hertz, hertz, seconds);
    }

    /** Makes a tone that sweeps from one pitch to another, taking as long over each octave. */
    public static Sound tone(Wave wave, double fromHertz, double toHertz, double seconds) {
        return tone(wave, fromHertz, toHertz, seconds, Envelope.STEADY);
    }

    /** Makes a sweep whose volume follows an envelope. */
    public static Sound tone(Wave wave, double fromHertz, double toHertz, double seconds, Envelope envelope) {
        return of(Tone.samples(wave, fromHertz, toHertz, seconds, envelope), Desk.RATE);
    }

    /** Makes a sound from a copy of mono samples, of which {@code rate} pass in a second. */
    public static Sound of(short[] samples, int rate) {
        if (rate < 1 || rate > Pcm.MAX_RATE) {
            throw new IllegalArgumentException("A sound has 1 to " + Pcm.MAX_RATE + " samples a second, not " + rate);
        }
        return new Sound(Sample.mono(samples.clone(), rate, new Pcm.Loop(0, samples.length)));
    }

    /** Returns its length. */
    public double seconds() {
        return audio.seconds();
    }
}
