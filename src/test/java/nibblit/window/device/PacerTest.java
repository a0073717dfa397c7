package nibblit.window.device;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PacerTest {
    @Test
    void deadlinesDoNotDrift() {
        Pacer pacer = new Pacer();
        long now = 0;
        for (int frame = 0; frame < 216_000; frame++) {
            now = pacer.nextDeadline(now, 60) + 3_000_000;
        }
        assertEquals(3_600_003_000_000L, now);
        assertEquals(now + 1_016_666_667, pacer.nextDeadline(now + 1_000_000_000, 60));
    }
}
