package nibblit.file.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nibblit.file.FileException;
import nibblit.file.codec.GifEncoder;
import nibblit.file.codec.PngEncoder;
import nibblit.file.codec.PngMetadata;
import nibblit.file.colour.Bitmap;

/** A comment at the head of each screenshot and recording, by which they are told from art in the same folder. */
public final class RecordingMark {
    private static final String TEXT = "Recorded by Nibblit";

    /** A GIF's comment comes after its header, its colours and its loop count. */
    private static final int HEAD_BYTES = 1024;

    private RecordingMark() {}

    /** Writes a PNG with the mark, and leaves the stream open. */
    public static void writePng(Bitmap picture, OutputStream out) throws IOException {
        PngEncoder.write(picture.indexedIfPossible(), PngMetadata.headedBy(TEXT), out);
    }

    /** Marks a GIF that has no frame yet, and returns it. */
    public static GifWriter putOn(GifWriter gif) {
        gif.beforeNextFrame = GifEncoder.comments(List.of(TEXT));
        return gif;
    }

    /** Tells whether a file has the mark. */
    public static boolean isOn(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), ISO_8859_1).contains(TEXT);
        } catch (IOException failure) {
            throw new FileException(file.toString(), failure);
        }
    }
}
