package nibblit.file;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import nibblit.raster.Palette;

/** Decodes with ImageIO and takes the samples as they are stored, because {@code getRGB} brightens greys. */
final class ImageIoReader {
    private ImageIoReader() {}

    static Picture read(FileContent file, String format) {
        return toPicture(file.name(), decode(file, format));
    }

    static BufferedImage decode(FileContent file, String format) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning.toLowerCase(Locale.ROOT)));
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file.bytes))) {
            reader.setInput(in, true, true);
            Picture.checkSize(file.name(), reader.getWidth(0), reader.getHeight(0));
            BufferedImage image = reader.read(0);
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

    static Picture toPicture(String name, BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        ColorModel model = image.getColorModel();
        if (model instanceof IndexColorModel indexed) {
            int[] table = new int[indexed.getMapSize()];
            indexed.getRGBs(table);
            return Picture.indexed(name, width, height, table, indices(image));
        }
        if (image.getType() == BufferedImage.TYPE_BYTE_GRAY) {
            return Picture.indexed(
                    name, width, height, Picture.opaque(Palette.gradient(256, 0, 0xffffff)), indices(image));
        }
        int space = model.getColorSpace().getType();
        if (space == ColorSpace.TYPE_CMYK) {
            return Picture.trueColour(name, width, height, inks(image));
        }
        boolean plain =
                model instanceof ComponentColorModel && (space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_GRAY);
        return Picture.trueColour(
                name, width, height, plain ? samples(image) : image.getRGB(0, 0, width, height, null, 0, width));
    }

    static byte[] indices(BufferedImage image) {
        return (byte[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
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
        int width = image.getWidth();
        int bands = image.getRaster().getNumBands();
        int extraBits = image.getColorModel().getComponentSize(0) - 8;
        int channelStep = bands < 3 ? 0 : 1;
        boolean alpha = image.getColorModel().hasAlpha();
        int[] argb = new int[width * image.getHeight()];
        int[] row = new int[width * bands];
        for (int y = 0, at = 0; y < image.getHeight(); y++) {
            image.getRaster().getPixels(0, y, width, 1, row);
            for (int from = 0; from < row.length; from += bands) {
                argb[at++] = (alpha ? row[from + bands - 1] >> extraBits : 255) << 24
                        | (row[from] >> extraBits) << 16
                        | (row[from + channelStep] >> extraBits) << 8
                        | row[from + 2 * channelStep] >> extraBits;
            }
        }
        return argb;
    }
}
