package nibblit.file.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import nibblit.Headless;
import nibblit.TestFiles;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.store.WholeFile;

/** Makes picture files for tests, and edits their bytes. */
public final class TestPictures {
    private TestPictures() {}

    public static byte[] trap(String name) {
        return WholeFile.read(TestFiles.resource("file/traps/" + name)).bytes();
    }

    /** Returns one row of pixels as ImageIO writes it from a type of {@link BufferedImage}. */
    public static byte[] encoded(String format, int type, int... argb) {
        BufferedImage image = new BufferedImage(argb.length, 1, type);
        image.setRGB(0, 0, argb.length, 1, argb, 0, argb.length);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** Returns a true-colour picture that grows red to the right and green downwards. */
    public static Bitmap gradient(int width, int height) {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, at -> Bitmap.OPAQUE | (at % width * 256 / width) << 16 | (at / width * 256 / height) << 8);
        return Bitmap.trueColour("gradient", width, height, argb);
    }

    /** Returns each frame's pixels in hex. */
    public static List<String> frames(byte[] file) {
        List<String> frames = new ArrayList<>();
        PictureFrames.forEach(
                new FileContent("file", file),
                (frame, millis) -> frames.add(Arrays.stream(Headless.rgb(frame))
                        .mapToObj(argb -> "%08x".formatted(argb >>> 24 == 0 ? 0 : argb))
                        .collect(Collectors.joining(" "))));
        return frames;
    }

    /** Returns a character for each byte. */
    public static String text(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    public static byte[] inserted(byte[] file, int at, String bytes) {
        return new StringBuilder(text(file)).insert(at, bytes).toString().getBytes(ISO_8859_1);
    }

    public static String chunk(String type, String data) {
        return text(new PngChunk(type, data.getBytes(ISO_8859_1)).toBytes());
    }

    /** Puts a chunk before the first one of another type. */
    public static byte[] withChunk(byte[] png, String before, String chunk) {
        return inserted(png, text(png).indexOf(before) - 4, chunk);
    }
}
