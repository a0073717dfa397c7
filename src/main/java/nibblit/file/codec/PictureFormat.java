package nibblit.file.codec;

import java.util.function.Function;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import org.jspecify.annotations.Nullable;

/** Tells a picture's format from its first bytes, and reports every way of failing to read it in one line. */
public final class PictureFormat {
    private PictureFormat() {}

    public static Bitmap read(FileContent file) {
        file.requireNotEmpty();
        Function<FileContent, Bitmap> reader = readerOf(file);
        if (reader == null) {
            throw file.problem("it is not a PNG, GIF, BMP, JPEG, PCX or IFF picture");
        }
        return file.guarded(() -> reader.apply(file));
    }

    public static boolean recognises(FileContent file) {
        return readerOf(file) != null;
    }

    public static boolean needsImageIo(FileContent file) {
        return PngReader.recognises(file) || JpegReader.recognises(file) || BmpReader.recognises(file);
    }

    /** A page replaces this method with one that finds a {@link DecodedPicture}. */
    private static Bitmap readWithImageIo(FileContent file) {
        if (PngReader.recognises(file)) {
            return PngReader.read(file);
        }
        return JpegReader.recognises(file) ? JpegReader.read(file) : BmpReader.read(file);
    }

    private static @Nullable Function<FileContent, Bitmap> readerOf(FileContent file) {
        if (needsImageIo(file)) {
            return PictureFormat::readWithImageIo;
        } else if (GifReader.recognises(file)) {
            return gif -> new GifReader(gif).first();
        } else if (IffReader.recognises(file)) {
            return IffReader::read;
        }
        return PcxReader.recognises(file) ? PcxReader::read : null;
    }
}
