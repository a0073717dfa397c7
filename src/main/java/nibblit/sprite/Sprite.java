package nibblit.sprite;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import nibblit.raster.BlendTable;
import nibblit.raster.ColourMap;
import nibblit.raster.MaskedImage;
import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.raster.Transforms;
import org.jspecify.annotations.Nullable;

/**
 * An immutable figure with a transparent background: an image that is black on the background, and a mask that is all
 * ones there and 0 on the figure. Any colour can be opaque, black too.
 */
public final class Sprite {
    final MaskedImage pixels;

    // Made on first use and kept, so that flipping in every frame costs nothing. A race only makes one twice.
    private @Nullable Sprite mirrored;
    private @Nullable Sprite upsideDown;

    Sprite(MaskedImage pixels) {
        this.pixels = pixels;
    }

    /** Makes a sprite in which every pixel of {@code keyColour} is transparent. */
    public static Sprite keyed(Surface picture, int keyColour) {
        return new Sprite(MaskedImage.keyed(picture, keyColour));
    }

    /** Makes a sprite with no transparent pixel. */
    public static Sprite opaque(Surface picture) {
        return keyed(picture, -1);
    }

    /**
     * Makes a sprite from copies of an image and a mask. The mask may be 1 bit deep. Where the image is not black under
     * a mask of all ones, it inverts what is behind, as it would in QBasic.
     */
    public static Sprite of(Surface image, Surface mask) {
        return new Sprite(MaskedImage.of(image, mask));
    }

    /** Returns the width in pixels. */
    public int width() {
        return pixels.width();
    }

    /** Returns the height in pixels. */
    public int height() {
        return pixels.height();
    }

    /** Returns a copy of the image: the figure on black. */
    public Surface image() {
        return pixels.image();
    }

    /** Returns a copy of the mask: all ones (15 in 16 colours) on the background and 0 on the figure. */
    public Surface mask() {
        return pixels.mask();
    }

    /** Draws with the top left corner at (x, y). The result is exactly {@code (surface AND mask) XOR image}. */
    public void draw(Surface surface, int x, int y) {
        pixels.draw(surface, x, y);
    }

    /** Draws with each colour passed through a map, as {@link #recoloured} would give, but with no new sprite. */
    public void drawTinted(Surface surface, int x, int y, ColourMap tint) {
        pixels.draw(surface, x, y, tint, null);
    }

    /** Draws with each pixel of the figure blended with the one that it covers. */
    public void drawBlended(Surface surface, int x, int y, BlendTable blend) {
        pixels.draw(surface, x, y, null, blend);
    }

    /** Draws stretched to fill a rectangle. It allocates nothing, so the size may change in every frame. */
    public void drawScaled(Surface surface, int x, int y, int width, int height) {
        Transforms.stretch(surface, x, y, width, height, pixels);
    }

    /** Draws turned clockwise, with its <i>centre</i> at (centreX, centreY). */
    public void drawRotated(Surface surface, int centreX, int centreY, double degrees) {
        drawRotated(surface, centreX, centreY, degrees, 1);
    }

    /**
     * Draws turned clockwise and scaled, with its <i>centre</i> at (centreX, centreY). It allocates nothing. At a right
     * angle and a whole scale, no pixel is lost or uneven.
     */
    public void drawRotated(Surface surface, int centreX, int centreY, double degrees, double scale) {
        Transforms.rotate(surface, centreX, centreY, pixels, degrees, scale);
    }

    /** Returns a new sprite {@code factor} times the size, and at least one pixel each way. */
    public Sprite scaled(double factor) {
        if (!(factor > 0)) {
            throw new IllegalArgumentException("A sprite's scale must be more than 0, not " + factor);
        }
        return scaled((int) Math.max(1, width() * factor + 0.5), (int) Math.max(1, height() * factor + 0.5));
    }

    /** Returns a new sprite of another size: what {@link #drawScaled} draws. */
    public Sprite scaled(int width, int height) {
        return capture(width, height, surface -> drawScaled(surface, 0, 0, width, height));
    }

    /** Returns a new sprite, turned clockwise and just large enough: what {@link #drawRotated} draws. */
    public Sprite rotated(double degrees) {
        Rect box = Transforms.rotatedBounds(pixels, degrees, 1);
        return capture(box.width(), box.height(), surface -> drawRotated(surface, -box.x(), -box.y(), degrees));
    }

    /** Drawing on black leaves the image, and drawing on all ones leaves the mask XOR the image. */
    private Sprite capture(int width, int height, Consumer<Surface> drawing) {
        Surface image = new Surface(width, height, image().depth());
        Surface mask = image.copy();
        mask.clear(-1);
        drawing.accept(image);
        drawing.accept(mask);
        mask.put(image, 0, 0, Rop.XOR);
        return of(image, mask);
    }

    /** Returns the sprite facing the other way. */
    public Sprite flippedHorizontally() {
        Sprite flipped = mirrored;
        if (flipped == null) {
            flipped = new Sprite(pixels.flipped(true, false));
            flipped.mirrored = this;
            mirrored = flipped;
        }
        return flipped;
    }

    /** Returns the sprite upside down. */
    public Sprite flippedVertically() {
        Sprite flipped = upsideDown;
        if (flipped == null) {
            flipped = new Sprite(pixels.flipped(false, true));
            flipped.upsideDown = this;
            upsideDown = flipped;
        }
        return flipped;
    }

    /** Returns a new sprite with one colour of the figure replaced. */
    public Sprite recoloured(int oldColour, int newColour) {
        return recoloured(colour -> colour == oldColour ? newColour : colour);
    }

    /** Returns a new sprite with every colour of the figure mapped; {@code colour -> 15} gives a white flash. */
    public Sprite recoloured(IntUnaryOperator newColour) {
        return new Sprite(pixels.recoloured(newColour));
    }

    /** Tells whether the sprite's own pixel (x, y) is part of the figure. */
    public boolean covers(int x, int y) {
        return pixels.covers(x, y);
    }

    /** Tells whether this figure at (x, y) shares a pixel with {@code other} at (otherX, otherY). */
    public boolean collides(int x, int y, Sprite other, int otherX, int otherY) {
        return pixels.overlaps(other.pixels, (long) otherX - x, (long) otherY - y);
    }

    @Override
    public String toString() {
        return "Sprite[" + width() + "x" + height() + "]";
    }
}
