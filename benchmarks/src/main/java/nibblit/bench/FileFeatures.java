package nibblit.bench;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import nibblit.file.Picture;
import nibblit.file.PngWriter;
import nibblit.file.store.GifWriter;
import nibblit.raster.Palette;
import nibblit.raster.Surface;

/** Loading and saving, beside ImageIO doing the same job: to or from the indices of a 16-colour picture. */
final class FileFeatures {
    private final Features table;

    private interface Work {
        Object run() throws IOException;
    }

    FileFeatures(Features table) {
        this.table = table;
    }

    void run() throws IOException {
        ImageIO.setUseCache(false);
        Surface town = Picture.read(Path.of("roms/walk/town.png")).toSurface(Palette.EGA);
        for (int side : new int[] {64, 2048}) {
            Surface art = new Surface(side, side);
            IntStream.range(0, 7 * 11).forEach(at -> art.put(town, at % 7 * 320, at / 7 * 200 - 100));
            formats(art, " " + side + "x" + side);
        }
        for (int side : new int[] {256, 4096}) {
            Random grain = new Random(1);
            mapping(
                    "grainy gradients",
                    side,
                    (x, y) -> ((x * 255 / side) << 16 | (y * 255 / side) << 8 | (y * side + x) % 251)
                            ^ (grain.nextInt() & 0x070707));
            mapping("true-colour art", side, (x, y) -> Palette.PICO_8.rgb(town.pixel(x % 320, y % 200)));
        }
    }

    private void formats(Surface art, String size) throws IOException {
        Java2d java = new Java2d(BufferedImage.TYPE_BYTE_INDEXED);
        BufferedImage image = java.image(art, false);
        for (String format : List.of("png", "gif")) {
            byte[] file = encode(image, format);
            row("load " + format + size, () -> Picture.read("art", file).toSurface(Palette.EGA), () -> {
                BufferedImage indexed =
                        new BufferedImage(art.width(), art.height(), BufferedImage.TYPE_BYTE_INDEXED, (IndexColorModel)
                                image.getColorModel());
                return indexed.createGraphics().drawImage(ImageIO.read(new ByteArrayInputStream(file)), 0, 0, null);
            });
        }
        row(
                "save png" + size,
                () -> {
                    PngWriter.write(Picture.of(art, Palette.EGA), OutputStream.nullOutputStream());
                    return art;
                },
                () -> encode(image, "png"));
        Path gif = Main.OUTPUT.resolve("feature.gif");
        row(
                "save gif" + size,
                () -> {
                    try (GifWriter writer = new GifWriter(gif, 1)) {
                        writer.add(art, Palette.EGA, 1);
                        return writer.finish();
                    }
                },
                () -> ImageIO.write(image, "gif", gif.toFile()));
    }

    /** Java2D looks colours up in a cube of 32 steps and dithers; Nibblit finds each one's true nearest in CIELAB. */
    private void mapping(String what, int side, IntBinaryOperator rgbAt) throws IOException {
        String name = "map " + what + " " + side + "x" + side;
        if (!table.wants(name)) {
            return;
        }
        BufferedImage photo = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, side * side)
                .forEach(at -> photo.setRGB(at % side, at / side, rgbAt.applyAsInt(at % side, at / side)));
        Picture picture = Picture.read("photo", encode(photo, "bmp"));
        IndexColorModel ega = (IndexColorModel) new Java2d(BufferedImage.TYPE_BYTE_INDEXED).screen.getColorModel();
        row(name, () -> picture.toSurface(Palette.EGA), () -> new BufferedImage(
                        side, side, BufferedImage.TYPE_BYTE_INDEXED, ega)
                .createGraphics()
                .drawImage(photo, 0, 0, null));
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }

    private void row(String name, Work ours, Work theirs) {
        table.row(name, 1, unchecked(ours), List.of(unchecked(theirs)));
    }

    private static Runnable unchecked(Work work) {
        return () -> {
            try {
                work.run();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
