package nibblit.web.standin;

import nibblit.file.content.FileContent;
import nibblit.sound.format.SoundFile;
import nibblit.sound.mix.Audio;

/** Keeps the Ogg decoder out of a page that has no use for it. */
public final class NoOgg {
    private NoOgg() {}

    @StandsIn(SoundFile.class)
    @SuppressWarnings("DoNotCallSuggester") // Only the compiler's rewriting calls it.
    public static Audio readOgg(FileContent file) {
        throw file.problem("this page was packed without an Ogg file, so it has no decoder for one");
    }
}
