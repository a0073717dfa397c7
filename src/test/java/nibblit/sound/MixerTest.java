package nibblit.sound;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.Ear;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.machine.Machine;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MixerTest {
    private static final int RATE = 44_100;
    private static final Sound STEADY = level(10_000, RATE);
    private static final Sound HUM = Sound.of(Ear.sine(RATE, 100, 10_000), RATE);

    private final Ear ear = new Ear();
    private final Mixer mixer = ear.mixer;

    private static Sound level(int height, int length) {
        short[] samples = new short[length];
        Arrays.fill(samples, (short) height);
        return Sound.of(samples, RATE);
    }

    @Test
    void aSoundKeepsEverySampleFromTheFramesFirst() {
        short[] samples = new short[1000];
        Random random = new Random(1);
        IntStream.range(0, 1000).forEach(at -> samples[at] = (short) random.nextInt());
        samples[5] = Short.MIN_VALUE;
        ear.listen(3);
        Voice voice = mixer.play(Sound.of(samples, RATE));
        Ear.Heard heard = ear.listen(2);
        assertArrayEquals(
                IntStream.range(0, 1470).map(at -> at < 1000 ? samples[at] : 0).toArray(), heard.left());
        assertArrayEquals(heard.left(), heard.right());
        assertFalse(voice.isPlaying());
        assertEquals(735, mixer.sampleCount());
        assertEquals(
                List.of((int) samples[740], (int) samples[741], 0),
                List.of(mixer.left(5), mixer.right(6), mixer.left(735)));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0, 1, 10000, 10000",
        ".5, 0, .5, 2500, 2500",
        "1, -1, 1, 10000, 0",
        "2, .5, 1, 10000, 20000",
        "-3, 0, 1, 0, 0",
        "1, 7, 9, 0, 10000"
    })
    void volumePanAndMasterCountAtOnceForANewSound(double volume, double pan, double master, int left, int right) {
        mixer.setVolume(master);
        mixer.play(STEADY).setVolume(volume).setPan(pan);
        Ear.Heard heard = ear.listen(1);
        assertEquals(List.of(left, right, left), List.of(heard.left()[0], heard.right()[0], heard.left()[734]));
    }

    @ParameterizedTest
    @CsvSource({"44100, 2, 882", "44100, .5, 220.5", "8000, 1, 80", "48000, 1, 480", "192000, 1.5, 2880"})
    void thePitchIsTheRateTimesTheSpeed(int rate, double pitch, double hertz) {
        Voice voice = mixer.play(Sound.of(Ear.sine(rate, 100, 10_000), rate)).setPitch(pitch);
        assertEquals(hertz, Ear.hertz(ear.listen(20).left()), 0.01);
        assertEquals(pitch / 3, voice.seconds(), 1e-5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.37, 1, 2.5, 16})
    void aLoopIsTheSameAsTheSoundWrittenOutOverAndOver(double pitch) {
        Ear other = new Ear();
        mixer.play(Sound.of(Ear.sine(7, 7, 10_000), RATE)).setLooping(true).setPitch(pitch);
        other.mixer.play(Sound.of(Ear.sine(70_000, 7, 10_000), RATE)).setPitch(pitch);
        assertArrayEquals(other.listen(5).left(), ear.listen(5).left());
    }

    @Test
    void aFadeIsEvenAndAFadeOutEndsTheSound() {
        Voice voice = mixer.play(STEADY).setLooping(true).fadeIn(0.5);
        int[] in = ear.listen(30).left();
        for (int frame = 0; frame < 14; frame++) {
            voice.fadeOut(0.25);
            ear.listen(1);
        }
        assertEquals(1 / 15.0, voice.volume(), 0.001);
        int[] out = ear.listen(2).left();
        IntStream.range(0, in.length).forEach(at -> assertEquals(10_000.0 * at / in.length, in[at], 3));
        assertEquals(0, Ear.peak(out, 734, 1470));
        assertFalse(voice.isPlaying());
    }

    @Test
    void aFadeInComesBackToTheVolumeThatWasSetWhateverWentBefore() {
        Voice voice = mixer.play(STEADY).setLooping(true).setVolume(0.5);
        for (int frame = 0; frame < 30; frame++, ear.listen(1)) {
            voice.fadeIn(0.5);
        }
        assertEquals(0.5, voice.volume());
        voice.fadeOut(1);
        ear.listen(54);
        assertEquals(0.05, voice.fadeIn(0.5).volume(), 0.001);
        ear.listen(30);
        assertEquals(0.5, voice.volume());
        voice.setVolume(0).fadeIn(0.1);
        assertEquals(5000, ear.listen(7).left()[5000]);
    }

    @Test
    void theMasterFadesTheBeeperToo() {
        ear.machine.beeper().queue(441, 2);
        mixer.fadeTo(0, 1);
        int[] heard = ear.listen(61).left();
        assertEquals(2560, Ear.peak(heard, 22_000, 22_100), 30);
        assertEquals(0, Ear.peak(heard, RATE, heard.length));
    }

    @Test
    void aMasterVolumeSetInSilenceHoldsFromTheNextBeepsFirstSample() {
        ear.machine.beeper().beep();
        ear.listen(30);
        mixer.setVolume(0);
        assertEquals(0, Ear.peak(ear.listen(2).left()));
        ear.machine.beeper().beep();
        assertEquals(0, Ear.peak(ear.listen(2).left()));
    }

    static Stream<Named<BiConsumer<Mixer, Voice>>> changes() {
        return Stream.of(
                Named.of("stop", (mixer, voice) -> voice.stop()),
                Named.of("stop all", (mixer, voice) -> mixer.stop()),
                Named.of("pause", (mixer, voice) -> voice.pause()),
                Named.of("pause all", (mixer, voice) -> mixer.pause()),
                Named.of("volume", (mixer, voice) -> voice.setVolume(0)),
                Named.of("master", (mixer, voice) -> mixer.setVolume(0)),
                Named.of("pan", (mixer, voice) -> voice.setPan(1)),
                Named.of("seek", (mixer, voice) -> voice.seek(75.0 / RATE)),
                Named.of("fade of no time", (mixer, voice) -> voice.fadeOut(0)));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void noChangeClicks(BiConsumer<Mixer, Voice> change) {
        Voice voice = mixer.play(HUM);
        int[] before = ear.listen(1).left();
        change.accept(mixer, voice);
        int[] during = ear.listen(1).left();
        voice.resume();
        mixer.resume();
        assertTrue(Math.abs(before[734]) > 8000);
        assertTrue(Ear.steepest(before, during, ear.listen(1).left()) < 800);
    }

    @Test
    void aPauseLosesNoSample() {
        Voice voice = mixer.play(HUM);
        ear.machine.beeper().queue(0, 1);
        ear.listen(1);
        mixer.pause();
        assertEquals(0, Ear.peak(ear.listen(9).left(), 128, 9 * 735));
        assertEquals(1 / 60.0, voice.seconds(), 1e-9);
        assertEquals(59 / 60.0, ear.machine.beeper().queuedSeconds(), 1e-9);
        mixer.resume();
        assertEquals(Ear.sine(1000, 100, 10_000)[935], ear.listen(1).left()[200]);
    }

    @Test
    void everyVoiceIsHeardAndOneMoreEndsTheOldestThatDoesNotLoop() {
        Voice engine = mixer.play(level(1, 10)).setLooping(true);
        List<Voice> shots = Stream.generate(() -> mixer.play(level(2, RATE)))
                .limit(Mixer.VOICES - 1)
                .toList();
        assertEquals(2 * Mixer.VOICES - 1, ear.listen(1).left()[0]);
        Voice latest = mixer.play(level(1000, RATE));
        assertTrue(
                engine.isPlaying() && !shots.get(0).isPlaying() && shots.get(1).isPlaying());
        shots.get(0).setVolume(0).pause().stop();
        assertTrue(latest.isPlaying());
        assertEquals(Mixer.VOICES, mixer.voices());
        assertEquals(1000 + 2 * Mixer.VOICES - 3, ear.listen(1).left()[700]);
    }

    @Test
    void aLoudMixKeepsItsShapeAndTheNextQuietOneItsLevel() {
        IntStream.range(0, Mixer.VOICES).forEach(voice -> mixer.play(HUM).setVolume(4));
        int[] loud = ear.listen(60).part(4410, RATE).left();
        assertEquals(32_767, Ear.strength(loud, 441), 50);
        assertEquals(0, Ear.strength(loud, 3 * 441), 20);
        ear.listen(60);
        mixer.play(STEADY);
        assertEquals(10_000, ear.listen(1).left()[0]);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 70, 144, 1000})
    void theFrameRateChangesNoSample(int rate) {
        Ear other = new Ear();
        other.machine.setFrameRate(rate);
        for (Ear each : List.of(ear, other)) {
            each.mixer.play(new Tune("C-4 i1 437|E-4 i2 E92/A02/G-4 i2 F8D/").song());
            each.mixer.play(HUM).setPitch(0.7).setVolume(3).setLooping(true);
            each.machine.beeper().play("T200 CDE");
        }
        assertArrayEquals(ear.listen(120).left(), other.listen(2 * rate).left());
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        Machine machine = Headless.machine(name -> new byte[0]);
        SongVoice song = machine.mixer().play(new Tune("C-4 i1 437|E-4 i2 E92/A02|047/G-4 i2 E61/").song());
        Sound blip = Sound.tone(Wave.SQUARE, 880, 0.02);
        assertEquals(0, Expect.steadyAllocation(() -> {
            machine.mixer().play(blip).setPan(song.struck(0) ? song.level(1) : 0);
            machine.present();
        }));
    }

    @Test
    void whatIsNoNumberIsRefused() {
        Voice voice = mixer.play(HUM);
        Expect.refusal(IllegalArgumentException.class, () -> voice.setPitch(Double.NaN), "pitch", "NaN");
        Expect.refusal(IllegalArgumentException.class, () -> voice.fadeIn(-1), "0 seconds or more", "-1");
        Expect.refusal(IllegalArgumentException.class, () -> Sound.of(new short[1], 0), "samples a second, not 0");
        assertEquals(1, voice.volume());
    }

    @Test
    void anEmptySoundEndsEvenIfItLoops() {
        Voice voice = mixer.play(Sound.of(new short[0], RATE)).setLooping(true).seek(5);
        assertEquals(0, Ear.peak(ear.listen(1).left()));
        assertFalse(voice.isPlaying());
    }
}
