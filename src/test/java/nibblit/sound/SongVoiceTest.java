package nibblit.sound;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.Ear;
import nibblit.Expect;
import nibblit.sound.format.Wav;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SongVoiceTest {
    private static final Song BUSY =
            new Tune("C-4 i1 F04|E-4 i2/A02 |G20/437|F96/", "|G-4 i2/E60/108/E61", "C-5 i2//").song();

    private final Ear ear = new Ear();

    @ParameterizedTest
    @ValueSource(ints = {25, 60, 70, 144})
    void aNoteIsStruckInTheFrameThatHoldsItsFirstSample(int rate) {
        ear.machine.setFrameRate(rate);
        SongVoice song = ear.mixer.play(new Tune("/|||D-4 i1 EC1//|||C#5 i1 ED3/|||EC0//").song());
        List<Integer> struck = new ArrayList<>();
        List<Integer> onsets = new ArrayList<>();
        boolean sounding = false;
        for (int frame = 0; frame < rate * 3 / 4; frame++) {
            if (song.struck(3)) {
                struck.add(frame);
                assertEquals(List.of(struck.size() == 1 ? 50 : 61, 1), List.of(song.note(3), song.instrument(3)));
            }
            assertFalse(song.struck(0) || song.struck(4) || song.struck(-1));
            assertEquals((double) frame / rate, song.seconds(), 1e-4);
            boolean sounds = Ear.peak(ear.listen(1).left()) > 0;
            if (sounds && !sounding) {
                onsets.add(frame);
            }
            sounding = sounds;
        }
        assertEquals(List.of(12 * rate / 100, 42 * rate / 100), struck);
        assertEquals(struck, onsets);
    }

    @Test
    void levelsAreEachChannelsOwn() {
        SongVoice song = ear.mixer.play(new Tune("C-4 i1|C-4 i1 C10|C-4 i2//////").song());
        ear.listen(15);
        assertEquals(0.97, song.level(0), 0.03);
        assertEquals(0.24, song.level(1), 0.01);
        assertEquals(0.47, song.level(2), 0.03);
        assertEquals(0, song.level(3));
        song.pause();
        assertEquals(0, song.level(0) + song.level());
    }

    @Test
    void noToneHidesFromTheMeter() {
        for (int period = 4; period < 64; period++) {
            Song tone = Song.read("a.wav", Wav.of(Ear.sine(999, period, 32_767)));
            assertEquals(1, ear.mixer.play(tone).level(), 0.15, "a period of " + period);
        }
    }

    @Test
    void askingChangesNoSampleEvenIfTheFrameRateChangesAfterwards() {
        Ear asking = new Ear();
        ear.mixer.play(BUSY);
        SongVoice song = asking.mixer.play(BUSY);
        for (int rate : new int[] {60, 10, 200, 200, 33, 1000, 60, 2}) {
            song.row();
            ear.machine.setFrameRate(rate);
            asking.machine.setFrameRate(rate);
            assertEquals(ear.mixer.song().seconds(), song.seconds(), 1e-9);
            assertArrayEquals(ear.listen(1).left(), asking.listen(1).left());
        }
    }

    @Test
    void aSongStartedAnywhereSoundsAsItWouldHaveThere() {
        ear.mixer.play(BUSY);
        Ear.Heard whole = ear.listen(240);
        for (int start = 1000; start < BUSY.seconds() * 44_100 - 735; start += 1709) {
            Ear late = new Ear();
            late.mixer.play(BUSY).seek(start / 44_100.0);
            int[] heard = late.listen(1).left();
            assertArrayEquals(whole.part(start + 300, start + 735).left(), Arrays.copyOfRange(heard, 300, 735));
        }
    }

    @Test
    void aSongStartsAtARowWithTheTempoThatItHasThere() {
        SongVoice song = ear.mixer.play(BUSY).seek(2, 0);
        assertEquals(List.of(2, 0, true, true), List.of(song.order(), song.row(), song.rowBegan(), song.struck(0)));
        // The song itself skips this row, and enters the order on the next.
        assertEquals(BUSY.seconds() - 2 * 4 / 60.0, song.seconds(), 0.001);
        ear.listen(4);
        assertEquals(1, song.row());
        song.seek(1, 1);
        assertEquals(List.of(1, 1, false), List.of(song.order(), song.row(), song.struck(0)));
        Expect.refusal(IllegalArgumentException.class, () -> song.seek(3, 0), "orders 0 to 2, not 3");
        Expect.refusal(IllegalArgumentException.class, () -> song.seek(2, 3), "rows 0 to 2, not 3");
    }

    @Test
    void aPausedSongTellsWhereItWasMovedToAndNoCueTwice() {
        SongVoice song = ear.mixer.play(BUSY).setVolume(0.5);
        assertTrue(song.struck(0));
        song.pause();
        ear.listen(1);
        song.resume();
        assertFalse(song.struck(0) || song.rowBegan());
        song.pause();
        song.seek(1, 0);
        assertEquals(List.of(1, 0), List.of(song.order(), song.row()));
        song.fadeOut(1);
        ear.mixer.play(BUSY);
        assertFalse(song.isPlaying());
    }

    @Test
    void aModuleThatEndsWithANoteHeldDoesNotClick() {
        ear.mixer.play(new Tune("C-4 i1").song()).setLooping(false);
        int[] heard = ear.listen(9).left();
        assertTrue(Math.abs(heard[6 * Tune.TICK_SAMPLES - 1]) > 5000);
        assertTrue(Ear.steepest(heard) < 1100);
        assertEquals(0, heard[heard.length - 1]);
    }

    @Test
    void aSeekFarIntoAVeryLongSongComesToTheRightRowAndNote() {
        Tune tune = new Tune("C-4 i1 F1F" + "/".repeat(63), "/".repeat(60) + "C-5///");
        tune.channels = 64;
        tune.orders = new int[100];
        tune.orders[99] = 1;
        SongVoice song = ear.mixer.play(tune.song()).seek((99 * 64 + 61.5) * 0.62);
        assertEquals(List.of(99, 61), List.of(song.order(), song.row()));
        assertEquals(2 * Tune.C4_HERTZ, Ear.hertz(ear.listen(5).left()), 1);
    }

    @Test
    void aTuneThatTheStartNeverReachesCanBePlayed() {
        SongVoice song =
                ear.mixer.play(new Tune("C-4 i1/B00", "C-5 i1/B01").song()).seek(1, 0);
        assertEquals(
                2 * Tune.C4_HERTZ, Ear.hertz(ear.listen(60).part(43_000, 44_000).left()), 1);
        assertEquals(1, song.order());
    }

    @Test
    void aSongGoesRoundAsItFirstWasUnlessToldToEnd() {
        Tune tune = new Tune("/", "C-4 i1/G00|F0C");
        tune.restart = 1;
        SongVoice song = ear.mixer.play(tune.song());
        assertEquals(0.6, tune.song().seconds(), 1e-9);
        ear.listen(36);
        assertEquals(List.of(0.24, 1), List.of(song.seconds(), song.order()));
        assertTrue(Ear.peak(ear.listen(1).left()) > 5000);
        song.setLooping(false);
        ear.listen(20);
        assertTrue(song.isPlaying());
        ear.listen(1);
        assertEquals(List.of(false, 0.6, 1), List.of(song.isPlaying(), song.seconds(), song.row()));
    }

    @Test
    void pitchSpeedsAModuleUpLikeATape() {
        ear.mixer.play(new Tune("C-4 i1//////////////").song()).setPitch(1.5);
        assertEquals(1.5 * Tune.C4_HERTZ, Ear.hertz(ear.listen(30).left()), 0.1);
        assertEquals(0.75, ear.mixer.song().seconds(), 1e-4);
        assertEquals(6, ear.mixer.song().row());
    }

    @Test
    void aNewSongEndsTheOldOneUnlessThatFadesOut() {
        assertFalse(ear.mixer.song().isPlaying() || ear.mixer.song().struck(0));
        SongVoice first = ear.mixer.play(BUSY);
        SongVoice second = ear.mixer.play(BUSY);
        second.fadeOut(1);
        ear.mixer.play(BUSY).fadeIn(1);
        ear.listen(59);
        assertTrue(!first.isPlaying() && second.isPlaying());
        ear.listen(1);
        assertTrue(!second.isPlaying() && ear.mixer.song().isPlaying());
        List<Voice> fading = IntStream.range(0, 50)
                .mapToObj(song -> ear.mixer.play(BUSY).fadeOut(99))
                .toList();
        assertEquals(4, fading.stream().filter(Voice::isPlaying).count());
    }

    @Test
    void aSongShowsItsCells() {
        Song song = new Tune("C#4 i1A v50 A0F|off vB3 ED2|v65 X11|Z55/").song();
        assertEquals(List.of("A test", 4, 1, 2), List.of(song.title(), song.channels(), song.orders(), song.rows(0)));
        assertEquals(
                List.of("C#4 1A 40 A0F", "=== .. V3 ED2", "... .. -5 X11", "... .. .. ..."),
                IntStream.range(0, 4)
                        .mapToObj(channel -> song.cell(0, 0, channel))
                        .toList());
    }
}
