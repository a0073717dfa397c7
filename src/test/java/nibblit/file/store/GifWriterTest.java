package nibblit.file.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.Dice;
import nibblit.Headless;
import nibblit.file.codec.PictureFrames;
import nibblit.file.colour.Bitmap;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifWriterTest {
    @TempDir
    Path folder;

    private final List<Bitmap> frames = new ArrayList<>();
    private final List<Integer> delays = new ArrayList<>();

    private void read(Path gif) {
        PictureFrames.forEach(WholeFile.read(gif), (frame, millis) -> {
            frames.add(frame);
            delays.add(millis);
        });
    }

    @Test
    void sixtyFramesASecondPlayAtTrueSpeedAndStoreOnlyChanges() throws IOException {
        Surface screen = new Dice(1).noise(320, 200, 4);
        try (GifWriter gif = new GifWriter(folder.resolve("a.gif"), 1)) {
            for (int frame = 0; frame < 120; frame++) {
                screen.fill(frame, 50, 1, 2, frame);
                gif.add(screen, Palette.EGA, 1 / 60.0);
            }
            read(gif.finish());
        }
        assertEquals(2000, delays.stream().mapToInt(Integer::intValue).sum(), 10);
        assertEquals(20, Collections.min(delays));
        assertTrue(Files.size(folder.resolve("a.gif")) < 50_000);
        assertArrayEquals(Headless.rgb(Bitmap.of(screen, Palette.EGA)), Headless.rgb(frames.get(frames.size() - 1)));
    }

    @Test
    void followsPalettesModesAndTransparency() {
        Dice dice = new Dice(2);
        Surface sixteen = dice.noise(90, 70, 4);
        List<Bitmap> written = List.of(
                Bitmap.of(sixteen, Palette.EGA),
                Bitmap.of(sixteen, Palette.EGA.cycled(1, 3, 1)),
                Bitmap.of(dice.noise(90, 70, 8), Palette.generate(256, index -> index * 0x010305)),
                Bitmap.of(sixteen, Palette.EGA).keyed(0),
                Bitmap.of(90, 70, sixteen.getPixels(), y -> y < 30 ? Palette.C64 : Palette.PICO_8));
        try (GifWriter gif = new GifWriter(folder.resolve("a.gif"), 2)) {
            written.forEach(picture -> gif.add(picture, 0.1));
            read(gif.finish());
        }
        assertEquals(written.size(), frames.size());
        for (int at = 0; at < frames.size(); at++) {
            assertArrayEquals(visible(written.get(at).scaled(2)), visible(frames.get(at)), "frame " + at);
        }
    }

    private static int[] visible(Bitmap picture) {
        return IntStream.of(Headless.rgb(picture))
                .map(argb -> Bitmap.isOpaque(argb) ? argb : 0)
                .toArray();
    }
}
