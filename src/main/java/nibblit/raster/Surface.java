package nibblit.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A picture made of colour indices, a byte a pixel. No operation leaves a value outside the depth: a larger colour
 * keeps its low bits. Drawing is clipped, whatever the coordinates. One thread at a time may draw on a surface.
 */
public final class Surface {
    /** The longest side that a surface may have. */
    public static final int MAX_SIDE = 16_384;

    /** Bytes after the last row, so that a kernel may rewrite a whole strip where a row ends. */
    static final int SLACK = 32;

    /** How many watchers a surface takes before it asks them to make room. */
    static final int CROWD = 32;

    private static final Watcher[] NO_WATCHERS = {};
    private static final Watcher NOBODY = write -> {};

    final byte[] pixels;
    final int stride;
    final int allOnes;
    final Write write = new Write(this);

    int clipLeft;
    int clipTop;
    int clipRight;
    int clipBottom;

    /** Whether there are watchers: the one thing that a blit has to test. */
    boolean watched;

    private final int width;
    private final int height;
    /** Earliest first. A plain array, because a sprite manager leaves and comes back in every frame. */
    private Watcher[] watchers = NO_WATCHERS;

    int watcherCount;
    // Work spaces, made on first use.
    private byte @Nullable [] scratch;
    private int @Nullable [] columns;
    private @Nullable Ellipse ellipse;
    private @Nullable Flood flood;
    private @Nullable Polygons polygons;

    /** Kept so that asking for an unchanged clip in every frame allocates nothing. */
    private @Nullable Rect lastClip;

    /** Makes a surface of 16 colours, all 0. */
    public Surface(int width, int height) {
        this(width, height, 4);
    }

    /** Makes a surface of 1, 2, 4 or 8 bits a pixel, all 0. */
    public Surface(int width, int height, int depth) {
        checkShape("surface", width, height, depth, MAX_SIDE);
        this.width = width;
        this.height = height;
        allOnes = (1 << depth) - 1;
        int padded = (width + 15) & -16;
        // Rows a multiple of 128 bytes apart crowd into a few cache sets.
        stride = padded % 128 == 0 ? padded + 16 : padded;
        pixels = new byte[stride * height + SLACK];
        clipRight = width;
        clipBottom = height;
    }

    /** Makes a surface from an array with a byte a pixel, row after row. */
    public static Surface of(int width, int height, int depth, byte[] pixels) {
        Surface surface = new Surface(width, height, depth);
        surface.setPixels(pixels);
        return surface;
    }

    /** Makes a 16-colour surface from typed rows such as {@code "..1.."}: a hex digit a pixel, and a dot for 0. */
    public static Surface parse(String... rows) {
        return SurfaceText.parse(rows);
    }

    static void checkShape(String what, int width, int height, int depth, int maxSide) {
        if (width < 1 || height < 1 || width > maxSide || height > maxSide) {
            throw new IllegalArgumentException("A " + what + " cannot be " + width + "x" + height
                    + ": each side must be 1 to " + maxSide + " pixels");
        }
        if (depth != 1 && depth != 2 && depth != 4 && depth != 8) {
            throw new IllegalArgumentException("A " + what + " is 1, 2, 4 or 8 bits deep, not " + depth);
        }
    }

    /** Returns the width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return height;
    }

    /** Returns the bits a pixel. */
    public int depth() {
        return Integer.bitCount(allOnes);
    }

    /** Returns a pixel's colour, or -1 off the surface. */
    public int pixel(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height ? pixels[offset(x, y)] & 255 : -1;
    }

    /** Sets one pixel. */
    public void setPixel(int x, int y, int colour) {
        if (x >= clipLeft && x < clipRight && y >= clipTop && y < clipBottom) {
            pixels[offset(x, y)] = (byte) (colour & allOnes);
            if (watched) {
                write.clipSized(x, y, 1, 1);
                write.announce(Write.Kind.PIXEL, Rop.PATCOPY, Brush.solid(colour), null);
            }
        }
    }

    /** Fills everything inside the clip. */
    public void clear(int colour) {
        fill(0, 0, width, height, colour);
    }

    /** Fills a rectangle with a colour. */
    public void fill(int x, int y, int width, int height, int colour) {
        Blitter.fill(this, x, y, width, height, Brush.solid(colour), Rop.PATCOPY);
    }

    /** Fills a rectangle with a brush. */
    public void fill(int x, int y, int width, int height, Brush brush) {
        Blitter.fill(this, x, y, width, height, brush, Rop.PATCOPY);
    }

