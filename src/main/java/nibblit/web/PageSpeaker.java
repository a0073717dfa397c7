package nibblit.web;

import java.nio.ByteBuffer;
import nibblit.host.SoundQueue;
import nibblit.machine.Speaker;
import org.teavm.jso.typedarrays.Uint8Array;

/** Hands sound to the page a little ahead of its time. Until the browser allows sound, it is dropped. */
final class PageSpeaker implements Speaker {
    /** A frame can be a whole refresh late, and a browser takes its samples in bursts of about as long. */
    private static final int LAG_MILLIS = 60;

    private static final int PAIRS_AT_ONCE = SAMPLE_RATE / 4;

    private final Page page;
    private final SoundQueue queue = new SoundQueue(LAG_MILLIS);
    private final byte[] bytes = new byte[PAIRS_AT_ONCE * SoundQueue.PAIR_BYTES];
    private final ByteBuffer shared = ByteBuffer.allocateDirect(bytes.length);
    private boolean allowed;

    PageSpeaker(Page page) {
        this.page = page;
    }

    @Override
    public void play(short[] samples, int count) {
        if (allowed) {
            queue.add(samples, count);
        }
    }

    /** Call it at each refresh, and after new frames. */
    void feed() {
        int ahead = page.soundAhead();
        allowed = ahead >= 0;
        if (!allowed) {
            queue.clear();
            return;
        }
        int pairs = queue.take(ahead, 0, bytes, PAIRS_AT_ONCE);
        if (pairs > 0) {
            shared.clear().put(bytes, 0, pairs * SoundQueue.PAIR_BYTES);
            page.playSound(Uint8Array.fromJavaBuffer(shared), pairs);
        }
    }

    /** Tells whether some sound is still to be handed over or faded out. */
    boolean isSounding() {
        return queue.isFlowing();
    }
}
