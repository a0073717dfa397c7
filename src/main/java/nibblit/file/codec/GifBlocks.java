package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import nibblit.file.colour.Channels;
import nibblit.file.content.FileContent;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Walks the blocks of a GIF without decompressing any. As in a browser, the file need not end properly; but once a
 * frame has been announced, its data must be there.
 */
final class GifBlocks {
    static final int HAS_TABLE = 0x80;
    static final int GRAPHIC_CONTROL = 0xf9;

    private static final int HEADER_BYTES = 13;

    sealed interface Block {
        int end();
    }

    /** Its data is in pieces, each after its length, and {@code end} is before the 0 that closes them. */
    record Extension(int label, int dataStart, int end) implements Block {}

    /** Its data is a code size, and then pieces as in an {@link Extension}. */
    record Image(Rect area, int flags, int tableStart, int dataStart, int end) implements Block {}

    final int width;
    final int height;

    private final FileContent file;
    private final ByteBuffer in;
    private final int[] globalTable;
    private boolean frameIsDue = true;

    GifBlocks(FileContent file) {
        this.file = file;
        in = file.buffer(ByteOrder.LITTLE_ENDIAN);
        if (in.limit() < HEADER_BYTES) {
            throw file.cutOff();
        }
        width = in.getChar(6);
        height = in.getChar(8);
        globalTable = Channels.RGB.read(in.position(HEADER_BYTES), tableSize(in.get(10)));
    }

    /** Returns how often a GIF plays after the first time, or {@link GifEncoder#FOREVER}. */
    static int repeats(FileContent file) {
        GifBlocks blocks = new GifBlocks(file);
        for (Block block; (block = blocks.next()) != null; ) {
            if (block instanceof Extension extension && blocks.isLoop(extension)) {
                int count = blocks.in.getChar(extension.dataStart + GifEncoder.LOOP_BLOCK.length());
                return count == 0 ? GifEncoder.FOREVER : count;
            }
        }
        return 0;
    }

    boolean isLoop(Extension extension) {
        return file.has(extension.dataStart, GifEncoder.LOOP_BLOCK);
    }

    /** Returns the next block, or null after the last. */
    @Nullable
    Block next() {
        while (frameIsDue || in.hasRemaining()) {
            int kind = in.get();
            if (kind == ',') {
                return image();
            } else if (kind == '!') {
                return extension();
            } else if (kind == ';') {
                return null;
            } else if (kind != 0) {
                requirePadding(in.position() - 1);
            }
        }
        return null;
    }

    /** Stray bytes in place of the trailer do no harm, unless a frame may lie behind them. */
    private void requirePadding(int start) {
        while (frameIsDue || in.hasRemaining()) {
            if (frameIsDue || in.get() == ',') {
                throw file.problem("the GIF is damaged at byte " + start);
            }
        }
    }

    private @Nullable Block extension() {
        int label = in.get() & 255;
        int start = in.position();
        int end = skipPieces();
        frameIsDue |= label == GRAPHIC_CONTROL;
        return end < in.limit() ? new Extension(label, start, end) : next();
    }

    private Image image() {
        Rect area = new Rect(in.getChar(), in.getChar(), in.getChar(), in.getChar());
        int flags = in.get();
        int tableStart = in.position();
        int dataStart = tableStart + 3 * tableSize(flags);
        if (dataStart + 1 >= in.limit()) {
            throw file.cutOff();
        }
        in.position(dataStart + 1);
        int end = skipPieces();
        if (end > in.limit()) {
            throw file.cutOff();
        }
        frameIsDue = false;
        return new Image(area, flags, tableStart, dataStart, end);
    }

    /** Returns where the last piece ends, which in a cut-off file may be past the file's end. */
    private int skipPieces() {
        int end = in.position();
        while (end < in.limit() && in.get(end) != 0) {
            end += 1 + (in.get(end) & 255);
        }
        in.position(Math.min(end + 1, in.limit()));
        return end;
    }

    private static int tableSize(int flags) {
        return (flags & HAS_TABLE) == 0 ? 0 : 2 << (flags & 7);
    }

    int[] tableOf(Image image) {
        int size = tableSize(image.flags);
        return size == 0 ? globalTable : Channels.RGB.read(in.duplicate().position(image.tableStart), size);
    }
}
