package nibblit.window.device;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.sound.sampled.LineUnavailableException;
import nibblit.Program;
import org.junit.jupiter.api.Test;

class SoundDeviceTest {
    private static final short[] SOUND = {5, 0, -5, 0, 9, 0};

    private final AtomicInteger attempts = new AtomicInteger();

    @Test
    void theFirstSoundOpensTheLineAndIsHeardWhole() throws Exception {
        Card card = new Card();
        try (SoundDevice device = new SoundDevice(() -> attempts.incrementAndGet() > 0 ? card.line : null)) {
            device.play(new short[4], 2);
            assertEquals(0, attempts.get());
            device.play(SOUND, 2);
            Program.await(() -> "the line to be written", () -> card.held() > 1408);
            card.play(card.held());
            assertArrayEquals(
                    new int[] {5, -5},
                    IntStream.of(card.played())
                            .filter(sample -> sample != 0)
                            .limit(2)
                            .toArray());
        }
    }

    @Test
    void aMissingDeviceIsNotAskedForInEveryFrame() {
        try (SoundDevice device = new SoundDevice(() -> {
            throw new LineUnavailableException("attempt " + attempts.incrementAndGet());
        })) {
            device.play(SOUND, 1);
            device.play(SOUND, 1);
        }
        assertEquals(1, attempts.get());
    }

    @Test
    void aDeviceThatHangsDoesNotHoldTheRom() {
        CountDownLatch released = new CountDownLatch(1);
        try (SoundDevice device = new SoundDevice(() -> {
            attempts.incrementAndGet();
            released.await();
            throw new LineUnavailableException();
        })) {
            IntStream.range(0, 1000).forEach(frame -> device.play(SOUND, 3));
            assertEquals(1, attempts.get());
            released.countDown();
        }
    }

    @Test
    void soundComesBackWhenAnUnpluggedDeviceDoes() throws Exception {
        List<Card> cards = List.of(new Card(), new Card());
        cards.get(0).broken = true;
        try (SoundDevice device = new SoundDevice(() -> cards.get(attempts.getAndIncrement()).line)) {
            Program.await(() -> "the second card to be written", () -> {
                device.play(SOUND, 3);
                return cards.get(1).held() > 0;
            });
            assertEquals(2, attempts.get());
        }
    }
}
