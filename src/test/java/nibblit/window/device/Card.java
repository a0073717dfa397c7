package nibblit.window.device;

import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import javax.sound.sampled.SourceDataLine;

/** A sound card that plays when it is told to, and takes its samples in bursts as real ones do. */
final class Card {
    private static final int BUFFER_PAIRS = 1764;

    final SourceDataLine line = (SourceDataLine) Proxy.newProxyInstance(
            Card.class.getClassLoader(),
            new Class<?>[] {SourceDataLine.class},
            (proxy, method, args) -> switch (method.getName()) {
                case "getBufferSize" -> 4 * BUFFER_PAIRS;
                case "available" -> 4 * (BUFFER_PAIRS - held());
                case "write" -> write((byte[]) args[0], (int) args[1], (int) args[2]);
                default -> null;
            });

    /** Whether it throws, as some drivers do once the plug is out. */
    volatile boolean broken;

    private final Deque<Short> left = new ArrayDeque<>();
    private IntStream.Builder played = IntStream.builder();

    synchronized int held() {
        return left.size();
    }

    private synchronized int write(byte[] bytes, int from, int size) {
        if (broken || size > 4 * (BUFFER_PAIRS - held())) {
            throw new IllegalStateException(broken ? "unplugged" : "this write would block");
        }
        for (int at = from; at < from + size; at += 4) {
            left.add((short) ((bytes[at] & 0xff) | bytes[at + 1] << 8));
        }
        return size;
    }

    /** Plays silence where it has nothing. */
    synchronized void play(int pairs) {
        for (int pair = 0; pair < pairs; pair++) {
            played.add(left.isEmpty() ? 0 : left.remove());
        }
    }

    /** Returns the left side of what it has played since it was last asked. */
    synchronized int[] played() {
        int[] samples = played.build().toArray();
        played = IntStream.builder();
        return samples;
    }
}
