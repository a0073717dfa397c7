package nibblit.file;

import java.nio.BufferUnderflowException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells a picture's format from its first bytes, and reports every way of failing to read it in one line. */
final class PictureFormat {
    private PictureFormat() {}

    static Picture read(FileContent file) {
        file.requireNotEmpty();
        Function<FileContent, Picture> reader = readerOf(file);
        if (reader == null) {
            throw file.problem("it is not a PNG, GIF, BMP, JPEG, PCX or IFF picture");
        }
        return guarded(file, () -> reader.apply(file));
    }

    static @Nullable Function<FileContent, Picture> readerOf(FileContent file) {
        if (PngReader.recognises(file)) {
            return PngReader::read;
        } else if (GifReader.recognises(file)) {
            return gif -> new GifReader(gif).first();
        } else if (JpegReader.recognises(file)) {
            return JpegReader::read;
        } else if (IffReader.recognises(file)) {
            return IffReader::read;
        } else if (BmpReader.recognises(file)) {
            return BmpReader::read;
        }
        return PcxReader.recognises(file) ? PcxReader::read : null;
    }

    static <T> T guarded(FileContent file, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BufferUnderflowException end) {
            throw file.cutOff();
        } catch (OutOfMemoryError full) {
            throw new FileException(file.name(), "there is not enough memory for it; give Java more with -Xmx", full);
        }
    }
}
