package nibblit.bench;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.raster.Palette;
import nibblit.raster.Surface;

/** A Java2D screen of one pixel format, with images in the format that suits it. */
final class Java2d {
    /** Java2D is given whichever of these is faster for the job. */
    static final List<Integer> FORMATS = List.of(BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_INDEXED);

    static final java.awt.Font MONOSPACED = java.awt.Font.decode("Monospaced-14");

    final BufferedImage screen;
    final Graphics2D graphics;
    private final boolean indexed;

    Java2d(int format) {
        indexed = format == BufferedImage.TYPE_BYTE_INDEXED;
        screen = image(Workload.screen(), false);
        graphics = screen.createGraphics();
        graphics.setColor(new Color(Palette.EGA.rgb(14)));
    }

    BufferedImage image(Surface picture, boolean keyed) {
        IndexColorModel colours =
                new IndexColorModel(8, 16, Palette.EGA.toArray(), 0, false, keyed ? 0 : -1, DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_BYTE_INDEXED, colours);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.getPixels());
        // A keyed indexed image has a quicker loop than one with alpha, onto either screen.
        if (indexed || keyed) {
            return image;
        }
        BufferedImage direct = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        direct.createGraphics().drawImage(image, 0, 0, null);
        return direct;
    }

    BufferedImage[] images(Workload workload, boolean keyed) {
        return Stream.of(workload.pictures)
                .map(picture -> image(picture, keyed))
                .toArray(BufferedImage[]::new);
    }

    byte[] indices() {
        List<Integer> colours = IntStream.of(Palette.EGA.toArray()).boxed().toList();
        byte[] indices = new byte[Workload.WIDTH * Workload.HEIGHT];
        for (int at = 0; at < indices.length; at++) {
            indices[at] = (byte) colours.indexOf(screen.getRGB(at % Workload.WIDTH, at / Workload.WIDTH) & 0xffffff);
        }
        return indices;
    }
}
