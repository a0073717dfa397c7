package nibblit.file.codec;

import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static nibblit.file.codec.TestPictures.chunk;
import static nibblit.file.codec.TestPictures.encoded;
import static nibblit.file.codec.TestPictures.frames;
import static nibblit.file.codec.TestPictures.inserted;
import static nibblit.file.codec.TestPictures.text;
import static nibblit.file.codec.TestPictures.trap;
import static nibblit.file.codec.TestPictures.withChunk;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import nibblit.Expect;
import nibblit.TestFiles;
import nibblit.file.FileException;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.store.WholeFile;
import nibblit.raster.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that bend their format's rules, or rely on its oldest ones, and that other programs show all the same. */
class OddPicturesTest {
    private static byte[] without(byte[] file, int lastBytes) {
        return Arrays.copyOf(file, file.length - lastBytes);
    }

    private static byte[] endingIn(byte[] file, int lastBytes, String other) {
        return inserted(without(file, lastBytes), file.length - lastBytes, other);
    }

    @Test
    void aPngNeedsNothingAfterItsLastPixel() {
        for (byte[] png : List.of(
                trap("five-colours.png"), trap("grey-key.png"), encoded("png", TYPE_INT_ARGB, 0x80123456, -1))) {
            for (int missing = 1; missing <= 20; missing++) {
                assertEquals(frames(png), frames(without(png, missing)));
            }
            for (String end : List.of(
                    "\0".repeat(40),
                    "\u001a".repeat(40),
                    chunk("tEXt", "a\0bcdef").substring(0, 11))) {
                assertEquals(frames(png), frames(endingIn(png, 12, end)));
            }
            byte[] damaged = without(png, 12);
            damaged[damaged.length - 6] ^= 1;
            Expect.refusal(FileException.class, () -> frames(damaged), "wrong checksum");
        }
    }

    @Test
    void aDamagedRemarkDoesNotSpoilAPng() {
        byte[] png = trap("five-colours.png");
        assertEquals(
                frames(png), frames(withChunk(png, "IDAT", chunk("tEXt", "a\0b").replace("a\0b", "a\0c"))));
    }

    @Test
    void anAnimatedPngIsKnownBehindALongChunk() {
        byte[] png = WholeFile.read(TestFiles.resource("file/animated.png")).bytes();
        byte[] late = withChunk(png, "acTL", chunk("tEXt", "IDAT\0" + "x".repeat(70_000)));
        assertTrue(PictureFrames.isAnimatedPng(new FileContent("late", late)));
    }

    @Test
    void aGifNeedsNothingAfterItsLastFrame() {
        byte[] gif = trap("disposal.gif");
        assertEquals(frames(gif), frames(without(gif, 2)));
        for (String end : List.of("", "\0\0", "\r\n", "!\u00fe\5ab", "!\u00fe\2ab\0")) {
            assertEquals(frames(gif), frames(endingIn(gif, 1, end)));
        }
        Expect.refusal(FileException.class, () -> frames(endingIn(gif, 1, "!\u00f9\4\0\5\0\0\0")), "cut off");
        byte[] strayByte = inserted(gif, text(gif).lastIndexOf("!\u00f9"), "?");
        Expect.refusal(FileException.class, () -> frames(strayByte), "damaged at byte");
    }

    @Test
    void aGifWithTooFewPixelsIsRefusedThoughItEndsProperly() {
        byte[] gif = encoded("gif", TYPE_INT_RGB, new int[40]);
        gif[text(gif).lastIndexOf(",\0\0\0\0") + 7] = 2;
        Expect.refusal(FileException.class, () -> frames(gif), "pixels stop short");
    }

    @Test
    void aLoopCountMayFollowTheFirstFrame() {
        byte[] gif = endingIn(trap("offset.gif"), 1, "!\u00ff" + GifEncoder.LOOP_BLOCK + "\7\0\0;");
        assertEquals(7, PictureFrames.repeats(new FileContent("late", gif)));
    }

    @ParameterizedTest
    @CsvSource({
        "108, 0, 00, ff123456 ff000000",
        "124, 0, 00, ff123456 ff000000",
        "124, 0, 80, 80123456 00000000",
        "124, 3, 80, 80123456 00000000",
        "124, 3, 00, 00000000 00000000",
        "40, 0, 80, ff123456 ff000000"
    })
    void aBmpsSpareByteIsAlphaOnlyIfItIsUsed(int headerSize, int compression, String spare, String pixels) {
        int start = 14 + headerSize;
        ByteBuffer bmp = ByteBuffer.allocate(start + 8).order(ByteOrder.LITTLE_ENDIAN);
        bmp.put("BM".getBytes(ISO_8859_1)).putInt(start + 8).putInt(0).putInt(start);
        bmp.putInt(headerSize)
                .putInt(2)
                .putInt(1)
                .putChar((char) 1)
                .putChar((char) 32)
                .putInt(compression);
        if (headerSize > 40) {
            bmp.position(54).putInt(0xff0000).putInt(0xff00).putInt(0xff).putInt(0xff000000);
        }
        bmp.putInt(start, HexFormat.fromHexDigits(spare + "123456"));
        assertEquals(List.of(pixels), frames(bmp.array()));
        assertEquals(List.of(pixels), frames(bmp.putInt(2, 0).array()), "with no size in its header");
    }

