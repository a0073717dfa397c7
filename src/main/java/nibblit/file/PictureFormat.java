package nibblit.file;

import java.nio.BufferUnderflowException;
import java.util.function.Supplier;

/** Tells a picture's format from its first bytes, and reports every way of failing to read it in one line. */
final class PictureFormat {
    private PictureFormat() {}

    static Picture read(FileContent file) {
        file.requireNotEmpty();
        return guarded(file, () -> {
            if (file.has(0, "\u0089PNG")) {
                return PngReader.read(file);
            }
            if (file.has(0, "BM")) {
                return ImageIoReader.read(file, "BMP");
            }
            throw file.problem("it is not a PNG, GIF, BMP, JPEG, PCX or IFF picture");
        });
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
