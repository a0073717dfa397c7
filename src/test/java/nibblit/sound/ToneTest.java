package nibblit.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import nibblit.Ear;
import nibblit.Expect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToneTest {
    private static Ear.Heard hear(Sound sound) {
        Ear ear = new Ear();
        ear.mixer.play(sound);
        return ear.listen(61);
    }

    @ParameterizedTest
    @CsvSource({"SQUARE, 1.273, 0, .424", "TRIANGLE, .811, 0, .090", "SAW, .637, .318, .212"})
    void eachWaveHasItsHarmonics(Wave wave, double first, double second, double third) {
        int[] heard = hear(Sound.tone(wave, 200, 1)).part(4410, 9 * 4410).left();
        assertEquals(first, Ear.strength(heard, 200) / 8192, 0.005);
        assertEquals(second, Ear.strength(heard, 400) / 8192, 0.005);
        assertEquals(third, Ear.strength(heard, 600) / 8192, 0.005);
    }

    @Test
    void aSweepTakesAsLongOverEachOctave() {
        Ear.Heard heard = hear(Sound.tone(Wave.TRIANGLE, 3200, 200, 1));
        assertEquals(1600, Ear.hertz(heard.part(10_525, 11_525).left()), 8);
        assertEquals(800, Ear.hertz(heard.part(21_550, 22_550).left()), 8);
        assertEquals(208, Ear.hertz(heard.part(43_000, 43_900).left()), 4);
        assertEquals(0, Ear.peak(heard.left(), 44_099, 44_835));
    }

    @Test
    void noiseHasNoPitchButGetsBrighter() {
        int[] rumble = hear(Sound.tone(Wave.NOISE, 500, 1)).left();
        int[] hiss = hear(Sound.tone(Wave.NOISE, 5000, 1)).left();
        assertEquals(10, Ear.hertz(hiss) / Ear.hertz(rumble), 1);
        assertTrue(IntStream.range(1, 100).allMatch(step -> Ear.strength(hiss, 100 * step) < 400));
    }

    @ParameterizedTest
    @CsvSource({".05, .5", ".1, 1", ".2, .625", ".5, .25", ".8, .125"})
    void theVolumeFollowsTheEnvelope(double seconds, double level) {
        int[] heard = hear(Sound.tone(Wave.SQUARE, 2000, 2000, 1, new Envelope(0.1, 0.2, 0.25, 0.4)))
                .left();
        int at = (int) (seconds * 44_100);
        assertEquals(level, Ear.peak(heard, at - 12, at + 12) / 8192.0, 0.005);
    }

    @Test
    void nonsenseIsRefused() {
        Expect.refusal(IllegalArgumentException.class, () -> Sound.tone(Wave.SAW, -1, 1), "hertz, not -1");
        Expect.refusal(IllegalArgumentException.class, () -> Sound.tone(Wave.SAW, 440, 200), "60 seconds at most");
        Expect.refusal(IllegalArgumentException.class, () -> new Envelope(0, 0, 2, 0), "sustain", "2");
    }
}
