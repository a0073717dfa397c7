package nibblit.file;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;

/**
 * An immutable picture in its own colours, as a file holds it: indexed or true colour, with alpha. It becomes a
 * {@link Surface} or a sprite once it is given a palette, and a pixel that is less than half opaque is then transparent.
 */
public final class Picture {
    /** The most pixels that a picture may have. No side may pass {@link Surface#MAX_SIDE}. */
    public static final int MAX_PIXELS = 8192 * 8192;

    /** The key colour of a picture that has no transparent pixel of its own. */
    public static final int MAGENTA = 0xff00ff;

    static final int OPAQUE = 0xff000000;
    private static final byte[] NO_INDICES = {};

    /** As {@code 0xAARRGGBB}: the colour of each index or, if there are no indices, of each pixel. */
    final int[] colours;

    final byte[] indices;

    private final String name;
    private final int width;
    private final int height;
    private final boolean lossy;

    private Picture(String name, int width, int height, int[] colours, byte[] indices, boolean lossy) {
        this.name = name;
        this.width = width;
        this.height = height;
        this.colours = colours;
        this.indices = indices;
        this.lossy = lossy;
    }

    /** Takes over the arrays. An index past the table's end is black. */
    static Picture indexed(String name, int width, int height, int[] table, byte[] indices) {
        int size = table.length;
        for (int at = 0; at < indices.length && size < 256; at++) {
            size = Math.max(size, (indices[at] & 255) + 1);
        }
        int[] whole = Arrays.copyOf(table, size);
        Arrays.fill(whole, table.length, size, OPAQUE);
        return new Picture(name, width, height, whole, indices, false);
    }

    static Picture trueColour(String name, int width, int height, int[] argb) {
        return new Picture(name, width, height, argb, NO_INDICES, false);
    }

    Picture markedLossy() {
        return new Picture(name, width, height, colours, indices, true);
    }

    /** For formats whose fourth byte may be alpha or padding: if it is 0 in every pixel, it is padding. */
    Picture opaqueIfAlphaIsUnused() {
        return anyPixel(argb -> argb >>> 24 != 0) ? this : recoloured(argb -> argb | OPAQUE);
    }

    static void checkSize(String name, long width, long height) {
        if (width < 1 || height < 1) {
            throw new FileException(name, "a picture cannot be " + width + "x" + height);
        }
        if (width > Surface.MAX_SIDE || height > Surface.MAX_SIDE || width * height > MAX_PIXELS) {
            throw new FileException(
                    name,
                    width + "x" + height + " is too large; the limit is the area of 8192x8192, and " + Surface.MAX_SIDE
                            + " a side");
        }
    }

    /** Reads a PNG, GIF, BMP, JPEG, PCX or IFF file; of an animation, the first frame. */
    public static Picture read(Path file) {
        return read(FileContent.read(file));
    }

    /** Reads a picture. The content decides the format, whatever the name says. */
    public static Picture read(FileContent file) {
        return PictureFormat.read(file);
    }

    /** Tells whether a file starts as one of the picture formats does. */
    public static boolean recognises(FileContent file) {
        return PictureFormat.readerOf(file) != null;
    }

    /** Makes an indexed picture of a surface as it looks now. */
    public static Picture of(Surface surface, Palette palette) {
        return indexed("the picture", surface.width(), surface.height(), opaque(palette), surface.getPixels());
    }

    /** Makes a picture of a surface with a palette for each row. It is indexed if it has at most 256 colours. */
    public static Picture of(Surface surface, IntFunction<Palette> paletteOfRow) {
        Picture first = of(surface, paletteOfRow.apply(0));
        int sameRows = 1;
        while (sameRows < first.height && paletteOfRow.apply(sameRows).equals(paletteOfRow.apply(0))) {
            sameRows++;
        }
        if (sameRows == first.height) {
            return first;
        }
        int[] argb = new int[first.indices.length];
        for (int y = 0, at = 0; y < first.height; y++) {
            Palette palette = paletteOfRow.apply(y);
            for (int x = 0; x < first.width; x++, at++) {
                int index = first.indices[at] & 255;
                argb[at] = OPAQUE | (index < palette.size() ? palette.rgb(index) : 0);
            }
        }
        return trueColour(first.name, first.width, first.height, argb).indexedIfPossible();
    }

