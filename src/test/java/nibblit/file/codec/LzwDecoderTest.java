package nibblit.file.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nibblit.Expect;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import org.junit.jupiter.api.Test;

class LzwDecoderTest {
    /** Runs make codes that name themselves, and noise fills the table again and again. */
    @Property(seed = "1", tries = 40)
    void readsWhatImageIoWrote(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        BufferedImage image =
                new BufferedImage(1 + random.nextInt(300), 16 + random.nextInt(200), BufferedImage.TYPE_BYTE_INDEXED);
        byte[] pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int colours = 1 << random.nextInt(9);
        int run = 1 + random.nextInt(9);
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = at > 0 && random.nextInt(run) > 0 ? pixels[at - 1] : (byte) random.nextInt(colours);
        }
        ByteArrayOutputStream gif = new ByteArrayOutputStream();
        ImageIO.write(image, "gif", gif);
        assertArrayEquals(pixels, PictureFormat.read(new FileContent("a.gif", gif.toByteArray())).indices);
    }

    @Test
    void needsNeitherAClearCodeNorAnEndCodeAndClearsAsOftenAsItIsTold() {
        assertArrayEquals(new byte[] {1, 2}, twoPixels("\2\1\21"));
        assertArrayEquals(new byte[] {1, 2}, twoPixels("\2\2\144\4"));
    }

    @Test
    void refusesSymbolsWiderThanAByte() {
        Expect.refusal(
                FileException.class,
                () -> twoPixels("\11\1\21"),
                "a.gif",
                "damaged: a frame says that its pixels have 9 bits");
    }

    private static byte[] twoPixels(String data) {
        String gif = "GIF89a\2\0\1\0\u0081\0\0aaabbbcccddd,\0\0\0\0\2\0\1\0\0" + data + "\0;";
        return PictureFormat.read(new FileContent("a.gif", gif.getBytes(ISO_8859_1))).indices;
    }
}
