package nibblit.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import nibblit.file.codec.PngEncoder;
import nibblit.file.store.AtomicFile;

/** Writes a PNG, indexed whenever the picture has at most 256 colours. A palette keeps its order. */
public final class PngWriter {
    private PngWriter() {}

    /** Writes a file whole or not at all, replacing any that is there. */
    public static void write(Picture picture, Path file) {
        AtomicFile.write(file, out -> write(picture, out));
    }

    /** Writes to a stream and leaves it open. */
    public static void write(Picture picture, OutputStream out) throws IOException {
        PngEncoder.write(picture.bitmap, out);
    }
}
