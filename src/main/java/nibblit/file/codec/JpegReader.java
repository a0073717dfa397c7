package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import java.util.stream.IntStream;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.imageio.ImageIoDecoder;

/** Reads a JPEG through ImageIO, and turns it the way that the camera was held. */
final class JpegReader {
    private static final int START_OF_SCAN = 0xffda;
    private static final int JFIF = 0xe0;
    private static final int LAST_APPLICATION = 0xef;
    private static final int COMMENT = 0xfe;
    private static final int ORIENTATION_TAG = 0x112;
    private static final int UPRIGHT = 1;

    private JpegReader() {}

    static boolean recognises(FileContent file) {
        return file.has(0, "\u00ff\u00d8\u00ff");
    }

    /** Tells whether there is a comment, or an application's segment other than JFIF's own. */
    static boolean hasMetadata(FileContent file) {
        return segments(file)
                .map(at -> file.bytes()[at + 1] & 255)
                .anyMatch(marker -> marker == COMMENT || (marker > JFIF && marker <= LAST_APPLICATION));
    }

    /** Returns where each segment before the pixels starts. */
    private static IntStream segments(FileContent file) {
        ByteBuffer in = file.buffer(ByteOrder.BIG_ENDIAN);
        return IntStream.iterate(
                2, at -> at <= in.limit() - 4 && in.getChar(at) != START_OF_SCAN, at -> at + 2 + in.getChar(at + 2));
    }

    static Bitmap read(FileContent file) {
        Bitmap stored = ImageIoDecoder.read(file, file.bytes(), "JPEG").markedLossy();
        int orientation = orientation(file);
        if (orientation <= UPRIGHT || orientation > 8) {
            return stored;
        }
        boolean turned = orientation > 4;
        boolean backwards = Set.of(2, 3, 7, 8).contains(orientation);
        boolean upwards = Set.of(3, 4, 6, 7).contains(orientation);
        int width = stored.width();
        int height = stored.height();
        return stored.rearranged(turned ? height : width, turned ? width : height, (x, y) -> {
            int column = turned ? y : x;
            int row = turned ? x : y;
            return (upwards ? height - 1 - row : row) * width + (backwards ? width - 1 - column : column);
        });
    }

    private static int orientation(FileContent file) {
        ByteBuffer in = file.buffer(ByteOrder.BIG_ENDIAN);
        try {
            return segments(file)
                    .filter(at -> file.has(at + 4, "Exif\0\0"))
                    .map(at -> orientationIn(ByteBuffer.wrap(file.bytes(), at + 10, in.getChar(at + 2) - 8)
                            .slice()))
                    .findFirst()
                    .orElse(UPRIGHT);
        } catch (IndexOutOfBoundsException damaged) {
            // The pixels were read, and viewers show them as stored.
            return UPRIGHT;
        }
    }

    private static int orientationIn(ByteBuffer tiff) {
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        return IntStream.range(0, tiff.getChar(directory))
                .map(entry -> directory + 2 + 12 * entry)
                .filter(at -> tiff.getChar(at) == ORIENTATION_TAG)
                .map(at -> tiff.getChar(at + 8))
                .findFirst()
                .orElse(UPRIGHT);
    }
}
