package nibblit.file;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
        if (file.has(0, "\u0089PNG")) {
            return PngReader::read;
        } else if (GifReader.recognises(file)) {
            return gif -> new GifReader(gif).first();
        } else if (file.has(0, "\u00ff\u00d8\u00ff")) {
            return JpegReader::read;
        } else if (file.has(0, "FORM")) {
            return IffReader::read;
        } else if (file.has(0, "BM")) {
            return PictureFormat::readBmp;
        }
        return PcxReader.recognises(file) ? PcxReader::read : null;
    }

    /** ImageIO reports both a huge BMP and a cut-off one as a bad header. */
    private static Picture readBmp(FileContent file) {
        ByteBuffer header = file.buffer(ByteOrder.LITTLE_ENDIAN);
        if (header.limit() >= 34 && header.getInt(14) >= 40) {
            long width = header.getInt(18);
            long height = Math.abs((long) header.getInt(22));
            Picture.checkSize(file.name(), width, height);
            boolean uncompressed = header.getInt(30) == 0;
            if (uncompressed && width * header.getChar(28) / 8 * height > header.limit()) {
                throw file.cutOff();
            }
        }
        return ImageIoReader.read(file, "BMP");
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
