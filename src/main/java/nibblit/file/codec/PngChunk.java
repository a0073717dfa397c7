package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import nibblit.file.content.FileContent;

/** A chunk of a PNG, whose data is {@code length} bytes of an array from {@code start} on. */
final class PngChunk {
    static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";
    static final PngChunk END = new PngChunk("IEND", new byte[0]);

    final String type;
    final int length;
    private final int start;
    private final byte[] bytes;

    private PngChunk(String type, byte[] bytes, int start, int length) {
        this.type = type;
        this.bytes = bytes;
        this.start = start;
        this.length = length;
    }

    PngChunk(String type, byte[] data) {
        this(type, data, 0, data.length);
    }

    /** Returns the chunks up to IEND or the file's end. Of one that is cut off, only pixel data is of any use. */
    static List<PngChunk> allOf(FileContent file) {
        ByteBuffer in = file.buffer(ByteOrder.BIG_ENDIAN);
        List<PngChunk> chunks = new ArrayList<>();
        for (int start = SIGNATURE.length() + 8; start <= in.limit(); ) {
            String type = new String(file.bytes(), start - 4, 4, StandardCharsets.ISO_8859_1);
            long promised = Integer.toUnsignedLong(in.getInt(start - 8));
            int length = (int) Math.min(promised, in.limit() - start);
            if (length == promised || type.equals("IDAT")) {
                chunks.add(new PngChunk(type, file.bytes(), start, length));
            }
            if (type.equals("IEND")) {
                break;
            }
            start += length + 12;
        }
        return chunks;
    }

    /** Tells whether a viewer must understand this chunk to show the picture. */
    boolean isCritical() {
        return Character.isUpperCase(type.charAt(0));
    }

    /** Tells whether the chunk says of itself that it holds whatever happens to the pixels. */
    boolean isSafeToCopy() {
        return type.matches("[a-z][a-zA-Z]{2}[a-z]");
    }

    /** Tells whether a checksum follows the data and does not fit it. */
    boolean isDamaged() {
        return end() <= bytes.length && ByteBuffer.wrap(bytes).getInt(start + length) != checksum();
    }

    /** Returns where the chunk ends, after its checksum. */
    int end() {
        return start + length + 4;
    }

    ByteBuffer data() {
        return ByteBuffer.wrap(bytes, start, length).slice();
    }

    byte[] toBytes() {
        return ByteBuffer.allocate(length + 12)
                .putInt(length)
                .put(typeBytes())
                .put(data())
                .putInt(checksum())
                .array();
    }

    private byte[] typeBytes() {
        return type.getBytes(StandardCharsets.ISO_8859_1);
    }

    private int checksum() {
        CRC32 checksum = new CRC32();
        checksum.update(typeBytes());
        checksum.update(bytes, start, length);
        return (int) checksum.getValue();
    }
}
