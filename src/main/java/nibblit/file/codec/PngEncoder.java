package nibblit.file.codec;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import nibblit.file.colour.Bitmap;
import nibblit.file.colour.Channels;
import nibblit.file.pc.BitPlanes;

/**
 * Writes a PNG, indexed whenever the picture has at most 256 colours. ImageIO's writer is not used because it reorders
 * a palette that has a transparent entry, and turns a grey one into no palette at all.
 */
public final class PngEncoder {
    private static final byte RGB = 2;
    private static final byte INDEXED = 3;
    private static final byte RGBA = 6;
    private static final int NO_FILTER = 0;
    private static final int UP_FILTER = 2;

    private PngEncoder() {}

    /** Writes to a stream and leaves it open. */
    public static void write(Bitmap original, OutputStream out) throws IOException {
        write(original.indexedIfPossible(), new PngMetadata(), out);
    }

    /** Writes a picture indexed or in true colour, whichever it is. */
    public static void write(Bitmap picture, PngMetadata metadata, OutputStream out) throws IOException {
        boolean alpha = Arrays.stream(picture.colours).anyMatch(argb -> argb >>> 24 != 255);
        int depth = picture.isIndexed() ? Bitmap.depthFor(picture.colours.length) : 8;
        out.write(PngChunk.SIGNATURE.getBytes(StandardCharsets.ISO_8859_1));
        ByteBuffer header = ByteBuffer.allocate(13).putInt(picture.width()).putInt(picture.height());
        chunk(
                out,
                "IHDR",
                header.put((byte) depth)
                        .put(picture.isIndexed() ? INDEXED : alpha ? RGBA : RGB)
                        .array());
        chunks(out, metadata.beforePalette);
        if (picture.isIndexed()) {
            chunk(out, "PLTE", Channels.RGB.pack(picture.colours, 0, picture.colours.length));
            if (alpha) {
                chunk(out, "tRNS", Channels.ALPHA.pack(picture.colours, 0, picture.colours.length));
            }
        }
        chunks(out, metadata.beforePixels);
        try (OutputStream rows = new DeflaterOutputStream(new PixelChunks(out))) {
            if (picture.isIndexed()) {
                writeIndices(picture, depth, rows);
            } else {
                writeColours(picture, alpha ? Channels.RGBA : Channels.RGB, rows);
            }
        }
        chunks(out, metadata.afterPixels);
        out.write(PngChunk.END.toBytes());
    }

    private static void writeIndices(Bitmap picture, int depth, OutputStream rows) throws IOException {
        byte[] row = new byte[BitPlanes.runLength(picture.width(), depth)];
        BitPlanes layout = BitPlanes.interleaved(1, depth, row.length);
        for (int at = 0; at < picture.indices.length; at += picture.width()) {
            layout.pack(Arrays.copyOfRange(picture.indices, at, at + picture.width()), picture.width(), 1, row, 0);
            rows.write(NO_FILTER);
            rows.write(row);
        }
    }

    private static void writeColours(Bitmap picture, Channels channels, OutputStream rows) throws IOException {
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
        out.write(new PngChunk(type, data).toBytes());
    }

    private static void chunks(OutputStream out, List<PngChunk> chunks) throws IOException {
        for (PngChunk chunk : chunks) {
            out.write(chunk.toBytes());
        }
    }

    /** Passes compressed rows on a megabyte at a time, so that a photo's are never all in memory. */
    private static final class PixelChunks extends OutputStream {
        private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
        private final OutputStream out;

        PixelChunks(OutputStream out) {
            this.out = out;
        }

        @Override
        public void write(int value) {
            pending.write(value);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (pending.size() >= 1 << 20) {
                passOn();
            }
            pending.write(bytes, offset, length);
        }

        private void passOn() throws IOException {
            chunk(out, "IDAT", pending.toByteArray());
            pending.reset();
        }

        @Override
        public void close() throws IOException {
            passOn();
        }
    }
}
