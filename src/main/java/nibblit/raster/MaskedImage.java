package nibblit.raster;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import nibblit.raster.clip.Area;
import nibblit.raster.kernel.Kernels;
import nibblit.raster.kernel.Lanes;
import nibblit.raster.kernel.NeverInlined;
import org.jspecify.annotations.Nullable;

/**
 * An immutable image and mask, laid out for the blitter. Drawing it gives {@code (surface AND mask) XOR image}.
 * Programs use it through {@code nibblit.sprite.Sprite}.
 */
public final class MaskedImage {
    final byte[] image;

    /** All ones is kept as 255, so that it means all ones on a target of any depth. */
    final byte[] mask;

    /**
     * Image and mask in one array, with {@link #key} for the background, which halves what a draw has to read. Null if
     * the figure uses all 256 colours, or if some pixel is neither wholly figure nor wholly background.
     */
    final byte @Nullable [] keyed;

    final byte key;

    /** Every bit that some colour has. */
    final int colourBits;

    /** Whether every pixel is wholly figure. */
    final boolean opaque;

    /** Whether it is {@linkplain #isPlain plain}, and could have colour 255 as its key. */
    final boolean leaves255;

    private final int width;
    private final int height;
    private final int depth;

    private final boolean plain;

    /** The part that a draw has to visit. The cells of a sheet are often much larger than their figures. */
    final int inkX;

    final int inkY;
    final int inkWidth;
    final int inkHeight;
    final int inkAt;
    private final Rect ink;

    /** No part of the ink is further than this from the image's centre. */
    final double inkRadius;

    /** The same with fewer bits, for the last target that was too shallow. A race only makes it twice. */
    private @Nullable MaskedImage shallower;

    /** Made on first use. A race only makes it twice. */
    private @Nullable InkRuns inkRuns;

    /** Worked out on first use, and 0 until then. */
    private int hash;

