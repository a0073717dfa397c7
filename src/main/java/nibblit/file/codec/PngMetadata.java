package nibblit.file.codec;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The chunks of a PNG that are not its pixels, each in its place. */
public final class PngMetadata {
    final List<PngChunk> beforePalette = new ArrayList<>();
    final List<PngChunk> beforePixels = new ArrayList<>();
    final List<PngChunk> afterPixels = new ArrayList<>();

    PngMetadata() {}

    /** Returns metadata with one comment, which comes straight after the header. */
    public static PngMetadata headedBy(String comment) {
        PngMetadata metadata = new PngMetadata();
        metadata.beforePalette.add(text("Comment", comment));
        return metadata;
    }

    static PngChunk text(String keyword, String text) {
        return new PngChunk("tEXt", (keyword + "\0" + text).getBytes(StandardCharsets.ISO_8859_1));
    }
}