    /** Combines a rectangle with a brush, by an operation that needs no source, such as {@link Rop#PATINVERT}. */
    public void fill(int x, int y, int width, int height, Brush brush, Rop rop) {
        if (rop.usesSource()) {
            throw new IllegalArgumentException(
                    rop + " needs a source; a fill takes an operation such as PATCOPY, PATINVERT or DSTINVERT");
        }
        Blitter.fill(this, x, y, width, height, brush, rop);
    }

    /** Draws text in the 8x8 font over what is there. See {@link Font} for the others. */
    public void text(CharSequence text, int x, int y, int colour) {
        Font.CP437_8X8.draw(this, text, x, y, colour);
    }

    /** Returns a copy of a rectangle. Whatever lies off this surface is 0. */
    public Surface get(int x, int y, int width, int height) {
        Surface part = new Surface(width, height, depth());
        part.put(this, x, y, width, height, 0, 0, Rop.COPY);
        return part;
    }

    /** Returns a copy of the pixels, without the clip or the watchers. */
    public Surface copy() {
        return get(0, 0, width, height);
    }

    /** Copies all of {@code source} to (x, y). */
    public void put(Surface source, int x, int y) {
        put(source, x, y, Rop.COPY);
    }

    /** Combines all of {@code source} with the pixels at (x, y). */
    public void put(Surface source, int x, int y, Rop rop) {
        Blitter.put(this, source, 0, 0, source.width, source.height, x, y, rop, Brush.WHITE);
    }

    /** Combines a rectangle of {@code source} with the pixels at (x, y). */
    public void put(Surface source, int sourceX, int sourceY, int width, int height, int x, int y, Rop rop) {
        Blitter.put(this, source, sourceX, sourceY, width, height, x, y, rop, Brush.WHITE);
    }

    /**
     * Combines a rectangle of {@code source} and a brush with the pixels at (x, y). A pixel whose source lies off the
     * source surface is left alone. Within one surface it acts as if the source were copied first.
     */
    public void put(
            Surface source, int sourceX, int sourceY, int width, int height, int x, int y, Rop rop, Brush brush) {
        Blitter.put(this, source, sourceX, sourceY, width, height, x, y, rop, brush);
    }

    /** Copies a whole row into the start of {@code row}. */
    public void getRow(int y, byte[] row) {
        getPixels(0, y, width, 1, row, 0, width);
    }

    /** Sets a whole row from the start of {@code row}. */
    public void setRow(int y, byte[] row) {
        setPixels(0, y, width, 1, row, 0, width);
    }

    /** Returns all pixels in a new array, row after row. */
    public byte[] getPixels() {
        byte[] all = new byte[width * height];
        getPixels(0, 0, width, height, all, 0, width);
        return all;
    }

    /** Copies a rectangle, which must lie on the surface, into an array whose rows start {@code rowStep} apart. */
    public void getPixels(int x, int y, int width, int height, byte[] into, int offset, int rowStep) {
        if (x < 0 || y < 0 || width < 0 || height < 0 || width > this.width - x || height > this.height - y) {
            throw new IndexOutOfBoundsException("Cannot read " + width + "x" + height + " pixels at (" + x + "," + y
                    + ") from a surface of " + this.width + "x" + this.height);
        }
        checkArray(width, height, into, offset, rowStep);
        Blitter.KERNELS.copy(into, offset, rowStep, pixels, offset(x, y), stride, width, height);
    }

    /** Sets all pixels from an array, row after row. */
    public void setPixels(byte[] from) {
        setPixels(0, 0, width, height, from, 0, width);
    }

    /** Sets a rectangle from an array whose rows start {@code rowStep} apart. */
    public void setPixels(int x, int y, int width, int height, byte[] from, int offset, int rowStep) {
        checkArray(width, height, from, offset, rowStep);
        Blitter.putRows(this, x, y, width, height, from, offset, rowStep);
    }

    private static void checkArray(int width, int height, byte[] array, int offset, int rowStep) {
        if (width > 0
                && height > 0
                && (offset < 0 || rowStep < 0 || offset + (height - 1L) * rowStep + width > array.length)) {
            throw new IndexOutOfBoundsException("An array of " + array.length + " bytes does not hold " + width + "x"
                    + height + " pixels from offset " + offset + " in rows " + rowStep + " apart");
        }
    }

