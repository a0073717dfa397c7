package nibblit.pack;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import nibblit.file.Picture;
import nibblit.file.codec.PngEncoder;
import nibblit.file.colour.Bitmap;
import nibblit.host.Icons;

/** A ROM's icon in each system's format. Those of Windows and macOS are a PNG behind a header. */
public final class IconFile {
    private static final int SIDE = 256;

    private IconFile() {}

    public static byte[] png(Picture icon) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngEncoder.write(
                Bitmap.trueColour(icon.name(), SIDE, SIDE, Icons.square(icon, SIDE))
                        .indexedIfPossible(),
                png);
        return png.toByteArray();
    }

    static byte[] ico(Picture icon) throws IOException {
        byte[] png = png(icon);
        // One picture, whose sides of 0 stand for 256, in one plane of 32 bits.
        byte[] header = {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0};
        int start = header.length + 2 * Integer.BYTES;
        return ByteBuffer.allocate(start + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header)
                .putInt(png.length)
                .putInt(start)
                .put(png)
                .array();
    }

    static byte[] icns(Picture icon) throws IOException {
        byte[] png = png(icon);
        return ByteBuffer.allocate(16 + png.length)
                .put("icns".getBytes(StandardCharsets.US_ASCII))
                .putInt(16 + png.length)
                .put("ic08".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + png.length)
                .put(png)
                .array();
    }
}
