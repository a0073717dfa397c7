package nibblit.file;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Reads a PNG through ImageIO, and does what that leaves out: checksums, the palette's true size and grey keys. */
final class PngReader {
    private static final int SIGNATURE_BYTES = 8;
    private static final int HEADER_END = 33;
    private static final int GREY = 0;
    private static final int INDEXED = 3;

    private PngReader() {}

    static Picture read(FileContent file) {
        if (file.bytes.length < HEADER_END) {
            throw file.cutOff();
        }
        ByteBuffer in = file.buffer(ByteOrder.BIG_ENDIAN);
        Picture.checkSize(file.name(), Integer.toUnsignedLong(in.getInt(16)), Integer.toUnsignedLong(in.getInt(20)));
        int depth = in.get(24);
        int colourType = in.get(25);
        int paletteSize = 0;
        int greyKey = -1;
        FileContent decodable = file;
        for (int at = SIGNATURE_BYTES; !file.has(at + 4, "IEND") || at + 12 > in.limit(); ) {
            int length = in.position(at).getInt();
            if (length < 0 || length > in.remaining() - 8) {
                throw file.cutOff();
            }
            int next = at + 12 + length;
            CRC32 checksum = new CRC32();
            checksum.update(file.bytes, at + 4, length + 4);
            boolean essential = Character.isUpperCase(in.get(at + 4));
            if (essential && (int) checksum.getValue() != in.getInt(next - 4)) {
                throw file.problem("the PNG is damaged (wrong checksum at byte " + (next - 4) + ")");
            }
            if (file.has(at + 4, "PLTE")) {
                paletteSize = length / 3;
            } else if (file.has(at + 4, "tRNS") && colourType == GREY && depth <= 8) {
                greyKey = in.getChar(at + 8);
                decodable = without(file, at, next);
            }
            at = next;
        }
        Picture picture = ImageIoReader.read(decodable, "PNG");
        if (!picture.isIndexed()) {
            return picture;
        }
        int[] table = Arrays.copyOf(
                picture.colours, Math.min(colourType == INDEXED ? paletteSize : 256, picture.colours.length));
        if (greyKey >= 0 && greyKey < table.length) {
            table[greyKey] &= 0xffffff;
        }
        return Picture.indexed(file.name(), picture.width(), picture.height(), table, picture.indices);
    }

    private static FileContent without(FileContent file, int from, int to) {
        ByteArrayOutputStream rest = new ByteArrayOutputStream(file.bytes.length);
        rest.write(file.bytes, 0, from);
        rest.write(file.bytes, to, file.bytes.length - to);
        return new FileContent(file.name(), rest.toByteArray());
    }
}
