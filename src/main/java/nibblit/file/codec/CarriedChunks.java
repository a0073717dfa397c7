package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nibblit.file.content.FileContent;

/** What a file holds besides its pixels, sorted into places in the PNG that replaces it. */
public final class CarriedChunks {
    /** Their names forbid copying them blindly, but they hold whatever happens to the pixels. */
    private static final Set<String> KNOWN =
            Set.of("gAMA", "cHRM", "sRGB", "iCCP", "cICP", "mDCV", "cLLI", "sPLT", "sCAL", "tIME");

    /** They describe the old colours, and go when new ones are asked for. */
    private static final Set<String> ABOUT_COLOURS = Set.of("PLTE", "bKGD", "hIST", "sBIT");

    public final PngMetadata metadata = new PngMetadata();

    /** What has no place in the new file. */
    public final List<String> lost = new ArrayList<>();

    /** Whether a background colour is given as red, green and blue, which an indexed PNG cannot say. */
    public boolean needsTrueColour;

    public CarriedChunks(FileContent original, boolean recoloured) {
        if (PngReader.recognises(original)) {
            sort(original, recoloured);
        } else {
            Extras.remarks(original)
                    .forEach(remark -> metadata.beforePixels.add(PngMetadata.text(remark.keyword(), remark.text())));
            lost.addAll(Extras.of(original));
        }
    }

    private void sort(FileContent png, boolean recoloured) {
        int colourType = png.bytes()[PngReader.COLOUR_TYPE_OFFSET];
        int depth = png.bytes()[PngReader.DEPTH_OFFSET];
        boolean indexed = colourType == PngReader.INDEXED;
        boolean grey = colourType == PngReader.GREY || colourType == PngReader.GREY_ALPHA;
        List<PngChunk> place = metadata.beforePalette;
        for (PngChunk chunk : PngChunk.allOf(png)) {
            boolean tiedToOldColours = ABOUT_COLOURS.contains(chunk.type) || (grey && chunk.type.equals("iCCP"));
            boolean rewritten = chunk.type.equals("IDAT") || (indexed && chunk.type.equals("PLTE"));
            if (rewritten) {
                place = chunk.type.equals("IDAT") ? metadata.afterPixels : metadata.beforePixels;
            }
            if (rewritten || saysNothingNew(chunk, indexed ? 8 : depth) || (recoloured && tiedToOldColours)) {
                continue;
            }
            if (chunk.type.equals("bKGD")) {
                metadata.beforePixels.add(background(chunk, colourType));
                needsTrueColour = !indexed && colourType != PngReader.GREY;
            } else if (tiedToOldColours ? indexed : chunk.isSafeToCopy() || KNOWN.contains(chunk.type)) {
                place.add(chunk);
            } else {
                lost.add("its " + chunk.type + " chunk");
            }
        }
        if (Extras.pngHasTail(png)) {
            lost.add(Extras.TAIL);
        }
    }

    /** Apple's iDOT only says where the old compressed rows start. */
    private static boolean saysNothingNew(PngChunk chunk, int depth) {
        return Set.of("IHDR", "tRNS", "IEND", "iDOT").contains(chunk.type)
                || (chunk.type.equals("sBIT")
                        && IntStream.range(0, chunk.length)
                                .allMatch(at -> chunk.data().get(at) == depth));
    }

    /** Greys are written as indices or, with alpha, in true colour. */
    private static PngChunk background(PngChunk chunk, int colourType) {
        if (chunk.length != 2) {
            return chunk;
        }
        char level = chunk.data().getChar();
        return new PngChunk(
                chunk.type,
                colourType == PngReader.GREY
                        ? new byte[] {(byte) level}
                        : ByteBuffer.allocate(6)
                                .putChar(level)
                                .putChar(level)
                                .putChar(level)
                                .array());
    }
}
