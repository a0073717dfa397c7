package nibblit.file.codec;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import org.jspecify.annotations.Nullable;

/**
 * Writes a GIF again with other pixels. Unlike a recording it keeps every frame and each delay as it is stored,
 * and copies comments, the loop count and other programs' blocks.
 */
public final class GifRewriter {
    private static final int PLAIN_TEXT = 1;
    private static final int BACKGROUND_OFFSET = 11;
    private static final int ASPECT_OFFSET = 12;

    /** What cannot be written again. */
    public final List<String> lost = new ArrayList<>();

    private final FileContent file;

    /** The extensions before each frame, and last those before the trailer. */
    private final List<byte[]> extensions = new ArrayList<>();

    private boolean annotated;

    public GifRewriter(FileContent file) {
        this.file = file;
        GifBlocks blocks = new GifBlocks(file);
        ByteArrayOutputStream pending = new ByteArrayOutputStream();
        int end = 0;
        for (GifBlocks.Block block; (block = blocks.next()) != null; end = block.end()) {
            if (!(block instanceof GifBlocks.Extension extension)) {
                extensions.add(pending.toByteArray());
                pending.reset();
            } else if (extension.label() == PLAIN_TEXT) {
                lost.add("the text that it draws");
            } else if (extension.label() != GifBlocks.GRAPHIC_CONTROL) {
                pending.write(file.bytes(), extension.dataStart() - 2, extension.end() - extension.dataStart() + 3);
                annotated |= !blocks.isLoop(extension);
            }
        }
        extensions.add(pending.toByteArray());
        if (IntStream.range(end, file.bytes().length)
                .anyMatch(at -> file.bytes()[at] != 0 && file.bytes()[at] != ';')) {
            lost.add(Extras.TAIL);
        }
    }

    /** Names what no other format would keep. */
    List<String> extras() {
        List<String> extras = new ArrayList<>(lost);
        if (annotated) {
            extras.add("its comments or other metadata");
        }
        return extras;
    }

    /** Tells whether the frames' palettes and indices would come through, which new colours make needless. */
    public boolean keepsIndices() {
        GifReader gif = new GifReader(file);
        Bitmap before = gif.first();
        for (Bitmap frame; (frame = gif.next()) != null; before = frame) {
            if (gif.hasSeveralTables() || swapsTwins(before, frame)) {
                return false;
            }
        }
        return true;
    }

    /** The encoder skips a pixel whose colour stays, even if its index does not. */
    private static boolean swapsTwins(Bitmap before, Bitmap after) {
        return IntStream.range(0, Math.min(before.indices.length, after.indices.length))
                .anyMatch(at -> before.indices[at] != after.indices[at]
                        && before.argbAt(at) == after.argbAt(at)
                        && Bitmap.isOpaque(after.argbAt(at)));
    }

    public void write(UnaryOperator<Bitmap> change, int scale, boolean recoloured, OutputStream out)
            throws IOException {
        GifEncoder encoder = new GifEncoder(out, scale);
        encoder.setRepeats(0);
        encoder.background = recoloured ? 0 : file.bytes()[BACKGROUND_OFFSET];
        encoder.aspect = file.bytes()[ASPECT_OFFSET];
        GifReader gif = new GifReader(file);
        @Nullable Bitmap frame = change.apply(gif.first());
        for (int number = 0; frame != null; number++) {
            int centis = gif.storedCentis();
            Bitmap next = gif.next();
            next = next == null ? null : change.apply(next);
            encoder.write(frame, centis, next, extensions.get(number));
            frame = next;
        }
        out.write(extensions.get(extensions.size() - 1));
        encoder.end();
    }
}