    /** Takes over the two arrays, whose rows are {@code width} apart and which end in slack. */
    private MaskedImage(int width, int height, int depth, byte[] image, byte[] mask) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        this.image = image;
        this.mask = mask;
        boolean[] used = new boolean[257];
        boolean allPlain = true;
        int bits = 0;
        int maskBits = 0;
        for (int at = 0; at < width * height; at++) {
            used[image[at] & 255] |= mask[at] == 0;
            bits |= image[at] & 255;
            maskBits |= mask[at];
            allPlain &= mask[at] == 0 || (mask[at] == -1 && image[at] == 0);
        }
        plain = allPlain;
        colourBits = bits;
        opaque = maskBits == 0;
        leaves255 = plain && !used[255];
        int unused = 0;
        while (used[unused]) {
            unused++;
        }
        key = (byte) unused;
        keyed = plain && unused < 256 ? new byte[image.length] : null;
        for (int at = 0; keyed != null && at < image.length; at++) {
            keyed[at] = (byte) (image[at] | (mask[at] & key));
        }
        Ink found = Ink.find(width, height, this::isInk);
        ink = found.box();
        inkX = ink.x();
        inkY = ink.y();
        inkWidth = ink.width();
        inkHeight = ink.height();
        inkAt = offset(inkX, inkY);
        inkRadius = found.radius();
    }

    /** Tells whether the pixel at this offset can change a target. */
    boolean isInk(int at) {
        return mask[at] != -1 || image[at] != 0;
    }

    /** Joins an image and a mask of the same size. The mask is all ones, at its own depth, on the background. */
    public static MaskedImage of(Surface image, Surface mask) {
        if (image.width() != mask.width() || image.height() != mask.height()) {
            throw new IllegalArgumentException("The image is " + image.width() + "x" + image.height()
                    + " but its mask is " + mask.width() + "x" + mask.height());
        }
        byte[] widened = packed(mask);
        for (int at = 0; at < widened.length; at++) {
            widened[at] = widened[at] == mask.allOnes ? -1 : widened[at];
        }
        return new MaskedImage(image.width(), image.height(), image.depth(), packed(image), widened);
    }

    /** Takes every pixel of one colour as the background. A key that no pixel has, such as -1, leaves all opaque. */
    public static MaskedImage keyed(Surface picture, int keyColour) {
        byte[] image = packed(picture);
        byte[] mask = new byte[image.length];
        for (int at = 0; at < image.length; at++) {
            if ((image[at] & 255) == keyColour) {
                image[at] = 0;
                mask[at] = -1;
            }
        }
        return new MaskedImage(picture.width(), picture.height(), picture.depth(), image, mask);
    }

    private static byte[] packed(Surface surface) {
        byte[] rows = new byte[surface.width() * surface.height() + Kernels.SLACK];
        surface.getPixels(0, 0, surface.width(), surface.height(), rows, 0, surface.width());
        return rows;
    }

    /** Returns the width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return height;
    }

    /** Returns a copy of the image. */
    public Surface image() {
        return Surface.of(width, height, depth, image);
    }

    /** Returns a copy of the mask, at the image's depth. */
    public Surface mask() {
        return mask(depth);
    }

    /** Returns a copy of the mask as it acts on a surface of {@code targetDepth}. */
    public Surface mask(int targetDepth) {
        return Surface.of(width, height, targetDepth, mask);
    }

    /** Draws with the top left corner at (x, y). */
    public void draw(Surface target, int x, int y) {
        if (target.watchers.any() || colourBits > target.allOnes || !FastPaths.drawUncut(target, this, x, y)) {
            Seldom.draw(this, target, x, y);
        }
    }

    /** What most draws do not need. Kept apart, it leaves {@link #draw} small enough for the JIT to inline. */
    @SuppressWarnings("serial")
    private static final class Seldom extends NeverInlined {
        static void draw(MaskedImage image, Surface target, int x, int y) {
            Blitter.drawSprite(target, image.fittedTo(target), x, y);
            target.watchers.tellSprite(image, x, y, null, null);
        }
    }

    /** Draws with the colours first tinted and then blended with what is there. Null leaves either step out. */
    public void draw(Surface target, int x, int y, @Nullable ColourMap tint, @Nullable BlendTable blend) {
        if (tint == null && blend == null) {
            draw(target, x, y);
            return;
        }
        long area = clipInk(target, x, y);
        if (area != Area.NONE) {
            TableBlits.drawSprite(target, area, this, x, y, tint == null ? ColourMap.UNCHANGED : tint, blend);
        }
        target.watchers.tellSprite(this, x, y, tint, blend);
    }

    /** Returns the part of a target that a draw at (x, y) may change. */
    long clipInk(Surface target, int x, int y) {
        return Area.clipIfNeeded(target.clip, x + inkX, y + inkY, inkWidth, inkHeight);
    }

    /** Returns a rectangle of the image outside which a draw changes nothing. It may be empty. */
    public Rect ink() {
        return ink;
    }

    InkRuns inkRuns() {
        InkRuns runs = inkRuns;
        if (runs == null) {
            runs = new InkRuns(this);
            inkRuns = runs;
        }
        return runs;
    }

    int offset(int x, int y) {
        return y * width + x;
    }

    /** Returns this image without any bits that {@code target} has no room for. */
    MaskedImage fittedTo(Surface target) {
        return colourBits <= target.allOnes ? this : atDepth(target.depth());
    }

    private MaskedImage atDepth(int targetDepth) {
        MaskedImage cached = shallower;
        if (cached == null || cached.depth != targetDepth) {
            byte[] lowBits = packed(Surface.of(width, height, targetDepth, image));
            cached = new MaskedImage(width, height, targetDepth, lowBits, mask);
            shallower = cached;
        }
        return cached;
    }

    /** Tells whether each pixel is either opaque or transparent, so that drawing twice is the same as drawing once. */
    public boolean isPlain() {
        return plain;
    }

    /** Tells whether (x, y) is part of the figure. */
    public boolean covers(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && mask[y * width + x] != -1;
    }

    /** Tells whether the figures share a pixel when the corner of {@code other} is at (dx, dy) from this one's. */
    public boolean overlaps(MaskedImage other, long dx, long dy) {
        long shared = Area.clip(Area.of(0, 0, width, height), dx, dy, other.width, other.height);
        int across = Area.width(shared);
        int at = offset(Area.left(shared), Area.top(shared));
        int otherAt = other.offset(Area.left(shared) - (int) dx, Area.top(shared) - (int) dy);
        for (int row = Area.height(shared); row > 0; row--, at += width, otherAt += other.width) {
            int x = 0;
            do {
                long either = Lanes.load(mask, at + x) | Lanes.load(other.mask, otherAt + x);
                if (either != -1 && (~either & Lanes.first(across - x)) != 0) {
                    return true;
                }
                x += 8;
            } while (x < across);
        }
        return false;
    }

    /** Returns a mirror image: left to right, top to bottom, or both. */
    public MaskedImage flipped(boolean leftToRight, boolean topToBottom) {
        int corner = (topToBottom ? (height - 1) * width : 0) + (leftToRight ? width - 1 : 0);
        return walked(width, height, corner, leftToRight ? -1 : 1, topToBottom ? -width : width);
    }

    /** Returns the image with rows and columns swapped. */
    public MaskedImage transposed() {
        return walked(height, width, 0, width, 1);
    }

    private MaskedImage walked(int across, int down, int corner, int stepAcross, int stepDown) {
        byte[] newColours = new byte[image.length];
        byte[] newMask = new byte[mask.length];
        for (int y = 0, at = 0; y < down; y++) {
            for (int x = 0, from = corner + y * stepDown; x < across; x++, at++, from += stepAcross) {
                newColours[at] = image[from];
                newMask[at] = mask[from];
            }
        }
        return new MaskedImage(across, down, depth, newColours, newMask);
    }

    /** Returns the same figure with each of its colours replaced; it is deeper if a new colour needs that. */
    public MaskedImage recoloured(IntUnaryOperator newColour) {
        byte[] newColours = image.clone();
        int newDepth = depth;
        for (int at = 0; at < width * height; at++) {
            if (isInk(at)) {
                newColours[at] = (byte) newColour.applyAsInt(image[at] & 255);
                while ((newColours[at] & 255) >> newDepth != 0) {
                    newDepth *= 2;
                }
            }
        }
        return new MaskedImage(width, height, newDepth, newColours, mask);
    }

    /** Two are equal if they have the same size, colours and mask, and so draw the same on any surface. */
    @Override
    public boolean equals(@Nullable Object other) {
        // The slack after the last row may hold anything.
        int area = width * height;
        return other == this
                || (other instanceof MaskedImage that
                        && width == that.width
                        && height == that.height
                        && Arrays.equals(image, 0, area, that.image, 0, area)
                        && Arrays.equals(mask, 0, area, that.mask, 0, area));
    }

    @Override
    public int hashCode() {
        int sum = hash;
        if (sum == 0) {
            for (int at = 0; at < width * height; at++) {
                sum = 31 * sum + (image[at] ^ mask[at]);
            }
            hash = sum;
        }
        return sum;
    }
}
