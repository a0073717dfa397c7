package nibblit.sound.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.List;
import nibblit.Ear;
import nibblit.Expect;
import nibblit.TestFiles;
import nibblit.file.FileException;
import nibblit.file.store.WholeFile;
import nibblit.sound.Song;
import nibblit.sound.SongVoice;
import nibblit.sound.Sound;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files are sine waves of half the full height, through oggenc. */
class OggReaderTest {
    /** Thirteen seconds of 300 hertz on the left and 500 on the right, with a loop from the first to the eleventh. */
    private static final Song LONG = Song.read("long.ogg", file("long.ogg"));

    private final Ear ear = new Ear();

    private static byte[] file(String name) {
        return WholeFile.read(TestFiles.resource("sound/" + name)).bytes();
    }

    /** A sample too many or too few would put the wave 700 or more out. */
    private static void assertSine(int[] heard, double hertz, int from, int tolerance) {
        double error = 0;
        for (int at = from; at < heard.length; at++) {
            error += Math.abs(heard[at] - 16_384 * Math.sin(2 * Math.PI * hertz * at / 44_100));
        }
        assertEquals(0, error / (heard.length - from), tolerance);
    }

    @ParameterizedTest
    @CsvSource({"left-only.ogg, 0", "mono-22050.ogg, 300", "uncoupled.ogg, 500"})
    void aShortSoundHasItsExactLengthAndSoLoopsWithNoGap(String name, int rightHertz) {
        Sound sound = Sound.read(name, file(name));
        assertEquals(0.5, sound.seconds());
        ear.mixer.play(sound).setLooping(true);
        Ear.Heard heard = ear.listen(100);
        assertSine(heard.left(), 300, 0, 300);
        assertSine(heard.right(), rightHertz, 0, rightHertz == 0 ? 1 : 400);
    }

    @Test
    void aLongSongLoopsBetweenItsTagsWithTheSameSamplesEachTime() {
        assertEquals(List.of("Two tones", 13.0, 0), List.of(LONG.title(), LONG.seconds(), LONG.channels()));
        SongVoice song = ear.mixer.play(LONG);
        Ear.Heard heard = ear.listen(60 * 12);
        assertSine(heard.left(), 300, 0, 300);
        assertArrayEquals(
                heard.part(44_100, 88_200).right(),
                heard.part(11 * 44_100, 12 * 44_100).right());
        assertEquals(2, song.seconds(), 1e-9);
        song.setLooping(false);
        ear.listen(60 * 11);
        assertFalse(song.isPlaying());
    }

    @Test
    void seekingComesToTheSameSamples() {
        ear.mixer.play(LONG);
        Ear.Heard whole = ear.listen(60 * 12);
        for (int start : new int[] {1, 127, 128, 1152, 400_001, 5000, 11 * 44_100 - 300, 11 * 44_100 + 9}) {
            ear.mixer.song().seek(start / 44_100.0);
            assertArrayEquals(
                    whole.part(start + 128, start + 735).left(),
                    ear.listen(1).part(128, 735).left());
        }
        Expect.refusal(IllegalArgumentException.class, () -> ear.mixer.song().seek(0, 0), "Only a MOD or an XM");
    }

    @ParameterizedTest
    @CsvSource({".3", "1.7"})
    void packetsJoinAtAnyPitch(double pitch) {
        ear.mixer.play(LONG).setPitch(pitch);
        assertSine(ear.listen(60).left(), 300 * Math.round(pitch * 65_536) / 65_536.0, 0, 300);
    }

    private static void assertRefused(byte[] ogg, String cause) {
        Expect.refusal(FileException.class, () -> Sound.read("a.ogg", ogg), "a.ogg: ", cause);
    }

    @Test
    void damageIsNamed() {
        byte[] whole = file("uncoupled.ogg");
        for (int length : new int[] {3, 20, 58, 59, 2000, whole.length - 1}) {
            assertRefused(Arrays.copyOf(whole, length), "cut off after " + length);
        }
        assertRefused(Wav.buffer(2 * whole.length).put(whole).put(whole).array(), "several Ogg files");
        assertRefused(file("opus.ogg"), "Opus");
        whole[whole.length - 9] ^= 1;
        assertRefused(whole, "is damaged");
    }

    @Test
    void sizesAreCheckedBeforeTheLibraryBelievesThem() {
        byte[] ogg = file("uncoupled.ogg");
        int firstBook = new String(ogg, ISO_8859_1).indexOf("BCV");
        Arrays.fill(ogg, firstBook + 5, firstBook + 8, (byte) -1);
        assertRefused(Oggs.withRightChecksums(ogg), "tables larger than any encoder makes");

        ogg = file("uncoupled.ogg");
        ogg[new String(ogg, ISO_8859_1).indexOf("\3vorbis") + 10] = 0x7f;
        assertEquals(0.5, Sound.read("a.ogg", Oggs.withRightChecksums(ogg)).seconds());
    }
}
