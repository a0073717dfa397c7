package nibblit.file.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nibblit.file.content.FileContent;

/** Names what a picture's file holds beyond one frame of pixels and its palette. A stated resolution does not count. */
public final class Extras {
    static final String TAIL = "the data after its end";

    /** IFF's chunks of text, with PNG's keywords for them. */
    private static final Map<String, String> IFF_REMARKS =
            Map.of("NAME", "Title", "AUTH", "Author", "(c) ", "Copyright", "ANNO", "Comment");

    public record Remark(String keyword, String text) {}

    private Extras() {}

    /** Returns an IFF file's remarks. PNG and GIF can both hold them, so {@link #of} leaves them out. */
    public static List<Remark> remarks(FileContent file) {
        List<Remark> remarks = new ArrayList<>();
        if (IffReader.recognises(file)) {
            for (Map.Entry<String, ByteBuffer> chunk : IffReader.chunksOf(file)) {
                String keyword = IFF_REMARKS.get(chunk.getKey());
                if (keyword != null) {
                    remarks.add(new Remark(
                            keyword,
                            ISO_8859_1.decode(chunk.getValue()).toString().replace("\0", "")));
                }
            }
        }
        return remarks;
    }

    public static List<String> of(FileContent file) {
        if (PngReader.recognises(file)) {
            return ofPng(file);
        } else if (GifReader.recognises(file)) {
            return new GifRewriter(file).extras();
        } else if (JpegReader.recognises(file)) {
            return JpegReader.hasMetadata(file) ? List.of("its Exif data, colour profile or comments") : List.of();
        } else if (IffReader.recognises(file)) {
            return chunks(
                    IffReader.chunksOf(file).stream()
                            .map(Map.Entry::getKey)
                            .filter(name -> !IFF_REMARKS.containsKey(name))
                            .toList(),
                    Set.of("BMHD", "CMAP", "CAMG", "BODY", "DPI "));
        }
        return BmpReader.recognises(file) && BmpReader.hasProfile(file) ? List.of("its colour profile") : List.of();
    }

    /** Tells whether a channel has more than the 8 bits that are read of it. */
    public static boolean hasDeepSamples(FileContent file) {
        return PngReader.recognises(file)
                ? file.bytes()[PngReader.DEPTH_OFFSET] > 8
                : BmpReader.recognises(file) && BmpReader.hasDeepSamples(file);
    }

    private static List<String> ofPng(FileContent file) {
        List<String> extras = new ArrayList<>(chunks(
                PngChunk.allOf(file).stream().map(chunk -> chunk.type).toList(),
                Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND", "pHYs")));
        if (pngHasTail(file)) {
            extras.add(TAIL);
        }
        return extras;
    }

    static boolean pngHasTail(FileContent file) {
        List<PngChunk> chunks = PngChunk.allOf(file);
        PngChunk last = chunks.get(chunks.size() - 1);
        int cutOffEndBytes = last.type.equals("IEND") ? 0 : 8;
        return file.bytes().length - last.end() > cutOffEndBytes;
    }

    private static List<String> chunks(List<String> names, Set<String> ofPixels) {
        return names.stream()
                .filter(name -> !ofPixels.contains(name))
                .distinct()
                .map(name -> "its " + name + " chunk")
                .toList();
    }
}
