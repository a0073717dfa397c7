package nibblit.web;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.teavm.jso.typedarrays.Uint8Array;

/** What was packed into the page beside the program, and the keys that it goes by. */
public final class Packed {
    private static final int BYTES_AT_ONCE = 1 << 16;

    private Packed() {}

    public static String keyOfFile(String name) {
        return "file/" + name;
    }

    public static String keyOfResource(String name) {
        return "resource/" + name;
    }

    /** A decoded picture goes by its file's content, since a ROM may read those bytes under any name. */
    public static String keyOfPicture(byte[] file) {
        long hash = 0xcbf29ce484222325L;
        for (byte next : file) {
            hash = (hash ^ (next & 255)) * 0x100000001b3L;
        }
        return "picture/" + file.length + "/" + hash;
    }

    public static Optional<byte[]> read(String key) {
        Page page = Page.current();
        int length = page.packedLength(key);
        if (length < 0) {
            return Optional.empty();
        }
        byte[] bytes = new byte[length];
        for (int at = 0; at < length; at += BYTES_AT_ONCE) {
            int part = Math.min(BYTES_AT_ONCE, length - at);
            page.copyPacked(key, at, part, Uint8Array.fromJavaBuffer(Hatch.BUFFER));
            Hatch.BUFFER.clear().get(bytes, at, part);
        }
        return Optional.of(bytes);
    }

    private static final class Hatch {
        static final ByteBuffer BUFFER = ByteBuffer.allocateDirect(BYTES_AT_ONCE);
    }
}
