package nibblit.file;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a PNG, indexed whenever the picture has at most 256 colours. ImageIO's writer is not used because it reorders
 * a palette that has a transparent entry, and turns a grey one into no palette at all.
 */
public final class PngWriter {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    private static final byte RGB = 2;
    private static final byte INDEXED = 3;
    private static final byte RGBA = 6;
    private static final int NO_FILTER = 0;
    private static final int UP_FILTER = 2;

    private PngWriter() {}

    /** Writes a file whole or not at all, replacing any that is there. */
    public static void write(Picture picture, Path file) {
        AtomicFile.write(file, out -> write(picture, out));
    }

    /** Writes to a stream and leaves it open. */
    public static void write(Picture original, OutputStream out) throws IOException {
        Picture picture = original.indexedIfPossible();
        boolean alpha = Arrays.stream(picture.colours).anyMatch(argb -> argb >>> 24 != 255);
        int depth = picture.isIndexed() ? Picture.depthFor(picture.colours.length) : 8;
        out.write(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(picture.width()).putInt(picture.height());
        chunk(
                out,
                "IHDR",
                header.put((byte) depth)
                        .put(picture.isIndexed() ? INDEXED : alpha ? RGBA : RGB)
                        .array());
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream rows = new DeflaterOutputStream(compressed)) {
            if (picture.isIndexed()) {
                chunk(out, "PLTE", Channels.RGB.pack(picture.colours, 0, picture.colours.length));
                if (alpha) {
                    chunk(out, "tRNS", Channels.ALPHA.pack(picture.colours, 0, picture.colours.length));
                }
                writeIndices(picture, depth, rows);
            } else {
                writeColours(picture, alpha ? Channels.RGBA : Channels.RGB, rows);
            }
        }
        chunk(out, "IDAT", compressed.toByteArray());
        chunk(out, "IEND", new byte[0]);
    }

    private static void writeIndices(Picture picture, int depth, OutputStream rows) throws IOException {
        byte[] row = new byte[BitPlanes.runLength(picture.width(), depth)];
        BitPlanes layout = BitPlanes.interleaved(1, depth, row.length);
        for (int at = 0; at < picture.indices.length; at += picture.width()) {
            layout.pack(Arrays.copyOfRange(picture.indices, at, at + picture.width()), picture.width(), 1, row, 0);
            rows.write(NO_FILTER);
            rows.write(row);
        }
    }

    private static void writeColours(Picture picture, Channels channels, OutputStream rows) throws IOException {
        byte[] above = new byte[picture.width() * channels.count()];
        for (int y = 0; y < picture.height(); y++) {
            byte[] row = channels.pack(picture.colours, y * picture.width(), picture.width());
            for (int at = 0; at < row.length; at++) {
                above[at] = (byte) (row[at] - above[at]);
            }
            rows.write(UP_FILTER);
            rows.write(above);
            above = row;
        }
    }

    private static void chunk(OutputStream out, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 checksum = new CRC32();
        checksum.update(name);
        checksum.update(data);
        out.write(ByteBuffer.allocate(8).putInt(data.length).put(name).array());
        out.write(data);
        out.write(ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());
    }
}
