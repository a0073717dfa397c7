package nibblit.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import nibblit.file.Bsave;
import nibblit.file.codec.CarriedChunks;
import nibblit.file.codec.Extras;
import nibblit.file.codec.GifEncoder;
import nibblit.file.codec.GifReader;
import nibblit.file.codec.GifRewriter;
import nibblit.file.codec.PngEncoder;
import nibblit.file.codec.PngReader;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.store.AtomicFile;
import nibblit.raster.Mode;

/**
 * Writes a picture over the file that it came from. What the new file can hold of the old one is carried over. If
 * anything else would be lost, a {@code FileException} names it and the file stays as it was.
 */
final class InPlace {
    private static final int STILL_CENTIS = 10;

    private final FileContent original;
    private final Path file;
    private final Bitmap first;
    private final boolean recoloured;

    /**
     * Prepares to replace {@code file}, whose content is {@code original}.
     *
     * @param first its first frame, unchanged
     * @param recoloured whether other colours were asked for, so that the old colours and indices may go
     */
    InPlace(FileContent original, Path file, Bitmap first, boolean recoloured) {
        this.original = original;
        this.file = file;
        this.first = first;
        this.recoloured = recoloured;
    }

    /** Tells whether a file's content is already what a name that ends in {@code png} or {@code gif} promises. */
    static boolean isAlready(FileContent file, String extension) {
        return extension.equals("png")
                ? PngReader.recognises(file)
                : extension.equals("gif") && GifReader.recognises(file);
    }

    /** Refuses a BSAVE file that holds more than its picture in a mode, such as a second one. */
    void requireOnlyItsPicture(Mode mode) {
        Bsave old = bsave();
        Bsave again = Bsave.of(original.name(), old.picture(mode), mode);
        int length = Math.max(old.data().length, again.data().length);
        refuseIf(
                (old.isScreen() ? old.segment() != again.segment() || old.offset() != 0 : again.isScreen())
                        || !Arrays.equals(Arrays.copyOf(old.data(), length), Arrays.copyOf(again.data(), length)),
                "its layout or the bytes that are not its picture");
    }

    /** Writes a PNG. One that replaces a PNG keeps its text, resolution, colour profile and other chunks. */
    void writePng(Bitmap picture) {
        CarriedChunks carried = new CarriedChunks(original, recoloured);
        requireSamplesFit(!recoloured);
        refuse(carried.lost);
        // Indexing makes all wholly transparent pixels one.
        boolean asItIs =
                !recoloured && (carried.needsTrueColour || first.anyPixel(argb -> argb != 0 && argb >>> 24 == 0));
        AtomicFile.write(
                file, out -> PngEncoder.write(asItIs ? picture : picture.indexedIfPossible(), carried.metadata, out));
    }

    /** Writes a GIF of every frame after a change. One that replaces a GIF keeps its delays and comments. */
    void writeGif(UnaryOperator<Bitmap> change, int scale) {
        Bitmap.checkSize(
                original.name() + " at scale " + scale, (long) first.width() * scale, (long) first.height() * scale);
        requireSamplesFit(false);
        refuseIf(!recoloured && hasUnlikeTransparentPixels(), "the colours of its transparent pixels");
        UnaryOperator<Bitmap> exactly = frame -> {
            Bitmap changed = change.apply(frame).indexedIfPossible();
            refuseIf(!changed.isIndexed(), "colours, as a GIF holds only 256");
            return changed;
        };
        AtomicFile.write(file, out -> writeGif(exactly, scale, out));
    }

    private void writeGif(UnaryOperator<Bitmap> change, int scale, OutputStream out) throws IOException {
        if (GifReader.recognises(original)) {
            GifRewriter gif = new GifRewriter(original);
            refuse(gif.lost);
            refuseIf(!recoloured && !gif.keepsIndices(), "its frames' own palettes or indices");
            gif.write(change, scale, recoloured, out);
        } else {
            Bitmap picture = change.apply(first);
            refuse(Extras.of(original));
            GifEncoder encoder = new GifEncoder(out, scale);
            encoder.write(
                    picture,
                    STILL_CENTIS,
                    null,
                    GifEncoder.comments(Extras.remarks(original).stream()
                            .map(Extras.Remark::text)
                            .toList()));
            encoder.end();
        }
    }

    /** Writes a BSAVE file that was made of {@code wanted} and shows {@code stored}. An array keeps its address. */
    void writeBsave(Bsave bsave, Bitmap wanted, Bitmap stored) {
        requireSamplesFit(false);
        refuseIf(first.hasTransparency(), "its transparency");
        refuseIf(!recoloured && !keepsColours(wanted, stored), "its colours, as a BSAVE file holds none");
        refuse(Extras.of(original));
        Bsave old = Bsave.recognises(original.bytes()) ? bsave() : bsave;
        refuseIf(old.isScreen() != bsave.isScreen(), "its layout, as a GET array or a screen dump");
        byte[] bytes = new Bsave(original.name(), old.segment(), old.offset(), bsave.data()).toBytes();
        AtomicFile.write(file, out -> out.write(bytes));
    }

    private Bsave bsave() {
        return Bsave.read(original.name(), original.bytes());
    }

    private static boolean keepsColours(Bitmap wanted, Bitmap stored) {
        return IntStream.range(0, stored.indices.length)
                .filter(at -> Bitmap.isOpaque(wanted.argbAt(at)))
                .allMatch(at -> wanted.argbAt(at) == stored.argbAt(at)
                        && (!wanted.isIndexed() || wanted.indices[at] == stored.indices[at]));
    }

    private void requireSamplesFit(boolean keepsAlpha) {
        refuseIf(!recoloured && Extras.hasDeepSamples(original), "the bits past 8 of each channel");
        refuseIf(!keepsAlpha && first.anyPixel(argb -> (argb >>> 24) % 255 != 0), "its partial transparency");
    }

    private boolean hasUnlikeTransparentPixels() {
        return IntStream.range(0, first.width() * first.height())
                        .filter(at -> !Bitmap.isOpaque(first.argbAt(at)))
                        .map(at -> first.isIndexed() ? first.indices[at] : first.colours[at])
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    private void refuseIf(boolean loses, String what) {
        refuse(loses ? List.of(what) : List.of());
    }

    private void refuse(List<String> losses) {
        if (!losses.isEmpty()) {
            throw original.problem("converting it in place would lose "
                    + String.join(" and ", losses.stream().distinct().toList()) + ". Give OUT another name.");
        }
    }
}
