package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.imageio.ImageIoDecoder;

/** Reads a BMP through ImageIO, which reports both a huge file and a cut-off one as a bad header. */
final class BmpReader {
    private static final int FILE_SIZE_OFFSET = 2;
    private static final int HEADER_SIZE_OFFSET = 14;
    private static final int COMPRESSION_OFFSET = 30;
    private static final int MASKS_OFFSET = 54;
    private static final int COLOUR_SPACE_OFFSET = 70;
    private static final int V5_HEADER_SIZE = 124;
    private static final int BI_RGB = 0;
    private static final int BI_BITFIELDS = 3;

    private BmpReader() {}

    static boolean recognises(FileContent file) {
        return file.has(0, "BM");
    }

    static boolean hasProfile(FileContent file) {
        return file.buffer(ByteOrder.LITTLE_ENDIAN).getInt(HEADER_SIZE_OFFSET) == V5_HEADER_SIZE
                && (file.has(COLOUR_SPACE_OFFSET, "DEBM") || file.has(COLOUR_SPACE_OFFSET, "KNIL"));
    }

    static boolean hasDeepSamples(FileContent file) {
        ByteBuffer header = file.buffer(ByteOrder.LITTLE_ENDIAN);
        return header.getInt(HEADER_SIZE_OFFSET) >= 40
                && header.getInt(COMPRESSION_OFFSET) == BI_BITFIELDS
                && IntStream.range(0, 3).anyMatch(mask -> Integer.bitCount(header.getInt(MASKS_OFFSET + 4 * mask)) > 8);
    }

    static Bitmap read(FileContent file) {
        ByteBuffer header = file.buffer(ByteOrder.LITTLE_ENDIAN);
        boolean plain = false;
        if (header.limit() >= 34 && header.getInt(HEADER_SIZE_OFFSET) >= 40) {
            long width = header.getInt(18);
            long height = Math.abs((long) header.getInt(22));
            Bitmap.checkSize(file.name(), width, height);
            plain = header.getInt(COMPRESSION_OFFSET) == BI_RGB;
            if (plain && width * header.getChar(28) / 8 * height > header.limit()) {
                throw file.cutOff();
            }
        }
        byte[] bytes = file.bytes();
        if (plain && header.getInt(FILE_SIZE_OFFSET) < bytes.length) {
            // Many programs leave the file's size 0, and only ImageIO minds.
            bytes = bytes.clone();
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(FILE_SIZE_OFFSET, bytes.length);
        }
        Bitmap picture = ImageIoDecoder.read(file, bytes, "BMP");
        // BI_RGB calls a pixel's fourth byte unused, yet some programs put alpha there.
        return plain ? picture.opaqueIfAlphaIsUnused() : picture;
    }
}
