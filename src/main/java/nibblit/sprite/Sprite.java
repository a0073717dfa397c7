package nibblit.sprite;

import java.util.function.IntUnaryOperator;
import nibblit.raster.MaskedImage;
import nibblit.raster.Surface;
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