    /** The pixels are 1 and 33. Every colour up to {@code coloured} is 204060, and the others are black. */
    @ParameterizedTest
    @CsvSource({
        "16, 16, '', ff204060 ff114060",
        "16, 16, CAMG, ff204060 ff114060",
        "32, 16, '', ff204060 ff114060",
        "32, 32, '', ff204060 ff102030",
        "64, 64, '', ff204060 ff204060"
    })
    void sixPlanesWithoutAModeGoByTheirPalette(int colours, int coloured, String emptyChunk, String pixels) {
        String iff = "FORM\0\0\0\0ILBM" + iffChunk("BMHD", "\0\2\0\1\0\0\0\0\6" + "\0".repeat(11))
                + iffChunk("CMAP", " @`".repeat(coloured) + "\0\0\0".repeat(colours - coloured))
                + (emptyChunk.isEmpty() ? "" : iffChunk(emptyChunk, "\0\0\0\0"))
                + iffChunk("BODY", "\u00c0\0" + "\0\0".repeat(4) + "@\0");
        assertEquals(List.of(pixels), frames(iff.getBytes(ISO_8859_1)));
    }

    private static String iffChunk(String name, String data) {
        return name + text(ByteBuffer.allocate(4).putInt(data.length()).array()) + data;
    }

    @Test
    void anIffNeedsOnlyItsPixelsAndMayPutItsPaletteLast() {
        String iff = text(trap("ham.iff"));
        int palette = iff.indexOf("CMAP");
        int body = iff.indexOf("BODY");
        String last = iff.substring(0, palette) + iff.substring(body) + iff.substring(palette, body);
        assertEquals(frames(trap("ham.iff")), frames(last.getBytes(ISO_8859_1)));
        byte[] overstated = trap("ham.iff");
        overstated[body + 6]++;
        assertEquals(frames(trap("ham.iff")), frames(overstated));
    }

    private static byte[] pcx(int bits, int planes, int width, int height, String table, int firstByte) {
        int rowBytes = (width * bits + 7) / 8;
        ByteBuffer pcx = ByteBuffer.allocate(128 + rowBytes * planes * height).order(ByteOrder.LITTLE_ENDIAN);
        pcx.put(new byte[] {10, 5, 0, (byte) bits})
                .putChar(8, (char) (width - 1))
                .putChar(10, (char) (height - 1));
        pcx.put(16, HexFormat.of().parseHex(table)).put(65, (byte) planes).putChar(66, (char) rowBytes);
        return pcx.put(128, (byte) firstByte).array();
    }

    @ParameterizedTest
    @CsvSource({
        "2, 000000000000, 0 2 4 6",
        "2, 100000200000, 1 10 12 14",
        "2, 000000400000, 0 3 5 7",
        "2, 9f00007f0000, 9 11 13 15",
        "2, 000000800000, 0 3 4 7",
        "2, f00000e00000, 15 11 12 15",
        "2, 000000aa00000000aa00aa00, 0 4 1 2",
        "1, a00000000000, 0 10",
        "1, 000000000000, 0 15",
        "1, 0f0f0f0e0e0e, 0 15",
        "1, aa00000000aa, 4 1"
    })
    void aCgaPcxChoosesItsColoursWithSelectors(int bits, String table, String egaColours) {
        Bitmap picture =
                PictureFormat.read(new FileContent("cga", pcx(bits, 1, 640 / bits, 200, table, 0b00_01_10_11)));
        assertEquals(
                Palette.EGA.pick(Stream.of(egaColours.split(" "))
                        .mapToInt(Integer::parseInt)
                        .toArray()),
                picture.palette(16));
    }

    @Test
    void aPcxInRedAndBlackHasNoSelectorsAndAnUnusedPlaneIsNoAlpha() {
        assertEquals(List.of("ff000000 ffff0000"), frames(pcx(2, 1, 2, 1, "000000ff0000", 0b00_01_00_00)));
        assertEquals(List.of("ff120000"), frames(pcx(8, 4, 1, 1, "", 0x12)));
    }
}
