package nibblit.machine;

import java.util.Arrays;
import nibblit.file.Picture;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;

/**
 * The front buffer: a finished picture with the palette of each row. A machine reuses its frame, so a display that
 * wants one for later takes a {@link #copy()}. Every palette has a colour for each index of the mode.
 */
public final class Frame {
    private final Mode mode;
    private final Surface pixels;
    private final Palette[] palettes;
    private long number;
    private int rate;
    private boolean changed;

    Frame(Mode mode) {
        this.mode = mode;
        pixels = new Surface(mode.width(), mode.height(), mode.depth());
        palettes = new Palette[mode.height()];
    }

    /** Makes a frame that no machine drew, such as a message from the host. */
    public static Frame of(Surface picture, Palette palette) {
        Frame frame = new Frame(Mode.of(picture.width(), picture.height(), picture.depth()));
        Palette[] rows = new Palette[picture.height()];
        Arrays.fill(rows, palette.resized(frame.mode.colours()));
        frame.take(picture, rows, 1, Machine.DEFAULT_FRAME_RATE);
        return frame;
    }

    void take(Surface page, Palette[] rowPalettes, long frameNumber, int frameRate) {
        changed = !shows(page, rowPalettes);
        if (changed) {
            pixels.put(page, 0, 0);
            System.arraycopy(rowPalettes, 0, palettes, 0, palettes.length);
        }
        number = frameNumber;
        rate = frameRate;
    }

    boolean shows(Surface page, Palette[] rowPalettes) {
        return Arrays.equals(palettes, rowPalettes) && pixels.samePixels(page);
    }

    /** Returns the size and depth. */
    public Mode mode() {
        return mode;
    }

    /** Returns the width in pixels. */
    public int width() {
        return mode.width();
    }

    /** Returns the height in pixels. */
    public int height() {
        return mode.height();
    }

    /** Returns the frame's number, from 1. */
    public long number() {
        return number;
    }

    /** Returns the frames a second at which this frame is shown. */
    public int rate() {
        return rate;
    }

    /** Tells whether any pixel or palette differs from the frame before. */
    public boolean changed() {
        return changed;
    }

    /** Returns a pixel's colour index. */
    public int pixel(int x, int y) {
        return pixels.pixel(x, y);
    }

    /** Returns a pixel's colour as {@code 0xRRGGBB}. */
    public int rgb(int x, int y) {
        return palettes[y].rgb(pixels.pixel(x, y));
    }

    /** Returns the palette of one row. */
    public Palette palette(int y) {
        return palettes[y];
    }

    /** Copies all colour indices into the start of an array, row after row. */
    public void getPixels(byte[] into) {
        pixels.getPixels(0, 0, width(), height(), into, 0, width());
    }

    /** Returns a copy of the colour indices. */
    public Surface toSurface() {
        return pixels.copy();
    }

    /** Returns the picture in its colours, to write to a file. */
    public Picture toPicture() {
        return Picture.of(pixels, this::palette);
    }

    /** Returns a frame that keeps what this one shows now. */
    public Frame copy() {
        Frame copy = new Frame(mode);
        copy.take(pixels, palettes, number, rate);
        copy.changed = changed;
        return copy;
    }
}