    static int[] opaque(Palette palette) {
        int[] table = palette.toArray();
        Arrays.setAll(table, index -> OPAQUE | table[index]);
        return table;
    }

    /** Returns the name of the file that the picture came from. */
    public String name() {
        return name;
    }

    /** Returns the width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return height;
    }

    /** Tells whether the pixels are indices into a palette. */
    public boolean isIndexed() {
        return indices.length > 0;
    }

    /** Returns a pixel as {@code 0xAARRGGBB}. */
    public int argb(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IndexOutOfBoundsException(
                    name + " is " + width + "x" + height + ", so it has no pixel (" + x + "," + y + ")");
        }
        return argbAt(y * width + x);
    }

    int argbAt(int at) {
        return colours[isIndexed() ? indices[at] & 255 : at];
    }

    static boolean isOpaque(int argb) {
        return argb < 0;
    }

    /** Tells whether it came from a JPEG, whose colours are not exact enough for a key. */
    public boolean isLossy() {
        return lossy;
    }

    /** Tells whether any pixel is less than half opaque. */
    public boolean hasTransparency() {
        return anyPixel(argb -> !isOpaque(argb));
    }

    boolean anyPixel(IntPredicate test) {
        if (!Arrays.stream(colours).anyMatch(test)) {
            return false;
        }
        for (int at = 0; at < width * height; at++) {
            if (test.test(argbAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the picture with magenta transparent, unless it has a transparent pixel already. */
    public Picture keyed() {
        return hasTransparency() ? this : keyed(MAGENTA);
    }

    /** Returns the picture with every pixel of exactly {@code 0xRRGGBB} transparent too. A JPEG is refused. */
    public Picture keyed(int keyRgb) {
        if (lossy) {
            throw new FileException(
                    name,
                    "a JPEG cannot hold sprites, because lossy files break key colours; save the original as PNG");
        }
        IntPredicate isKey = argb -> ((argb ^ keyRgb) & 0xffffff) == 0;
        return Arrays.stream(colours).anyMatch(isKey)
                ? recoloured(argb -> isKey.test(argb) ? argb & 0xffffff : argb)
                : this;
    }

    Picture recoloured(IntUnaryOperator change) {
        return new Picture(
                name, width, height, Arrays.stream(colours).map(change).toArray(), indices, lossy);
    }

    /**
     * Returns at most {@code maxColours} colours for this picture: its own palette in its own order if every opaque
     * pixel's index fits, else its colours if they are few enough, else the ones that show it best. A strip or a grid
     * of swatches gives them in reading order, and any other picture gives the darkest first.
     */
    public Palette palette(int maxColours) {
        if (maxColours < 1 || maxColours > 256) {
            throw new IllegalArgumentException("A palette holds 1 to 256 colours, not " + maxColours);
        }
        boolean fits = isIndexed();
        for (int at = 0; fits && at < indices.length; at++) {
            fits = (indices[at] & 255) < maxColours || !isOpaque(argbAt(at));
        }
        return fits
                ? Palette.of(Arrays.copyOf(colours, Math.min(maxColours, colours.length)))
                : Swatches.of(this, maxColours).orElseGet(() -> ColourReducer.best(this, maxColours));
    }

    /** Returns an indexed picture in a palette's colours. Transparent pixels stay so, under an index of their own. */
    public Picture mapped(Palette palette, Dither dither) {
        int[] table = opaque(palette);
        byte[] mapped = ColourMapping.map(this, palette, dither, 0);
        if (!hasTransparency()) {
            return indexed(name, width, height, table, mapped);
        }
        boolean[] used = new boolean[257];
        for (int at = 0; at < mapped.length; at++) {
            used[mapped[at] & 255] |= isOpaque(argbAt(at));
        }
        int spare = table.length < 256 ? table.length : 0;
        while (used[spare]) {
            spare++;
        }
        if (spare == 256) {
            throw new FileException(name, "it needs all 256 colours of the palette, which leaves no transparent index");
        }
        table = Arrays.copyOf(table, Math.max(table.length, spare + 1));
        table[spare] &= 0xffffff;
        for (int at = 0; at < mapped.length; at++) {
            mapped[at] = isOpaque(argbAt(at)) ? mapped[at] : (byte) spare;
        }
        return indexed(name, width, height, table, mapped);
    }

    /** Returns the same pixels, indexed if they have at most 256 values; all wholly transparent ones count as one. */
    Picture indexedIfPossible() {
        if (isIndexed()) {
            return this;
        }
        ColourSet seen = new ColourSet(256);
        byte[] numbers = new byte[colours.length];
        for (int at = 0, number = 0; at < colours.length; at++) {
            if (at == 0 || colours[at] != colours[at - 1]) {
                number = seen.add(colours[at] >>> 24 == 0 ? 0 : colours[at]);
                if (number < 0) {
                    return this;
                }
            }
            numbers[at] = (byte) number;
        }
        return new Picture(name, width, height, seen.toArray(), numbers, lossy);
    }

    /** Returns a picture of another size, each of whose pixels is taken from here. */
    Picture rearranged(int newWidth, int newHeight, PixelSource source) {
        int[] argb = isIndexed() ? colours : new int[newWidth * newHeight];
        byte[] newIndices = isIndexed() ? new byte[newWidth * newHeight] : NO_INDICES;
        for (int y = 0, at = 0; y < newHeight; y++) {
            for (int x = 0; x < newWidth; x++, at++) {
                if (isIndexed()) {
                    newIndices[at] = indices[source.offset(x, y)];
                } else {
                    argb[at] = colours[source.offset(x, y)];
                }
            }
        }
        return new Picture(name, newWidth, newHeight, argb, newIndices, lossy);
    }

    @FunctionalInterface
    interface PixelSource {
        /** Returns where, counting row after row, the new pixel (x, y) comes from. */
        int offset(int x, int y);
    }

    /** Returns the picture with every pixel a square of {@code scale} pixels. */
    public Picture scaled(int scale) {
        checkSize(name + " at scale " + scale, (long) width * scale, (long) height * scale);
        return scale == 1 ? this : rearranged(width * scale, height * scale, (x, y) -> y / scale * width + x / scale);
    }

    /** Returns the pixels in the nearest colours of a palette, with 0 where they are transparent. */
    public Surface toSurface(Palette palette) {
        return toSurface(palette, Dither.NONE);
    }

    /** Returns the pixels in a palette's colours, on a surface that is just deep enough for that palette. */
    public Surface toSurface(Palette palette, Dither dither) {
        return Surface.of(width, height, depthFor(palette.size()), ColourMapping.map(this, palette, dither, 0));
    }

    static int depthFor(int colours) {
        return colours <= 2 ? 1 : colours <= 4 ? 2 : colours <= 16 ? 4 : 8;
    }

    /**
     * Returns a mask: all ones where the picture is transparent or magenta, as {@link #keyed()} has it. A picture with
     * no such pixel must be a mask already, white on the background and black on the figure.
     */
    public Surface toMask(int depth) {
        Picture keyed = keyed();
        if (!keyed.hasTransparency()) {
            if (anyPixel(argb -> (argb & 0x808080) != 0 && (argb & 0x808080) != 0x808080)) {
                throw new FileException(
                        name, "it gives no mask: it is not black and white, and no pixel is transparent or magenta");
            }
            keyed = recoloured(argb -> (argb & 0x80) == 0 ? OPAQUE : 0);
        }
        return keyed.transparency(depth);
    }

    private Surface transparency(int depth) {
        byte[] mask = new byte[width * height];
        for (int at = 0; at < mask.length; at++) {
            mask[at] = (byte) ~(argbAt(at) >> 31);
        }
        return Surface.of(width, height, depth, mask);
    }

    /** Returns a sprite in a palette's colours. Only transparent pixels are left out, so call {@link #keyed} first. */
    public Sprite toSprite(Palette palette) {
        return Sprite.of(toSurface(palette), transparency(1));
    }

    /** Returns a sheet of 32x32 cells, made as {@link #toSprite} makes a sprite. */
    public SpriteSheet toSheet(Palette palette) {
        return SpriteSheet.of(name, toSurface(palette), transparency(1));
    }

    @Override
    public String toString() {
        return "Picture[" + name + ", " + width + "x" + height + "]";
    }
}
