package nibblit.bench;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import nibblit.file.Picture;
import nibblit.file.PngWriter;
import nibblit.file.store.GifWriter;
import nibblit.raster.Palette;
import nibblit.raster.Surface;

/**
 * The {@link Features} that load and save, beside ImageIO doing the same job: to or from the indices of a 16-colour
 * picture. Only a GIF is saved to a real file, so only that row depends on the disk.
 */
final class FileRows {
    private static final Path GIF = Main.OUTPUT.resolve("feature.gif");

    private interface Work {
        Object run() throws IOException;
    }

    private interface Preparation<T> {
        Work prepare(T input) throws IOException;
    }

    private FileRows() {}

    static Stream<Row> all() {
        ImageIO.setUseCache(false);
        return Stream.concat(
                Stream.of(64, 2048).flatMap(FileRows::formats),
                Stream.of(256, 4096).flatMap(FileRows::mappings));
    }

    private static Stream<Row> formats(int side) {
        String size = " " + side + "x" + side;
        Supplier<Surface> art = () -> {
            Surface town = town();
            Surface tiled = new Surface(side, side);
            IntStream.range(0, 7 * 11).forEach(at -> tiled.put(town, at % 7 * 320, at / 7 * 200 - 100));
            return tiled;
        };
        return Stream.of(
                        loading("png", size, art),
                        loading("gif", size, art),
                        pair("save png" + size, art, FileRows::savingPng, picture -> {
                            BufferedImage image = indexed(picture);
                            return () -> encode(image, "png");
                        }),
                        pair("save gif" + size, art, FileRows::savingGif, picture -> {
                            BufferedImage image = indexed(picture);
                            return () -> ImageIO.write(image, "gif", GIF.toFile());
                        }))
                .flatMap(Function.identity());
    }

    private static Stream<Row> loading(String format, String size, Supplier<Surface> art) {
        return pair(
                "load " + format + size,
                art,
                picture -> {
                    byte[] file = encode(indexed(picture), format);
                    return () -> Picture.read("art", file).toSurface(Palette.EGA);
                },
                picture -> {
                    byte[] file = encode(indexed(picture), format);
                    IndexColorModel ega = ega();
                    return () -> mapped(ImageIO.read(new ByteArrayInputStream(file)), ega);
                });
    }

    private static Work savingPng(Surface art) {
        return () -> {
            PngWriter.write(Picture.of(art, Palette.EGA), OutputStream.nullOutputStream());
            return art;
        };
    }

    private static Work savingGif(Surface art) {
        return () -> {
            try (GifWriter writer = new GifWriter(GIF, 1)) {
                writer.add(art, Palette.EGA, 1);
                return writer.finish();
            }
        };
    }

    private static Stream<Row> mappings(int side) {
        return Stream.concat(
                mapping("grainy gradients", side, () -> {
                    Random grain = new Random(1);
                    return (x, y) -> ((x * 255 / side) << 16 | (y * 255 / side) << 8 | (y * side + x) % 251)
                            ^ (grain.nextInt() & 0x070707);
                }),
                mapping("true-colour art", side, () -> {
                    Surface town = town();
                    return (x, y) -> Palette.PICO_8.rgb(town.pixel(x % 320, y % 200));
                }));
    }

    /** Java2D looks colours up in a cube of 32 steps and dithers; Nibblit finds each one's true nearest. */
    private static Stream<Row> mapping(String what, int side, Supplier<IntBinaryOperator> painter) {
        return pair(
                "map " + what + " " + side + "x" + side,
                () -> {
                    IntBinaryOperator rgbAt = painter.get();
                    BufferedImage photo = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
                    IntStream.range(0, side * side)
                            .forEach(at -> photo.setRGB(at % side, at / side, rgbAt.applyAsInt(at % side, at / side)));
                    return photo;
                },
                photo -> {
                    Picture picture = Picture.read("photo", encode(photo, "bmp"));
                    return () -> picture.toSurface(Palette.EGA);
                },
                photo -> {
                    IndexColorModel ega = ega();
                    return () -> mapped(photo, ega);
                });
    }

    private static Surface town() {
        return Picture.read(Path.of("roms/walk/town.png")).toSurface(Palette.EGA);
    }

    private static BufferedImage indexed(Surface art) {
        return new Java2d(BufferedImage.TYPE_BYTE_INDEXED).image(art, false);
    }

    private static IndexColorModel ega() {
        return (IndexColorModel) indexed(new Surface(1, 1)).getColorModel();
    }

    private static BufferedImage mapped(BufferedImage image, IndexColorModel colours) {
        BufferedImage indexed =
                new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, colours);
        indexed.createGraphics().drawImage(image, 0, 0, null);
        return indexed;
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }

    private static <T> Stream<Row> pair(String name, Supplier<T> input, Preparation<T> ours, Preparation<T> theirs) {
        return Stream.of(
                Row.ours(name, () -> job(ours, input.get())),
                new Row(name, Side.JAVA2D, "imageio", () -> job(theirs, input.get())));
    }

    private static <T> Job job(Preparation<T> preparation, T input) {
        Work work = (Work) unchecked(() -> preparation.prepare(input));
        Object[] kept = new Object[1];
        return new Job(1, () -> kept[0] = unchecked(work)).warmingSlowly();
    }

    private static Object unchecked(Work work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
