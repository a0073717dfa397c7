package nibblit.host;

import nibblit.raster.Mode;
import nibblit.raster.Rect;

/** Places a picture in a window or a page. All sizes are in device pixels, so that scaling stays crisp on any monitor. */
public final class Letterbox {
    private Letterbox() {}

    /** Returns the largest whole multiple of the picture that fits, centred. A picture too large is shrunk. */
    public static Rect place(Mode mode, boolean fourByThree, int width, int height) {
        double naturalHeight = naturalHeight(mode, fourByThree);
        double fit = Math.min((double) width / mode.width(), (height + 0.49) / naturalHeight);
        double scale = fit < 1 ? fit : Math.floor(fit);
        int wide = (int) Math.max(1, Math.round(mode.width() * scale));
        int high = (int) Math.max(1, Math.round(naturalHeight * scale));
        return new Rect((width - wide) / 2, (height - high) / 2, wide, high);
    }

    /** Returns the height at scale 1. The 640x200 modes had every row twice. */
    public static double naturalHeight(Mode mode, boolean fourByThree) {
        if (fourByThree) {
            return mode.width() * 0.75;
        }
        return mode.width() == 640 && mode.height() == 200 ? 400 : mode.height();
    }

    /** Returns the pixel of a side that a device position falls on, or the nearest. */
    public static int pixelAt(double position, int start, int length, int pixels) {
        return (int) Math.max(0, Math.min(pixels - 1, Math.floor((position - start) * pixels / length)));
    }
}
