package nibblit.window.device;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;

class SoundDeviceTest {
    @Test
    void soundReachesTheLineAs16BitSamples() {
        ByteArrayOutputStream heard = new ByteArrayOutputStream();
        SourceDataLine line = (SourceDataLine) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {SourceDataLine.class},
                (proxy, method, args) -> switch (method.getName()) {
                    case "available" -> 49_000;
                    case "getBufferSize" -> 50_000;
                    case "write" -> {
                        heard.write((byte[]) args[0], (int) args[1], (int) args[2]);
                        yield args[2];
                    }
                    default -> null;
                });
        try (SoundDevice device = new SoundDevice(() -> line)) {
            device.play(new byte[] {5, -5, 9}, 2);
        }
        assertArrayEquals(new byte[] {0, 5, 0, -5}, heard.toByteArray());
    }

    @Test
    void aMissingDeviceIsAskedForOnce() {
        AtomicInteger attempts = new AtomicInteger();
        try (SoundDevice device = new SoundDevice(() -> {
            throw new LineUnavailableException("attempt " + attempts.incrementAndGet());
        })) {
            device.play(new byte[] {1}, 1);
            device.play(new byte[] {1}, 1);
        }
        assertEquals(1, attempts.get());
    }
}
