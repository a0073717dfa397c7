package nibblit.window.device;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Random;
import java.util.stream.IntStream;
import nibblit.Ear;
import nibblit.host.SoundQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real pacer, queue and feeder against a card, a millisecond at a time on a clock of the test's own. */
class SoundQueueTest {
    private static final long MILLI = 1_000_000;

    /** It never comes near 0, so any gap shows. No two samples in a row differ by more than 80. */
    private static final short[] WAVE = Ear.sine(631, 631, 8000);

    private static final int MIDDLE = 12_000;
    private static final int STEEPEST = 80 + 2 * 20_000 / 220;

    private final Card card = new Card();
    private final SoundQueue queue = new SoundQueue(SoundDevice.LAG_MILLIS);
    private final LineFeeder feeder = new LineFeeder(card.line, queue, 0);
    private final Pacer pacer = new Pacer();
    private final Random random = new Random(1);
    private double cardRate = 44_100;
    private int burst = 44;
    private int frameRate = 60;
    private int slowness = 1;
    private int jitterMillis;
    private long now;
    private long due;
    private long sent;
    private double owed;
    private boolean working = true;

    @BeforeEach
    void openTheLine() {
        assertTrue(feeder.feed(0));
    }

    /** Returns how many milliseconds each frame's last sample had to wait. */
    private IntSummaryStatistics run(int millis, boolean presenting) {
        IntSummaryStatistics lags = new IntSummaryStatistics();
        for (long end = now + millis * MILLI; now < end; now += MILLI) {
            for (owed += cardRate / 1000; owed >= burst; owed -= burst) {
                card.play(burst);
            }
            while (presenting && now >= due) {
                present();
                lags.accept((card.held() + queue.waiting()) * 1000 / 44_100);
                due = pacer.nextDeadline(now, (double) frameRate / slowness) + random.nextInt(jitterMillis + 1) * MILLI;
            }
            if (now / MILLI % 3 == 0) {
                working &= feeder.feed(now);
            }
        }
        return lags;
    }

    private void present() {
        short[] samples = new short[2 * (44_100 / frameRate)];
        for (int at = 0; at < samples.length; at += 2) {
            samples[at] = (short) (MIDDLE + WAVE[(int) (sent++ % WAVE.length)]);
        }
        queue.setSlowness(slowness);
        queue.add(samples, samples.length / 2);
        working &= feeder.feed(now);
    }

    private static void assertUnbroken(int[] played) {
        assertTrue(IntStream.of(played).min().orElseThrow() >= MIDDLE - 8000, "there is a gap");
        assertTrue(Ear.steepest(played) <= 82, "there is a skip");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 60, 140, 900})
    void whileTheClocksAgreeTheSamplesAreThoseOfARecording(int rate) {
        frameRate = rate;
        run(5000, true);
        int[] played =
                IntStream.of(card.played()).dropWhile(sample -> sample == 0).toArray();
        assertArrayEquals(
                IntStream.range(0, played.length)
                        .map(at -> MIDDLE + WAVE[at % WAVE.length])
                        .toArray(),
                played);
    }

    @ParameterizedTest
    @CsvSource({"30, 44", "60, 44", "100, 44", "100, 441", "115, 512", "100, 588", "300, 44", "5000, 441"})
    void afterAStallTheLagIsBackUnder60MillisecondsWithinASecond(int stall, int cardBurst) {
        burst = cardBurst;
        run(100, true);
        card.played();
        for (int phase = 0; phase < 12; phase++) {
            run(1000 + 19 * phase, true);
            run(stall, false);
            run(1000, true);
            assertTrue(Ear.steepest(card.played()) <= STEEPEST);
            IntSummaryStatistics lags = run(1000, true);
            assertTrue(lags.getMax() < 60, lags::toString);
            assertUnbroken(card.played());
        }
    }

    @ParameterizedTest
    @CsvSource({"44100, 441", "44188, 441", "44012, 512", "44110, 588"})
    void itKeepsToTheCardsClockForTenMinutes(double rate, int cardBurst) {
        cardRate = rate;
        burst = cardBurst;
        jitterMillis = 3;
        run(2000, true);
        card.played();
        for (int minute = 0; minute < 10; minute++) {
            assertEquals(48, run(60_000, true).getAverage(), 6);
            assertUnbroken(card.played());
        }
    }

    @Test
    void pausingSteppingSlowingAndMutingDoNotClick() {
        run(500, true);
        card.played();
        run(503, false);
        assertTrue(card.held() > 1000, "the line must not run dry");
        run(1, true);
        run(200, false);
        run(500, true);
        slowness = 8;
        run(1000, true);
        int[] before = card.played();
        run(2000, true);
        int[] slow = card.played();
        slowness = 1;
        run(500, true);
        queue.setMuted(true);
        run(500, true);
        int[] muted = card.played();
        queue.setMuted(false);
        run(500, true);
        int[] after = card.played();
        assertUnbroken(slow);
        assertEquals(
                44_100.0 / 631 / 8,
                Ear.hertz(IntStream.of(slow).map(sample -> sample - MIDDLE).toArray()),
                0.05);
        assertEquals(0, Ear.peak(muted, muted.length - 18_000, muted.length));
        assertUnbroken(Arrays.copyOfRange(after, 4410, after.length));
        assertTrue(Ear.steepest(before, slow, muted, after) <= STEEPEST);
    }

    @Test
    void aRomThatCannotKeepUpHasGapsButNoClicks() {
        run(500, true);
        card.played();
        jitterMillis = 150;
        run(10_000, true);
        assertTrue(Ear.steepest(card.played()) <= STEEPEST);
        assertTrue(working);
    }

    @Test
    void whatCannotWaitIsDropped() {
        queue.add(new short[44_100], 22_050);
        queue.add(new short[1470], 735);
        assertEquals(22_050, queue.waiting());
    }

    @Test
    void aCardThatStopsPlayingIsGivenUp() {
        run(500, true);
        run(9000, false);
        run(500, true);
        cardRate = 0;
        run(1900, true);
        assertTrue(working);
        run(200, true);
        assertFalse(working);
    }
}
