package nibblit.sound;

import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import nibblit.sound.format.SoundFile;
import nibblit.sound.mix.Audio;
import nibblit.sound.tracker.Score;
import nibblit.sound.tracker.TrackerModule;

/**
 * A piece of music. It never changes. A module is a list of <i>orders</i>, each a pattern of <i>rows</i> with a cell
 * for every <i>channel</i>; a recorded song, such as an Ogg, has none of these.
 */
public final class Song {
    final Audio audio;
    private final Score score;

    private Song(Audio audio) {
        this.audio = audio;
        score = audio instanceof TrackerModule module ? module.score() : Score.NONE;
    }

    /**
     * Reads a MOD, XM, Ogg Vorbis or WAV file, which is known by its content. A ROM calls {@code machine.song(name)}.
     *
     * @param name what messages call the file
     * @throws FileException if it is damaged, or of another kind
     */
    public static Song read(String name, byte[] bytes) {
        return new Song(SoundFile.read(new FileContent(name, bytes)));
    }

    /** Returns the title in the file, which may be empty. */
    public String title() {
        return audio.title();
    }

    /** Returns the time until it ends, or until a module comes back to a row that it has played. */
    public double seconds() {
        return audio.seconds();
    }

    /** Returns the number of channels. */
    public int channels() {
        return score.channels();
    }

    /** Returns the length of the list of patterns. */
    public int orders() {
        return score.orders().size();
    }

    /** Returns the number of rows in an order's pattern, or 0 if there is no such order. */
    public int rows(int order) {
        return score.rows(order);
    }

    /**
     * Returns a cell as FastTracker shows it, such as {@code "C#4 01 40 A0F"}: the note, the instrument, the volume
     * column and the effect, with dots for what is empty.
     *
     * @throws IllegalArgumentException if the song has no such cell
     */
    public String cell(int order, int row, int channel) {
        score.checkRow(order, row);
        if (channel < 0 || channel >= channels()) {
            throw new IllegalArgumentException("The song has channels 0 to " + (channels() - 1) + ", not " + channel);
        }
        return score.cell(order, row, channel).toText();
    }
}
