package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.imageio.ImageIoDecoder;

/**
 * Reads a PNG through ImageIO, and does what that leaves out: checksums, the palette's true size and grey keys. As in a
 * browser, whatever follows the last pixel may be missing.
 */
public final class PngReader {
    static final int DEPTH_OFFSET = 24;
    static final int COLOUR_TYPE_OFFSET = 25;
    static final int GREY = 0;
    static final int INDEXED = 3;
    static final int GREY_ALPHA = 4;

    private static final Set<String> PIXEL_CHUNKS = Set.of("IHDR", "PLTE", "tRNS", "IDAT");
    private static final int HEADER_END = 33;

    private PngReader() {}

    public static boolean recognises(FileContent file) {
        return file.has(0, "\u0089PNG");
    }

    static Bitmap read(FileContent file) {
        if (file.bytes().length < HEADER_END) {
            throw file.cutOff();
        }
        ByteBuffer in = file.buffer(ByteOrder.BIG_ENDIAN);
        Bitmap.checkSize(file.name(), Integer.toUnsignedLong(in.getInt(16)), Integer.toUnsignedLong(in.getInt(20)));
        boolean indexed = in.get(COLOUR_TYPE_OFFSET) == INDEXED;
        boolean grey = in.get(COLOUR_TYPE_OFFSET) == GREY && in.get(DEPTH_OFFSET) <= 8;
        int tableSize = 256;
        int greyKey = -1;
        List<PngChunk> needed = new ArrayList<>();
        for (PngChunk chunk : PngChunk.allOf(file)) {
            boolean essential = chunk.isCritical() ? !chunk.type.equals("IEND") : indexed && chunk.type.equals("tRNS");
            if (essential && chunk.isDamaged()) {
                throw file.problem("the PNG is damaged (wrong checksum at byte " + (chunk.end() - 4) + ")");
            } else if (chunk.type.equals("tRNS") && grey) {
                greyKey = chunk.data().getChar();
            } else if (PIXEL_CHUNKS.contains(chunk.type)) {
                needed.add(chunk);
                tableSize = indexed && chunk.type.equals("PLTE") ? chunk.length / 3 : tableSize;
            }
        }
        if (needed.stream().noneMatch(chunk -> chunk.type.equals("IDAT"))) {
            throw file.cutOff();
        }
        needed.add(PngChunk.END);
        // In true colour ImageIO stops at the last pixel by itself, which spares a photo the copy.
        Bitmap picture = ImageIoDecoder.read(file, indexed || grey ? only(needed, file) : file.bytes(), "PNG");
        if (!picture.isIndexed()) {
            return picture;
        }
        int[] table = Arrays.copyOf(picture.colours, Math.min(tableSize, picture.colours.length));
        if (greyKey >= 0 && greyKey < table.length) {
            table[greyKey] &= 0xffffff;
        }
        return Bitmap.indexed(file.name(), picture.width(), picture.height(), table, picture.indices);
    }

    private static byte[] only(List<PngChunk> chunks, FileContent file) {
        ByteBuffer png = ByteBuffer.allocate(PngChunk.SIGNATURE.length()
                + chunks.stream().mapToInt(chunk -> chunk.length + 12).sum());
        png.put(file.bytes(), 0, PngChunk.SIGNATURE.length());
        chunks.forEach(chunk -> png.put(chunk.toBytes()));
        return png.array();
    }
}
