package nibblit.file.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import nibblit.file.codec.GifEncoder;
import nibblit.file.colour.Bitmap;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.jspecify.annotations.Nullable;

/**
 * Writes a looping GIF as a stream, holding one frame at a time. Browsers slow down any delay under 2 cs, so time is
 * carried from frame to frame, and a frame is dropped when the GIF is ahead: of 60 a second, 50 are kept.
 *
 * <p>The file appears at {@link #finish}. Closing without that leaves nothing behind.
 */
public final class GifWriter implements AutoCloseable {
    private static final int MAX_REPEATS = 65_535;
    private static final int MIN_DELAY_CENTIS = 2;
    private static final int MAX_DELAY_CENTIS = 65_535;

    private final AtomicFile file;
    private final int scale;
    private final GifEncoder encoder;

    /** The last frame, which waits until the next different one ends it. */
    private @Nullable Bitmap pending;

    /** Whole extension blocks, written once. */
    byte[] beforeNextFrame = {};

    private double owedCentis;
    private int width;
    private int height;

    /** Starts a GIF that will replace {@code file}. */
    public GifWriter(Path file, int scale) {
        this(AtomicFile.replacing(file), scale);
    }

    /** Starts a GIF in which every pixel is a square of {@code scale} pixels, and takes over the file. */
    public GifWriter(AtomicFile file, int scale) {
        if (scale < 1) {
            file.close();
            throw new IllegalArgumentException("The scale is at least 1, not " + scale);
        }
        this.file = file;
        this.scale = scale;
        encoder = new GifEncoder(file.stream(), scale);
    }

    /** Sets, before the first frame, how often the GIF plays after the first time. The default is for ever. */
    public void setRepeats(int repeats) {
        if (repeats < GifEncoder.FOREVER || repeats > MAX_REPEATS) {
            throw new IllegalArgumentException(
                    "A GIF repeats 0 to " + MAX_REPEATS + " times or FOREVER, not " + repeats);
        } else if (pending != null) {
            throw new IllegalStateException("The repeats must be set before the first frame");
        }
        encoder.setRepeats(repeats);
    }

    public boolean isEmpty() {
        return pending == null;
    }

    /** Adds a surface as it looks now. */
    public void add(Surface surface, Palette palette, double seconds) {
        add(Bitmap.of(surface, palette), seconds);
    }

    /** Adds a frame. A larger one makes the GIF grow; a smaller one is enlarged a whole number of times and centred. */
    public void add(Bitmap picture, double seconds) {
        checkDuration(seconds);
        Bitmap.checkSize("A GIF at scale " + scale, (long) picture.width() * scale, (long) picture.height() * scale);
        width = Math.max(width, picture.width());
        height = Math.max(height, picture.height());
        Bitmap frame = centred(picture);
        if (pending != null && owedCentis >= MIN_DELAY_CENTIS / 2.0 - 1e-6 && !same(pending, frame)) {
            write(pending, frame);
        }
        pending = frame;
        extend(seconds);
    }

    /** Shows the last frame for longer, which saves comparing one that is known to be the same. */
    public void extend(double seconds) {
        checkDuration(seconds);
        owedCentis += seconds * 100;
    }

    private static void checkDuration(double seconds) {
        if (!(seconds >= 0 && seconds <= 86_400)) {
            throw new IllegalArgumentException("A frame lasts from 0 seconds to a day, not " + seconds + " seconds");
        }
    }

    private static boolean same(Bitmap one, Bitmap other) {
        return one.width() == other.width()
                && Arrays.equals(one.colours, other.colours)
                && Arrays.equals(one.indices, other.indices);
    }

    private Bitmap centred(Bitmap picture) {
        if (picture.width() == width && picture.height() == height) {
            return picture;
        }
        Bitmap large = picture.scaled(Math.min(width / picture.width(), height / picture.height()));
        int[] argb = new int[width * height];
        Arrays.fill(argb, Bitmap.OPAQUE);
        int corner = (height - large.height()) / 2 * width + (width - large.width()) / 2;
        for (int y = 0, from = 0; y < large.height(); y++) {
            for (int x = 0; x < large.width(); x++) {
                argb[corner + y * width + x] = large.argbAt(from++);
            }
        }
        return Bitmap.trueColour(picture.name(), width, height, argb).indexedIfPossible();
    }

    private void write(Bitmap frame, @Nullable Bitmap next) {
        long delay = Math.max(MIN_DELAY_CENTIS, Math.round(owedCentis));
        owedCentis -= (double) delay;
        try {
            for (; delay > MAX_DELAY_CENTIS; delay -= MAX_DELAY_CENTIS - MIN_DELAY_CENTIS) {
                encoder.write(frame, MAX_DELAY_CENTIS - MIN_DELAY_CENTIS, frame);
            }
            encoder.write(frame, (int) delay, next, beforeNextFrame);
            beforeNextFrame = new byte[0];
        } catch (IOException failure) {
            throw file.failed(failure);
        }
    }

    /** Writes the last frame, puts the file in place and returns its name. */
    public Path finish() {
        if (pending == null) {
            throw new IllegalStateException("A GIF needs at least one frame");
        }
        write(pending, null);
        try {
            encoder.end();
            file.patch(GifEncoder.SIZE_OFFSET, GifEncoder.words(width * scale, height * scale));
        } catch (IOException failure) {
            throw file.failed(failure);
        }
        return file.commit();
    }

    @Override
    public void close() {
        file.close();
    }
}
