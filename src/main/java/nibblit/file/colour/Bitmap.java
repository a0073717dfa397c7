package nibblit.file.colour;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import nibblit.file.Dither;
import nibblit.file.FileException;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;

/**
 * An immutable picture in its own colours, indexed or true colour, with alpha. Codecs share its arrays, so users get it
 * only inside a {@code Picture}, which documents the calls that the two have in common.
 */
public final class Bitmap {
    public static final int MAX_PIXELS = 8192 * 8192;

    public static final int MAGENTA = 0xff00ff;

    public static final int OPAQUE = 0xff000000;
    private static final byte[] NO_INDICES = {};

    /** As {@code 0xAARRGGBB}: the colour of each index or, if there are no indices, of each pixel. */
    public final int[] colours;

    public final byte[] indices;

    private final String name;
    private final int width;
    private final int height;
    private final boolean lossy;

    private Bitmap(String name, int width, int height, int[] colours, byte[] indices, boolean lossy) {
        this.name = name;
        this.width = width;
        this.height = height;
        this.colours = colours;
        this.indices = indices;
        this.lossy = lossy;
    }

    /** Takes over the arrays. An index past the table's end is black. */
    public static Bitmap indexed(String name, int width, int height, int[] table, byte[] indices) {
        int size = table.length;
        for (int at = 0; at < indices.length && size < 256; at++) {
            size = Math.max(size, (indices[at] & 255) + 1);
        }
        int[] whole = Arrays.copyOf(table, size);
        Arrays.fill(whole, table.length, size, OPAQUE);
        return new Bitmap(name, width, height, whole, indices, false);
    }

    public static Bitmap trueColour(String name, int width, int height, int[] argb) {
        return new Bitmap(name, width, height, argb, NO_INDICES, false);
    }

    public Bitmap markedLossy() {
        return new Bitmap(name, width, height, colours, indices, true);
    }

    /** For formats whose fourth byte may be alpha or padding: if it is 0 in every pixel, it is padding. */
    public Bitmap opaqueIfAlphaIsUnused() {
        return anyPixel(argb -> argb >>> 24 != 0) ? this : recoloured(argb -> argb | OPAQUE);
    }

    public static void checkSize(String name, long width, long height) {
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

    public static Bitmap of(Surface surface, Palette palette) {
        return indexed("the picture", surface.width(), surface.height(), opaque(palette), surface.getPixels());
    }

    /** Takes over the indices of a screen that has a palette for each row. */
    public static Bitmap of(int width, int height, byte[] indices, IntFunction<Palette> paletteOfRow) {
        Bitmap first = indexed("the picture", width, height, opaque(paletteOfRow.apply(0)), indices);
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

    public static int[] opaque(Palette palette) {
        int[] table = palette.toArray();
        Arrays.setAll(table, index -> OPAQUE | table[index]);
        return table;
    }

    public String name() {
        return name;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isIndexed() {
        return indices.length > 0;
    }

    public int argb(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IndexOutOfBoundsException(
                    name + " is " + width + "x" + height + ", so it has no pixel (" + x + "," + y + ")");
        }
        return argbAt(y * width + x);
    }

    public int argbAt(int at) {
        return colours[isIndexed() ? indices[at] & 255 : at];
    }

    public static boolean isOpaque(int argb) {
        return argb < 0;
    }

    public boolean isLossy() {
        return lossy;
    }

    public boolean hasTransparency() {
        return anyPixel(argb -> !isOpaque(argb));
    }

    public boolean anyPixel(IntPredicate test) {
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

    public Bitmap keyed() {
        return hasTransparency() ? this : keyed(MAGENTA);
    }

    /** Keys the frames of one picture: magenta is transparent, unless some pixel of some frame already is. */
    public static List<Bitmap> keyed(List<Bitmap> frames) {
        return frames.stream().anyMatch(Bitmap::hasTransparency)
                ? frames
                : frames.stream().map(Bitmap::keyed).toList();
    }

    /** As {@link #keyed(List)}, but a JPEG, which can have no key, is taken as it is. */
    public static List<Bitmap> keyedIfPossible(List<Bitmap> frames) {
        return frames.get(0).lossy ? frames : keyed(frames);
    }

    public Bitmap keyed(int keyRgb) {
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

    Bitmap recoloured(IntUnaryOperator change) {
        return new Bitmap(
                name, width, height, Arrays.stream(colours).map(change).toArray(), indices, lossy);
    }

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
                : Swatches.of(this, maxColours).orElseGet(() -> new SharedPalette(maxColours, Map.of())
                        .add(List.of(this))
                        .toPalette());
    }

    public Bitmap mapped(Palette palette, Dither dither) {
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
    public Bitmap indexedIfPossible() {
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
        return new Bitmap(name, width, height, seen.toArray(), numbers, lossy);
    }

    /** Returns a picture of another size, each of whose pixels is taken from here. */
    public Bitmap rearranged(int newWidth, int newHeight, PixelSource source) {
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
        return new Bitmap(name, newWidth, newHeight, argb, newIndices, lossy);
    }

    @FunctionalInterface
    public interface PixelSource {
        /** Returns where, counting row after row, the new pixel (x, y) comes from. */
        int offset(int x, int y);
    }

    public Bitmap scaled(int scale) {
        checkSize(name + " at scale " + scale, (long) width * scale, (long) height * scale);
        return scale == 1 ? this : rearranged(width * scale, height * scale, (x, y) -> y / scale * width + x / scale);
    }

    public Surface toSurface(Palette palette, Dither dither) {
        return Surface.of(width, height, depthFor(palette.size()), ColourMapping.map(this, palette, dither, 0));
    }

    public static int depthFor(int colours) {
        return colours <= 2 ? 1 : colours <= 4 ? 2 : colours <= 16 ? 4 : 8;
    }

    public Surface toMask(int depth) {
        Bitmap keyed = keyed();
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

    public Sprite toSprite(Palette palette) {
        return Sprite.of(toSurface(palette, Dither.NONE), transparency(1));
    }

    public SpriteSheet toSheet(Palette palette) {
        return SpriteSheet.of(name, toSurface(palette, Dither.NONE), transparency(1));
    }
}
