package nibblit.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import nibblit.file.codec.PictureFormat;
import nibblit.file.colour.Bitmap;
import nibblit.file.colour.SharedPalette;
import nibblit.file.content.FileContent;
import nibblit.file.store.WholeFile;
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
    public static final int MAX_PIXELS = Bitmap.MAX_PIXELS;

    /** The key colour of a picture that has no transparent pixel of its own. */
    public static final int MAGENTA = Bitmap.MAGENTA;

    final Bitmap bitmap;

    private Picture(Bitmap bitmap) {
        this.bitmap = bitmap;
    }

    /** Reads a PNG, GIF, BMP, JPEG, PCX or IFF file; of an animation, the first frame. */
    public static Picture read(Path file) {
        return new Picture(PictureFormat.read(WholeFile.read(file)));
    }

    /** Reads a picture from a file's bytes. They decide the format; the name is for messages. */
    public static Picture read(String name, byte[] bytes) {
        return new Picture(PictureFormat.read(new FileContent(name, bytes)));
    }

    /** Makes an indexed picture of a surface as it looks now. */
    public static Picture of(Surface surface, Palette palette) {
        return new Picture(Bitmap.of(surface, palette));
    }

    /** Makes a picture of a surface with a palette for each row. It is indexed if it has at most 256 colours. */
    public static Picture of(Surface surface, IntFunction<Palette> paletteOfRow) {
        return new Picture(Bitmap.of(surface.width(), surface.height(), surface.getPixels(), paletteOfRow));
    }

    /** Returns the name of the file that the picture came from. */
    public String name() {
        return bitmap.name();
    }

    /** Returns the width in pixels. */
    public int width() {
        return bitmap.width();
    }

    /** Returns the height in pixels. */
    public int height() {
        return bitmap.height();
    }

    /** Tells whether the pixels are indices into a palette. */
    public boolean isIndexed() {
        return bitmap.isIndexed();
    }

    /** Returns a pixel as {@code 0xAARRGGBB}. */
    public int argb(int x, int y) {
        return bitmap.argb(x, y);
    }

    /** Tells whether it came from a JPEG, whose colours are not exact enough for a key. */
    public boolean isLossy() {
        return bitmap.isLossy();
    }

    /** Tells whether any pixel is less than half opaque. */
    public boolean hasTransparency() {
        return bitmap.hasTransparency();
    }

    /** Returns the picture with magenta transparent, unless it has a transparent pixel already. */
    public Picture keyed() {
        return new Picture(bitmap.keyed());
    }

    /** Returns the picture with every pixel of exactly {@code 0xRRGGBB} transparent too. A JPEG is refused. */
    public Picture keyed(int keyRgb) {
        return new Picture(bitmap.keyed(keyRgb));
    }

    /**
     * Returns at most {@code maxColours} colours for this picture: its own palette in its own order if every opaque
     * pixel's index fits, else its colours if they are few enough, else the ones that show it best. A strip or a grid
     * of swatches gives them in reading order, and any other picture gives the darkest first.
     */
    public Palette palette(int maxColours) {
        return bitmap.palette(maxColours);
    }

    /**
     * Returns at most {@code maxColours} colours for several pictures, darkest first: all of theirs if they fit, and
     * otherwise those that show them best. A small picture has its say beside a large one, and black and white are kept.
     * Pixels that are transparent, or that {@link #keyed()} would make so, take no place.
     */
    public static Palette sharedPalette(int maxColours, Picture... pictures) {
        return sharedPalette(maxColours, Map.of(), pictures);
    }

    /**
     * Returns a palette for several pictures in which some colours are pinned. {@code Map.of(15, 0xffffff)} puts white
     * at index 15. The pictures' colours fill the other places from the lowest, and one left over below a pin is black.
     */
    public static Palette sharedPalette(int maxColours, Map<Integer, Integer> pins, Picture... pictures) {
        if (pictures.length == 0) {
            throw new IllegalArgumentException("There is no picture to make a palette from; pass one or more");
        }
        SharedPalette shared = new SharedPalette(maxColours, pins);
        for (Picture picture : pictures) {
            shared.add(Bitmap.keyedIfPossible(List.of(picture.bitmap)));
        }
        return shared.toPalette();
    }

    /** Returns an indexed picture in a palette's colours. Transparent pixels stay so, under an index of their own. */
    public Picture mapped(Palette palette, Dither dither) {
        return new Picture(bitmap.mapped(palette, dither));
    }

    /** Returns the picture with every pixel a square of {@code scale} pixels. */
    public Picture scaled(int scale) {
        return new Picture(bitmap.scaled(scale));
    }

    /** Returns the pixels in the nearest colours of a palette, with 0 where they are transparent. */
    public Surface toSurface(Palette palette) {
        return toSurface(palette, Dither.NONE);
    }

    /** Returns the pixels in a palette's colours, on a surface that is just deep enough for that palette. */
    public Surface toSurface(Palette palette, Dither dither) {
        return bitmap.toSurface(palette, dither);
    }

    /**
     * Returns a mask: all ones where the picture is transparent or magenta, as {@link #keyed()} has it. A picture with
     * no such pixel must be a mask already, white on the background and black on the figure.
     */
    public Surface toMask(int depth) {
        return bitmap.toMask(depth);
    }

    /** Returns a sprite in a palette's colours. Only transparent pixels are left out, so call {@link #keyed} first. */
    public Sprite toSprite(Palette palette) {
        return bitmap.toSprite(palette);
    }

    /** Returns a sheet of 32x32 cells, made as {@link #toSprite} makes a sprite. */
    public SpriteSheet toSheet(Palette palette) {
        return bitmap.toSheet(palette);
    }

    @Override
    public String toString() {
        return "Picture[" + name() + ", " + width() + "x" + height() + "]";
    }
}
