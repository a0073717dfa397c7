package nibblit.cli;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.Headless;
import nibblit.file.Atlas;
import nibblit.file.Bsave;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.file.content.FileContent;
import nibblit.file.palette.PaletteFile;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;

/** Goes past each limit that the manual states. {@link JarIT} runs it in a small heap. */
public final class Limits {
    private Limits() {}

    public static void main(String[] args) throws IOException {
        Palette ega = Palette.EGA;
        SpriteSheet sheet = SpriteSheet.keyed(new Surface(1, 1), 1, 1, 1);
        Machine machine = new Machine(frame -> {}, Speaker.SILENT, name -> new byte[0], 1);
        expect("16384", () -> new Surface(16_385, 16_385));
        expect("4096", () -> Mode.of(4097, 4097, 8));
        expect("16777216", () -> new TileMap(sheet, 4097, 4097));
        expect("4096 notes", () -> machine.beeper().play("C".repeat(100_000)));
        expect("65535", () -> new Bsave("big", 0, 0, new byte[65_536]));
        expect("1 MB", () -> PaletteFile.read(new FileContent("big", new byte[2 << 20])));
        expect("16 MB", () -> Atlas.read("big", name -> new byte[17 << 20], ega));
        expect("too large", () -> Picture.of(new Surface(320, 200), ega).scaled(100));
        for (String hex : List.of(
                "89504e470d0a1a0a0000000d4948445200002001000020010802000000",
                "474946383961ffffffff8000000000000000002c00000000ffffffff00",
                "424d000000000000000036000000280000000030000000300000010018",
                "0a05010800000000ff7fff7f",
                "464f524d00000000494c424d424d484400000014300030000000000008000100000001010000000042 4f4459")) {
            expect(
                    "too large",
                    () -> Picture.read("big", Arrays.copyOf(HexFormat.of().parseHex(hex.replace(" ", "")), 200)));
        }
        try (RandomAccessFile sparse = new RandomAccessFile("sparse.png", "rw")) {
            sparse.setLength(513L << 20);
        }
        expect("512 MB", () -> Picture.read(Path.of("sparse.png")));
        expect("100000 operations", () -> Headless.recorder("", rom -> IntStream.range(0, 1_000_000)
                        .forEach(any -> rom.screen().fill(0, 0, 2, 2, any)))
                .inspect(1));
    }

    private static void expect(String message, Runnable action) {
        try {
            action.run();
        } catch (FileException | IllegalArgumentException refusal) {
            if (refusal.getMessage().contains(message)) {
                return;
            }
            throw refusal;
        }
        throw new AssertionError("nothing was refused for: " + message);
    }
}