    /** Confines all drawing to a rectangle. Reading is not confined. */
    public void setClip(int x, int y, int width, int height) {
        clipLeft = clamp(x, 0, this.width);
        clipTop = clamp(y, 0, this.height);
        clipRight = clamp((long) x + width, clipLeft, this.width);
        clipBottom = clamp((long) y + height, clipTop, this.height);
    }

    /** Confines all drawing to a rectangle, such as an earlier {@link #clip()}. */
    public void setClip(Rect clip) {
        setClip(clip.x(), clip.y(), clip.width(), clip.height());
    }

    /** Lets drawing reach the whole surface again. */
    public void resetClip() {
        setClip(0, 0, width, height);
    }

    /** Returns the part of the surface that drawing can reach. */
    public Rect clip() {
        Rect clip = lastClip;
        if (clip == null
                || clip.x() != clipLeft
                || clip.y() != clipTop
                || clip.right() != clipRight
                || clip.bottom() != clipBottom) {
            clip = new Rect(clipLeft, clipTop, clipRight - clipLeft, clipBottom - clipTop);
            lastClip = clip;
        }
        return clip;
    }

    private static int clamp(long value, int least, int most) {
        return (int) Math.max(least, Math.min(most, value));
    }

    /** Starts telling {@code watcher} of every write. Watching twice is the same as once. */
    public void watch(Watcher watcher) {
        unwatch(watcher);
        closeGaps();
        if (watcherCount >= CROWD) {
            askOneToLeave();
        }
        if (watcherCount == watchers.length) {
            watchers = Arrays.copyOf(watchers, watcherCount + 1);
        }
        watchers[watcherCount++] = watcher;
        watched = true;
    }

    private void askOneToLeave() {
        for (int i = 0; i < watcherCount; i++) {
            watchers[i].crowded();
            if (watchers[i] == NOBODY) {
                break;
            }
        }
        closeGaps();
    }

    private void closeGaps() {
        int kept = 0;
        for (int i = 0; i < watcherCount; i++) {
            Watcher watcher = watchers[i];
            if (watcher != NOBODY) {
                watchers[i] = NOBODY;
                watchers[kept++] = watcher;
            }
        }
        watcherCount = kept;
    }

    /** Stops telling {@code watcher}. This may be called while watchers are being told. */
    public void unwatch(Watcher watcher) {
        // It leaves a gap, because moving the others would have one of them skipped or told twice.
        for (int i = watcherCount - 1; i >= 0; i--) {
            if (watchers[i] == watcher) {
                watchers[i] = NOBODY;
                break;
            }
        }
        while (watcherCount > 0 && watchers[watcherCount - 1] == NOBODY) {
            watcherCount--;
        }
        watched = watcherCount > 0;
    }

    void tellWatchers(Write what, boolean written) {
        for (int i = watcherCount - 1; i >= 0; i--) {
            if (written) {
                watchers[i].written(what);
            } else {
                watchers[i].read(what);
            }
        }
    }

    int offset(int x, int y) {
        return y * stride + x;
    }

    /** Tells whether a rectangle, of a size that a surface can have, lies wholly inside the clip. */
    boolean clipHolds(int x, int y, int wide, int high) {
        return x >= clipLeft && y >= clipTop && x <= clipRight - wide && y <= clipBottom - high;
    }

    /** Returns this surface's reusable work space, with room for {@code size} bytes and the slack. */
    byte[] scratch(int size) {
        if (scratch == null || scratch.length < size + SLACK) {
            scratch = new byte[size + SLACK];
        }
        return scratch;
    }

    /** Returns work space with a number for each column. */
    int[] columns() {
        if (columns == null) {
            columns = new int[width];
        }
        return columns;
    }

    Ellipse ellipse() {
        if (ellipse == null) {
            ellipse = new Ellipse(this);
        }
        return ellipse;
    }

    Flood flood() {
        if (flood == null) {
            flood = new Flood(this);
        }
        return flood;
    }

    Polygons polygons() {
        if (polygons == null) {
            polygons = new Polygons(this);
        }
        return polygons;
    }

    /** Tells whether {@code other} has the same size and colour indices. */
    public boolean samePixels(Surface other) {
        // The padding of every row stays 0, so whole arrays can be compared.
        return width == other.width && height == other.height && Arrays.equals(pixels, other.pixels);
    }

    /** Returns the rows as {@link #parse} reads them, a line each. At depth 8 a pixel is two digits and a space. */
    public String toText() {
        return SurfaceText.format(this);
    }

    @Override
    public String toString() {
        return "Surface[" + width + "x" + height + ", " + (allOnes + 1) + " colours]";
    }
}
