package nibblit.file;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import nibblit.raster.Palette;
import org.jspecify.annotations.Nullable;

/** Decodes with ImageIO and takes the samples as they are stored, because {@code getRGB} brightens greys. */
final class ImageIoReader {
    /** Filling an {@link ArgbRaster} can take the PNG reader a fifth longer, which only the memory of a photo is worth. */
    private static final int LARGE_PNG_PIXELS = 1 << 23;

    private ImageIoReader() {}

    /** Makes the image that a reader fills, from the kind that it would make itself. Null leaves it to the reader. */
    @FunctionalInterface
    private interface Destination {
        @Nullable
        BufferedImage of(ImageTypeSpecifier type, int width, int height);
    }

    /** Decodes {@code bytes}, which are those of {@code file} or were made from them. */
    static Picture read(FileContent file, byte[] bytes, String format) {
        return toPicture(file.name(), decode(file, bytes, format, (type, width, height) -> {
            ColorModel model = type.getColorModel();
            // The BMP reader goes round a raster's methods, straight to its array.
            boolean direct = format.equals("JPEG") || (format.equals("PNG") && width * height > LARGE_PNG_PIXELS);
            return direct && ArgbRaster.suits(model)
                    ? new BufferedImage(model, new ArgbRaster(model, width, height), false, null)
                    : null;
        }));
    }

    /**
     * Returns the indices of a GIF's only frame, or null if its data ends before the last row. ImageIO says nothing of
     * that, so the row is marked first. A row that happens to look like one mark cannot look like the other.
     */
    static byte @Nullable [] gifIndices(FileContent file, byte[] gif, int width) {
        for (int attempt = 0; attempt < 2; attempt++) {
            byte[] mark = new byte[width];
            for (int x = 0; x < width; x++) {
                mark[x] = (byte) (167 * (x + attempt + 1));
            }
            byte[] indices = indices(decode(file, gif, "GIF", (type, columns, rows) -> {
                BufferedImage image = type.createBufferedImage(columns, rows);
                image.getRaster().setDataElements(0, rows - 1, columns, 1, mark);
                return image;
            }));
            if (!Arrays.equals(indices, indices.length - width, indices.length, mark, 0, width)) {
                return indices;
            }
        }
        return null;
    }

    private static BufferedImage decode(FileContent file, byte[] bytes, String format, Destination destination) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning.toLowerCase(Locale.ROOT)));
        try (ImageInputStream in = new ImageBytes(bytes)) {
            reader.setInput(in, true, true);
            Picture.checkSize(file.name(), reader.getWidth(0), reader.getHeight(0));
            ImageReadParam into = reader.getDefaultReadParam();
            into.setDestination(
                    destination.of(reader.getImageTypes(0).next(), reader.getWidth(0), reader.getHeight(0)));
            BufferedImage image = reader.read(0, into);
            // The JPEG reader only warns, and paints the missing part grey.
            if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
                throw file.cutOff();
            }
            return image;
        } catch (FileException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException failure) {
            Throwable root = failure;
            while (root.getCause() != null) {
                root = root.getCause();
            }
            if (root instanceof OutOfMemoryError full) {
                throw full;
            }
            if (root instanceof EOFException || warnings.stream().anyMatch(warning -> warning.contains("truncated"))) {
                throw file.cutOff();
            }
            String detail = root instanceof IOException ? " (" + root.getMessage() + ")" : "";
            throw new FileException(file.name(), "the " + format + " is damaged or of a rare kind" + detail, failure);
        } finally {
            reader.dispose();
        }
    }

    private static Picture toPicture(String name, BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        ColorModel model = image.getColorModel();
        if (image.getRaster() instanceof ArgbRaster packed) {
            return Picture.trueColour(name, width, height, packed.argb);
        }
        if (model instanceof IndexColorModel indexed) {
            int[] table = new int[indexed.getMapSize()];
            indexed.getRGBs(table);
            return Picture.indexed(name, width, height, table, indices(image));
        }
        if (image.getType() == BufferedImage.TYPE_BYTE_GRAY) {
            return Picture.indexed(
                    name, width, height, Picture.opaque(Palette.gradient(256, 0, 0xffffff)), indices(image));
        }
        if (model.getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
            return Picture.trueColour(name, width, height, inks(image));
        }
        int[] argb = ArgbRaster.suits(model) ? samples(image) : image.getRGB(0, 0, width, height, null, 0, width);
        return Picture.trueColour(name, width, height, argb);
    }

    private static byte[] indices(BufferedImage image) {
        Raster raster = image.getRaster();
        return raster.getSampleModel().getSampleSize(0) == 8
                        && raster.getDataBuffer() instanceof DataBufferByte buffer
                        && buffer.getData().length == image.getWidth() * image.getHeight()
                ? buffer.getData()
                : (byte[]) raster.getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
    }

    private static int[] inks(BufferedImage image) {
        int[] ink = new int[4];
        int[] argb = new int[image.getWidth() * image.getHeight()];
        for (int at = 0; at < argb.length; at++) {
            image.getRaster().getPixel(at % image.getWidth(), at / image.getWidth(), ink);
            argb[at] = Picture.OPAQUE;
            for (int channel = 0; channel < 3; channel++) {
                argb[at] |= ((255 - ink[channel]) * (255 - ink[3]) / 255) << (16 - 8 * channel);
            }
        }
        return argb;
    }

    private static int[] samples(BufferedImage image) {
        ArgbRaster packed = new ArgbRaster(image.getColorModel(), image.getWidth(), image.getHeight());
        packed.setRect(image.getRaster());
        return packed.argb;
    }
}
