package nibblit.sound.tracker;

import nibblit.sound.mix.Sample;

/**
 * A sample with the settings that a note on it starts from.
 *
 * @param ownLength the sample's length in its file, before its loop was laid out to run forwards
 * @param volume from 0 to 64
 * @param pan from 0 for the left to 255
 * @param finetune in 128ths of a semitone
 * @param transpose in semitones
 */
public record Patch(Sample sample, int ownLength, int volume, int pan, int finetune, int transpose) {
    public static final Patch SILENT = new Patch(Sample.EMPTY, 0, 0, 128, 0, 0);
}
