package nibblit.file.codec;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Inflater;
import nibblit.TestFiles;
import nibblit.file.FileException;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.store.WholeFile;
import org.junit.jupiter.api.Test;

class PictureFramesTest {
    @Test
    void gifFramesAreComposedAsInABrowser() {
        List<String> frames = new ArrayList<>();
        PictureFrames.forEach(
                WholeFile.read(TestFiles.resource("file/traps/disposal.gif")),
                (frame, millis) -> frames.add(IntStream.range(0, 3)
                                .mapToObj(x -> Bitmap.isOpaque(frame.argb(x, 0)) ? "" + frame.indices[x] : ".")
                                .collect(Collectors.joining())
                        + " " + millis));
        assertEquals(List.of("123 50", "423 100", "153 20", "1.6 3000"), frames);
    }

    @Test
    void everyCutOffFileGetsOneLineWithItsName() {
        Path folder = TestFiles.resource("file/traps");
        for (Map<String, String> row : TestFiles.manifest(folder)) {
            byte[] whole = WholeFile.read(folder.resolve(row.get("file"))).bytes();
            Set<Integer> betweenFrames = endsOfFrames(whole);
            // A PNG's last 20 bytes are two checksums and IEND, and a last byte of any file may be only padding.
            int pixelsEnd = whole.length - (row.get("file").endsWith(".png") ? 20 : 1);
            for (int length = 0; length < pixelsEnd; length++) {
                FileContent cut = new FileContent("cut", Arrays.copyOf(whole, length));
                if (betweenFrames.contains(length) || (whole[1] == 'P' && inflatesWholly(whole, length))) {
                    List<String> frames = TestPictures.frames(cut.bytes());
                    assertEquals(TestPictures.frames(whole).subList(0, frames.size()), frames);
                    continue;
                }
                String message = assertThrows(
                                FileException.class,
                                () -> PictureFrames.forEach(cut, (frame, millis) -> {}),
                                row.get("file") + " at " + length)
                        .getMessage();
                assertTrue(message.matches("cut: .+"), message);
            }
        }
    }

    /** A GIF that stops after a frame cannot be told from a shorter one without its trailer. */
    private static Set<Integer> endsOfFrames(byte[] file) {
        Set<Integer> ends = new HashSet<>();
        if (file[0] == 'G') {
            GifBlocks blocks = new GifBlocks(new FileContent("whole", file));
            for (GifBlocks.Block block; (block = blocks.next()) != null; ) {
                if (block instanceof GifBlocks.Image) {
                    ends.addAll(List.of(block.end(), block.end() + 1));
                }
            }
        }
        return ends;
    }

    /** The last byte of compressed rows may hold nothing but their end mark. */
    private static boolean inflatesWholly(byte[] png, int length) {
        int start = new String(png, StandardCharsets.ISO_8859_1).indexOf("IDAT") + 4;
        return length > start && inflated(png, start, length) == inflated(png, start, png.length);
    }

    private static int inflated(byte[] png, int start, int end) {
        Inflater inflater = new Inflater();
        inflater.setInput(png, start, end - start);
        return assertDoesNotThrow(() -> inflater.inflate(new byte[1000]));
    }
}
