package nibblit.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefreshPacerTest {
    private final RefreshPacer pacer = new RefreshPacer();

    private int framesAt(double millis, int rate) {
        pacer.refreshed(millis);
        int frames = 0;
        while (frames == 0 ? pacer.isDue() : pacer.isBehind()) {
            pacer.count(rate);
            frames++;
        }
        return frames;
    }

    /** Returns the frames at each refresh of a minute, with a millisecond of jitter. */
    private int[] minute(double hertz, int rate) {
        Random jitter = new Random(1);
        pacer.count(rate);
        int[] frames = new int[(int) Math.round(60 * hertz) + 1];
        Arrays.setAll(frames, refresh -> framesAt(500 + refresh * 1000 / hertz + jitter.nextDouble(), rate));
        return frames;
    }

    @ParameterizedTest
    @CsvSource({"60, 60", "59.94, 60", "120, 60", "144, 60", "30, 60", "60, 70", "144, 1", "60, 1000"})
    void theRateIsTheRomsWhateverTheScreens(double hertz, int rate) {
        assertEquals(60 * rate, Arrays.stream(minute(hertz, rate)).sum(), 1 + rate / 100.0);
    }

    @Test
    void aScreenOfNearlyTheSameRateGetsOneFrameARefreshButForTheDifference() {
        long uneven = Arrays.stream(minute(59.94, 60))
                .skip(1)
                .filter(frames -> frames != 1)
                .count();
        assertTrue(uneven <= 4, uneven + " uneven refreshes");
    }

    @Test
    void aLongStallIsNotCaughtUp() {
        minute(60, 60);
        assertEquals(1, framesAt(99_000, 60));
    }
}
