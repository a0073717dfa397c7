package nibblit.machine;

import static nibblit.Ear.hertz;
import static nibblit.Ear.peak;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import nibblit.Ear;
import nibblit.Expect;
import nibblit.Headless;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeeperTest {
    private final Ear ear = new Ear();
    private final Beeper beeper = ear.machine.beeper();

    private int[] listen(int frames) {
        return ear.listen(frames).left();
    }

    @ParameterizedTest
    @CsvSource({
        "O2 A, 440", "C, 1046.5", "O0 C, 65.41", "O6 B, 7902.1", "o2 c#, 277.18", "O2 C+, 277.18", "O2 D-, 277.18",
        "O2 > A, 880", "O2 < A, 220", "O0 << A, 110", "O6 >> C, 4186", "N34, 440", "N1, 65.41", "O2 B#, 523.25"
    })
    void notesHaveQBasicsPitches(String notes, double expected) {
        beeper.play(notes);
        assertEquals(expected, hertz(listen(24)), expected / 1000);
    }

    @ParameterizedTest
    @CsvSource({
        "C, .5",
        "C8, .25",
        "L1 C, 2",
        "T60 C, 1",
        "C., .75",
        "C.., .875",
        "P2, 1",
        "P4., .75",
        "L8 N0, .25",
        "L8 N5., .375",
        "C8 C, .75",
        "C0, .5",
        "P0, 0",
        "c;d; e, 1.5",
        "L 1 6 C, .125",
        "'', 0"
    })
    void notesHaveQBasicsLengths(String notes, double seconds) {
        beeper.play(notes);
        assertEquals(seconds, beeper.queuedSeconds(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"C, .875", "MS C, .75", "ML C, 1", "MS MN C, .875"})
    void theStyleSetsHowMuchOfANoteSounds(String notes, double share) {
        beeper.play(notes);
        int[] samples = listen(40);
        int end = (int) (share * Speaker.SAMPLE_RATE / 2);
        assertEquals(20 * 256, peak(samples, end - 50, end));
        assertEquals(0, peak(samples, end + 100, samples.length));
    }

    @Test
    void settingsCarryOverButNotToOrFromEffects() {
        assertFalse(beeper.isBackground());
        beeper.play("MB T60 L2 O2");
        beeper.effect("A");
        assertEquals(1760, hertz(listen(24)), 2);
        beeper.effect("MF T255 O0 L64");
        beeper.play("A");
        assertEquals(2, beeper.queuedSeconds());
        listen(1); // The first effect fades out in this frame.
        assertEquals(440, hertz(listen(30)), 1);
        assertTrue(beeper.isBackground());
        beeper.play("mf");
        assertFalse(beeper.isBackground());
    }

    @Test
    void blanksOfAnyKindAreIgnored() {
        beeper.play("\ufeffC\r\nD\tE\u00a0F\n\n");
        assertEquals(4, beeper.queuedNotes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            H            | ("H"): 'H' is not a command; the commands are A to G, L, M, N, O, P, T, < and >
            O7 C         | ("O7 C"): the octave is 0 to 6, not 7
            L0           | ("L0"): the length is 1 to 64, not 0
            C65          | ("C65"): a note's length is 0 to 64, not 65
            T31          | ("T31"): the tempo is 32 to 255, not 31
            N99999999999 | ("N99999999999"): a note number is 0 to 84, not 99999999999
            P            | ("P"): a pause's length is missing; it is 0 to 64
            M            | ("M"): M must be followed by N, L, S, F or B
            XA$;         | ("XA$;"): X runs a BASIC variable; join the strings with + instead
            T=N;         | ("T=N;"): = reads a BASIC variable; join the number to the string with + instead
            """)
    void aMalformedStringIsNamedAndChangesNothing(String fault, String message) {
        assertEquals(
                "PLAY string, position 9 " + message,
                assertThrows(IllegalArgumentException.class, () -> beeper.play("MB L1 C " + fault))
                        .getMessage());
        assertFalse(beeper.isPlaying());
        assertFalse(beeper.isBackground());
        beeper.play("C");
        assertEquals(0.5, beeper.queuedSeconds());
    }

    @ParameterizedTest
    @CsvSource({"-1, 1", "32768, 1", "NaN, 1", "440, -1", "440, NaN", "440, Infinity"})
    void anImpossibleToneIsRefused(double hertz, double seconds) {
        assertThrows(IllegalArgumentException.class, () -> beeper.sound(hertz, seconds));
        assertThrows(IllegalArgumentException.class, () -> beeper.queue(hertz, seconds));
    }

    @Test
    void aBeepFadesInAndOutAndLastsAQuarterOfASecond() {
        beeper.beep();
        int[] start = listen(14);
        assertEquals(800, hertz(start), 1);
        assertTrue(peak(start, 0, 8) <= 2 * 256);
        assertTrue(beeper.isPlaying());
        listen(1);
        assertFalse(beeper.isPlaying());
        int[] tail = listen(1);
        assertTrue(peak(tail, 0, 8) > 15 * 256 && peak(tail, 80, 88) <= 2 * 256);
        assertEquals(0, peak(tail, 88, tail.length));
    }

    @Test
    void aToneTooHighToHearIsARest() {
        beeper.queue(32_767, 1);
        assertArrayEquals(new int[735], listen(1));
        assertTrue(beeper.isPlaying());
    }

    @Test
    void anEffectInEveryFrameBuildsNoLag() {
        for (int frame = 0; frame < 100; frame++) {
            beeper.sound(200, 1);
            listen(1);
        }
        beeper.sound(1000, 0.1);
        beeper.sound(2000, 0.1);
        assertEquals(1000, hertz(listen(6)), 2);
        assertEquals(2000, hertz(listen(6)), 2);
        assertFalse(beeper.isPlaying());
    }

    @Test
    void anEffectSoundsOverTheMusic() {
        beeper.play("O2 A > A");
        beeper.sound(3000, 0.5);
        int[] both = Arrays.copyOf(listen(30), 17_640);
        assertEquals(6500, Ear.strength(both, 440), 200);
        assertEquals(6500, Ear.strength(both, 3000), 200);
        assertEquals(1, beeper.queuedNotes());
        listen(1); // The effect fades out in this frame.
        assertEquals(880, hertz(listen(19)), 1);
        beeper.stop();
        assertFalse(beeper.isPlaying());
        assertArrayEquals(new int[600], Arrays.copyOfRange(listen(1), 100, 700));
    }

    @Test
    void aLongTuneDoesNotDrift() {
        beeper.play("T255 L64" + "C".repeat(68 * 60));
        listen(60 * 60 - 1);
        assertEquals(1 / 60.0, beeper.queuedSeconds(), 1e-6);
        listen(1);
        assertFalse(beeper.isPlaying());
    }

    @Test
    void playingAllocatesNothing() {
        Machine machine = Headless.machine(name -> new byte[0]);
        Beeper silent = machine.beeper();
        assertEquals(0, Expect.steadyAllocation(() -> {
            silent.stop();
            silent.play("MB T160 o2 L8 C#16 D. P8 N34");
            silent.effect("O4 L64 CE");
            machine.present();
        }));
    }

    @Test
    void theQueueIsBounded() {
        beeper.play("C".repeat(Beeper.MAX_NOTES - 1));
        beeper.play("CD");
        assertEquals(Beeper.MAX_NOTES - 1, beeper.queuedNotes());
        beeper.queue(440, 1);
        beeper.queue(440, 1);
        assertEquals(Beeper.MAX_NOTES, beeper.queuedNotes());
        assertEquals(
                "PLAY string, position 4097 (\"C\"): a string holds at most 4096 notes; play it in parts",
                assertThrows(IllegalArgumentException.class, () -> beeper.play("C".repeat(Beeper.MAX_NOTES + 1)))
                        .getMessage());
    }
}
