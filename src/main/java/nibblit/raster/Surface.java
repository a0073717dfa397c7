package nibblit.raster;

import java.util.Arrays;
import nibblit.raster.clip.Area;
import nibblit.raster.kernel.Kernels;
import nibblit.raster.trace.ThreadWitness;
import org.jspecify.annotations.Nullable;

/**
 * A picture made of colour indices, a byte a pixel. No operation leaves a value outside the depth: a larger colour
 * keeps its low bits. Drawing is clipped, whatever the coordinates. One thread at a time may draw on a surface.
 */
public final class Surface {
    /** The longest side that a surface may have. */
    public static final int MAX_SIDE = 16_384;

    final byte[] pixels;
    final int stride;

    /** The highest colour, which has every bit that a pixel may have. */
    final int allOnes;

    /** The {@link Area} that may be drawn on. */
    long clip;

    final Watchers watchers = new Watchers(this);

    private final int width;
    private final int height;
    private @Nullable Workspace workspace;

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
        // Down a screen, large blits take a fifth less time with rows a multiple of 32 bytes apart than of only 16.
        int unit = width > 256 ? 32 : 16;
        int padded = (width + unit - 1) & -unit;
        // Rows a multiple of 128 bytes apart crowd into a few cache sets.
        stride = padded % 128 == 0 ? padded + unit : padded;
        pixels = new byte[stride * height + Kernels.SLACK];
        clip = Area.of(0, 0, width, height);
        ThreadWitness.present().made(this);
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
        if (Area.contains(clip, x, y)) {
            pixels[offset(x, y)] = (byte) (colour & allOnes);
            if (watchers.any()) {
                watchers.tellPainted(DrawEvent.Kind.PIXEL, Area.of(x, y, 1, 1), Brush.solid(colour));
            }
        }
    }

    /** Fills everything inside the clip. */
    public void clear(int colour) {
        fill(0, 0, width, height, colour);
    }

    /** Fills a rectangle with a colour. */
    public void fill(int x, int y, int width, int height, int colour) {
        fill(x, y, width, height, Brush.solid(colour));
    }

    /** Fills a rectangle with a brush. */
    public void fill(int x, int y, int width, int height, Brush brush) {
        fill(x, y, width, height, brush, Rop.PATCOPY);
    }

    /** Combines a rectangle with a brush, by an operation that needs no source, such as {@link Rop#PATINVERT}. */
    public void fill(int x, int y, int width, int height, Brush brush, Rop rop) {
        if (rop.usesSource()) {
            throw new IllegalArgumentException(
                    rop + " needs a source; a fill takes an operation such as PATCOPY, PATINVERT or DSTINVERT");
        }
        watchers.tell(DrawEvent.Kind.FILL, Blitter.fill(this, x, y, width, height, brush, rop), rop, brush, null);
    }

    /** Draws the outermost pixels of the rectangle that {@link #fill} fills. */
    public void box(int x, int y, int width, int height, int colour) {
        box(x, y, width, height, Brush.solid(colour));
    }

    /** Draws those pixels with a brush. */
    public void box(int x, int y, int width, int height, Brush brush) {
        Lines.frame(this, x, y, width, height, brush);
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
        put(source, 0, 0, source.width, source.height, x, y, rop, Brush.WHITE);
    }

    /** Combines a rectangle of {@code source} with the pixels at (x, y). */
    public void put(Surface source, int sourceX, int sourceY, int width, int height, int x, int y, Rop rop) {
        put(source, sourceX, sourceY, width, height, x, y, rop, Brush.WHITE);
    }

    /**
     * Combines a rectangle of {@code source} and a brush with the pixels at (x, y). A pixel whose source lies off the
     * source surface is left alone. Within one surface it acts as if the source were copied first.
     */
    public void put(
            Surface source, int sourceX, int sourceY, int width, int height, int x, int y, Rop rop, Brush brush) {
        if (rop.usesSource()) {
            long area = Blitter.put(this, source, sourceX, sourceY, width, height, x, y, rop, brush);
            watchers.tellPut(area, source, sourceX - x, sourceY - y, rop, brush);
        } else {
            fill(x, y, width, height, brush, rop);
        }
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
        if (width < 0 || height < 0 || !holds(x, y, width, height)) {
            throw new IndexOutOfBoundsException("Cannot read " + width + "x" + height + " pixels at (" + x + "," + y
                    + ") from a surface of " + this.width + "x" + this.height);
        }
        checkArray(width, height, into, offset, rowStep);
        if (width > 0 && height > 0) {
            Blitter.copyOut(this, Area.of(x, y, width, height), into, offset, rowStep);
        }
    }

    /** Sets all pixels from an array, row after row. */
    public void setPixels(byte[] from) {
        setPixels(0, 0, width, height, from, 0, width);
    }

    /** Sets a rectangle from an array whose rows start {@code rowStep} apart. */
    public void setPixels(int x, int y, int width, int height, byte[] from, int offset, int rowStep) {
        checkArray(width, height, from, offset, rowStep);
        long area = Area.clip(clip, x, y, width, height);
        if (area != Area.NONE) {
            int corner = offset + (Area.top(area) - y) * rowStep + (Area.left(area) - x);
            Blitter.copyIn(this, area, from, corner, rowStep);
            Blitter.dropHighBits(this, area, 255);
            watchers.tell(DrawEvent.Kind.ROWS, area);
        }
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
        clip = (width > 0 && height > 0 && holds(x, y, width, height))
                ? Area.of(x, y, width, height)
                : Area.clip(bounds(), x, y, width, height);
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
        Rect last = lastClip;
        if (last == null || Area.of(last.x(), last.y(), last.width(), last.height()) != clip) {
            last = new Rect(Area.left(clip), Area.top(clip), Area.width(clip), Area.height(clip));
            lastClip = last;
        }
        return last;
    }

    /** Starts telling {@code watcher} of every write. Watching twice is the same as once. */
    public void watch(Watcher watcher) {
        watchers.add(watcher);
    }

    /** Stops telling {@code watcher}. This may be called while watchers are being told. */
    public void unwatch(Watcher watcher) {
        watchers.remove(watcher);
    }

    /** Tells whether no edge of a rectangle lies off the surface. */
    boolean holds(int x, int y, int wide, int high) {
        return x >= 0 && y >= 0 && wide <= width - x && high <= height - y;
    }

    /** Returns the whole surface as an {@link Area}. */
    long bounds() {
        return Area.of(0, 0, width, height);
    }

    int offset(int x, int y) {
        return y * stride + x;
    }

    /** Returns where an area's top left corner is in {@link #pixels}. */
    int offset(long area) {
        return offset(Area.left(area), Area.top(area));
    }

    Workspace workspace() {
        if (workspace == null) {
            workspace = new Workspace(this);
        }
        return workspace;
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
