package nibblit.file.imageio;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import nibblit.file.FileException;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.raster.Palette;
import org.jspecify.annotations.Nullable;

/** Decodes with ImageIO and takes the samples as they are stored, because {@code getRGB} brightens greys. */
public final class ImageIoDecoder {
    /** Filling an {@link ArgbRaster} can take the PNG reader a fifth longer, which only the memory of a photo is worth. */
    private static final int LARGE_PNG_PIXELS = 1 << 23;

    private ImageIoDecoder() {}

    /** Decodes {@code bytes}, which are those of {@code file} or were made from them. */
    public static Bitmap read(FileContent file, byte[] bytes, String format) {
        return toBitmap(file.name(), decode(file, bytes, format));
    }

    /** Returns the image for a reader to fill, or null to leave that to the reader. */
    private static @Nullable BufferedImage destination(String format, ColorModel model, int width, int height) {
        // The BMP reader goes round a raster's methods, straight to its array.
        boolean direct = format.equals("JPEG") || (format.equals("PNG") && width * height > LARGE_PNG_PIXELS);
        return direct && ArgbRaster.suits(model)
                ? new BufferedImage(model, new ArgbRaster(model, width, height), false, null)
                : null;
    }

    private static BufferedImage decode(FileContent file, byte[] bytes, String format) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning.toLowerCase(Locale.ROOT)));
        try (ImageInputStream in = new ImageBytes(bytes)) {
            reader.setInput(in, true, true);
            Bitmap.checkSize(file.name(), reader.getWidth(0), reader.getHeight(0));
            ImageReadParam into = reader.getDefaultReadParam();
            into.setDestination(destination(
                    format, reader.getImageTypes(0).next().getColorModel(), reader.getWidth(0), reader.getHeight(0)));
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

    private static Bitmap toBitmap(String name, BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        ColorModel model = image.getColorModel();
        if (image.getRaster() instanceof ArgbRaster packed) {
            return Bitmap.trueColour(name, width, height, packed.argb);
        }
        if (model instanceof IndexColorModel indexed) {
            int[] table = new int[indexed.getMapSize()];
            indexed.getRGBs(table);
            return Bitmap.indexed(name, width, height, table, indices(image));
        }
        if (image.getType() == BufferedImage.TYPE_BYTE_GRAY) {
            return Bitmap.indexed(
                    name, width, height, Bitmap.opaque(Palette.gradient(256, 0, 0xffffff)), indices(image));
        }
        if (model.getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
            return Bitmap.trueColour(name, width, height, inks(image));
        }
        int[] argb = ArgbRaster.suits(model) ? samples(image) : image.getRGB(0, 0, width, height, null, 0, width);
        return Bitmap.trueColour(name, width, height, argb);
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
            argb[at] = Bitmap.OPAQUE;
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
