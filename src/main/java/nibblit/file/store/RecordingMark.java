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

/** A comment in each screenshot and recording, by which they are told from art in the same folder. */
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

    /** Returns the chunk that ends a recorded WAV: a list of 32 bytes, with a comment of 20. */
    static byte[] wavChunk() {
        return ("LIST\40\0\0\0INFOICMT\24\0\0\0" + TEXT + "\0").getBytes(ISO_8859_1);
    }

    /** Tells whether a file has the mark. */
    public static boolean isOn(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
            if (head.startsWith("RIFF")) {
                in.skipNBytes(Math.max(0, Files.size(file) - head.length() - HEAD_BYTES));
                return (head + new String(in.readAllBytes(), ISO_8859_1)).endsWith(TEXT + "\0");
            }
            return head.contains(TEXT);
        } catch (IOException failure) {
            throw new FileException(file.toString(), failure);
        }
    }
}
