package nibblit.host;

import nibblit.file.Picture;

/** Makes a ROM's icon the size that a desktop or a browser wants, since they would blur it. */
public final class Icons {
    private Icons() {}

    /** Returns a square's pixels as {@code 0xAARRGGBB}, with the largest whole multiple of the picture that fits. */
    public static int[] square(Picture picture, int side) {
        double fit = (double) side / Math.max(picture.width(), picture.height());
        double scale = fit < 1 ? fit : Math.floor(fit);
        int width = (int) Math.max(1, picture.width() * scale);
        int height = (int) Math.max(1, picture.height() * scale);
        int corner = (side - height) / 2 * side + (side - width) / 2;
        int[] argb = new int[side * side];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                argb[corner + y * side + x] = picture.argb(
                        Letterbox.pixelAt(x + 0.5, 0, width, picture.width()),
                        Letterbox.pixelAt(y + 0.5, 0, height, picture.height()));
            }
        }
        return argb;
    }
}
