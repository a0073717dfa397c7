package nibblit.file.imageio;

import java.awt.Point;
import java.awt.color.ColorSpace;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.WritableRaster;

/**
 * Packs each sample that ImageIO decodes straight into {@code 0xAARRGGBB}, so that a photo is in memory once and not
 * twice. It holds no samples, so it can only be written, by the pixel or by the rectangle.
 */
final class ArgbRaster extends WritableRaster {
    final int[] argb;

    private final int extraBits;
    private final int channelStep;
    private final boolean alpha;

    ArgbRaster(ColorModel model, int width, int height) {
        super(model.createCompatibleSampleModel(width, height), new DataBufferByte(1), new Point());
        argb = new int[width * height];
        extraBits = model.getComponentSize(0) - 8;
        channelStep = numBands < 3 ? 0 : 1;
        alpha = model.hasAlpha();
    }

    /** Tells whether the samples are red, green and blue, or a grey that is more than one byte. */
    static boolean suits(ColorModel model) {
        int space = model.getColorSpace().getType();
        return model instanceof ComponentColorModel
                && (space == ColorSpace.TYPE_RGB || (space == ColorSpace.TYPE_GRAY && model.getPixelSize() > 8));
    }

    @Override
    public void setPixel(int x, int y, int[] samples) {
        argb[y * width + x] = packed(samples, 0);
    }

    @Override
    public void setPixels(int x, int y, int columns, int rows, int[] samples) {
        for (int row = y, from = 0; row < y + rows; row++) {
            for (int at = row * width + x, end = at + columns; at < end; at++, from += numBands) {
                argb[at] = packed(samples, from);
            }
        }
    }

    private int packed(int[] samples, int from) {
        return (alpha ? samples[from + numBands - 1] >> extraBits : 255) << 24
                | (samples[from] >> extraBits) << 16
                | (samples[from + channelStep] >> extraBits) << 8
                | samples[from + 2 * channelStep] >> extraBits;
    }
}
