package nibblit.file;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.TestFiles;
import nibblit.disk.FolderFiles;
import nibblit.file.colour.Channels;
import nibblit.file.palette.PaletteFile;
import nibblit.file.store.WholeFile;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.qbasic.QBasic;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.sprite.Animation;
import nibblit.sprite.Playback;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Reads real files, which belong to their authors, from the folder that {@code -Dcorpus} names. */
class CorpusTest {
    private static Stream<DynamicTest> each(String folderName, BiConsumer<Path, Map<String, String>> check) {
        assumeTrue(System.getProperty("corpus") != null, "no -Dcorpus=DIR was given");
        return each(Path.of(System.getProperty("corpus"), folderName), check);
    }

    private static Stream<DynamicTest> each(Path folder, BiConsumer<Path, Map<String, String>> check) {
        return TestFiles.manifest(folder).stream().map(row -> {
            String name = row.getOrDefault("file", row.get("json"));
            return DynamicTest.dynamicTest(name, () -> check.accept(folder.resolve(name), row));
        });
    }

    @TestFactory
    Stream<DynamicTest> images() {
        return each("images", CorpusTest::checkImage);
    }

    /** Our own small files, one for each trap, with the pixels that they were made from. */
    @TestFactory
    Stream<DynamicTest> traps() {
        return each(TestFiles.resource("file/traps"), CorpusTest::checkImage);
    }

    private static void checkImage(Path file, Map<String, String> row) {
        Picture picture = Picture.read(file);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        assertDoesNotThrow(() -> PngWriter.write(picture, png));
        for (Picture read : List.of(picture, Picture.read("copy", png.toByteArray()))) {
            assertEquals(
                    row.get("width") + "x" + row.get("height"), read.width() + "x" + read.height(), file::toString);
            int[] argb = IntStream.range(0, read.width() * read.height())
                    .map(read.bitmap::argbAt)
                    .map(colour -> colour >>> 24 == 0 ? 0 : colour)
                    .toArray();
            assertEquals(
                    row.get("rgba_crc32"), TestFiles.crc(Channels.RGBA.pack(argb, 0, argb.length)), file::toString);
            if (!row.get("index_crc32").equals("-")) {
                assertEquals(row.get("index_crc32"), TestFiles.crc(read.bitmap.indices), () -> "indices of " + file);
            }
        }
    }

    @TestFactory
    Stream<DynamicTest> palettes() {
        return each(
                "palettes",
                (file, row) -> assertEquals(
                        Palette.of(Stream.of(row.get("colours").split(" "))
                                .mapToInt(hex -> HexFormat.fromHexDigits(hex, 0, 6))
                                .toArray()),
                        PaletteFile.read(WholeFile.read(file)),
                        file::toString));
    }

    @TestFactory
    Stream<DynamicTest> atlases() {
        return each("sheets", (file, row) -> {
            Atlas atlas = Atlas.read(file, Palette.VGA);
            assertEquals(Integer.parseInt(row.get("frames")), atlas.count());
            if (!row.get("durations_ms").equals("-")) {
                assertEquals(
                        "[" + row.get("durations_ms") + "]",
                        atlas.animation().durationsMillis().toString().replace(" ", ""));
            }
            for (String tag : row.get("tags").equals("-")
                    ? new String[0]
                    : row.get("tags").split(";", -1)) {
                String[] parts = tag.split("[:]", -1);
                Animation animation = atlas.animation(parts[0]);
                int first = Integer.parseInt(parts[1].split("-", -1)[parts[2].endsWith("reverse") ? 1 : 0]);
                assertSame(atlas.sprite(first), animation.spriteAt(0));
                assertEquals(
                        parts.length > 3
                                ? Playback.ONCE
                                : parts[2].startsWith("ping") ? Playback.PING_PONG : Playback.LOOP,
                        animation.playback());
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> realBsaveFiles() {
        return each("bsave", CorpusTest::checkBsave);
    }

    @TestFactory
    Stream<DynamicTest> pcBasicsBsaveFiles() {
        return each(TestFiles.resource("qbasic/bsave"), CorpusTest::checkBsave);
    }

    private static void checkBsave(Path file, Map<String, String> row) {
        int screen = Integer.parseInt(row.get("mode"));
        String name = file.getFileName().toString();
        assertEquals(
                row.get("crc32"),
                TestFiles.crc(Bsave.read(name, WholeFile.read(file).bytes())
                        .picture(Mode.screen(screen))
                        .getPixels()),
                name);

        QBasic qb = new QBasic(new Machine(frame -> {}, Speaker.SILENT, FolderFiles.of(file.getParent()), 1));
        qb.screen(screen);
        if (row.get("layout").equals("screen")) {
            qb.defSeg(screen < 7 ? 0xb800 : 0xa000);
            qb.bload(name, 0);
        } else {
            short[] array = new short[32_768];
            qb.bload(name, array);
            qb.put(0, 0, array, QBasic.PSET);
        }
        assertEquals(
                row.get("crc32"),
                TestFiles.crc(qb.surface()
                        .get(0, 0, Integer.parseInt(row.get("width")), Integer.parseInt(row.get("height")))
                        .getPixels()),
                name);
    }
}
