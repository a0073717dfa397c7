package nibblit.raster;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import nibblit.raster.kernel.Lanes;
import org.jspecify.annotations.Nullable;

/**
 * An immutable image and mask, laid out for the blitter. Drawing it gives {@code (surface AND mask) XOR image}.
 * Programs use it through {@code nibblit.sprite.Sprite}.
 */
public final class MaskedImage {
    final byte[] colours;

    /** All ones is kept as 255, so that it means all ones on a target of any depth. */
    final byte[] mask;

    /**
     * Image and mask in one array, with {@link #key} for the background, which halves what a draw has to read. Null if
     * the figure uses all 256 colours, or if some pixel is neither wholly figure nor wholly background.
     */
    final byte @Nullable [] keyed;

    final byte key;
    final int stride;
    /** Every bit that some colour has. */
    final int colourBits;

    private final int width;
    private final int height;
    private final int depth;

    private final boolean plain;

    /** The part that a draw has to visit. The cells of a sheet are often much larger than their figures. */
    private final int inkLeft;

    private final int inkTop;
    private final int inkWidth;
    private final int inkHeight;
    private final int inkAt;

    /** The same with fewer bits, for the last target that was too shallow. A race only makes it twice. */
    private @Nullable MaskedImage shallower;

    /** Worked out on first use, and 0 until then. */
    private int hash;

    /** Takes over the two arrays, whose rows are {@code width} apart and which end in slack. */
    private MaskedImage(int width, int height, int depth, byte[] colours, byte[] mask) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        this.colours = colours;
        this.mask = mask;
        stride = width;
        boolean[] used = new boolean[257];
        boolean allPlain = true;
        int bits = 0;
        for (int at = 0; at < width * height; at++) {
            used[colours[at] & 255] |= mask[at] == 0;
            bits |= colours[at] & 255;
            allPlain &= mask[at] == 0 || (mask[at] == -1 && colours[at] == 0);
        }
        plain = allPlain;
        colourBits = bits;
        int unused = 0;
        while (used[unused]) {
            unused++;
        }
        key = (byte) unused;
        keyed = plain && unused < 256 ? new byte[colours.length] : null;
        for (int at = 0; keyed != null && at < colours.length; at++) {
            keyed[at] = (byte) (colours[at] | (mask[at] & key));
        }
        Rect ink = ink();
        inkLeft = ink.x();
        inkTop = ink.y();
        inkWidth = ink.width();
        inkHeight = ink.height();
        inkAt = inkTop * stride + inkLeft;
    }

    /** Returns the bounds of the pixels that can change a target, widened to whole strips where there is room. */
    private Rect ink() {
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++, at++) {
                if (mask[at] != -1 || colours[at] != 0) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 1);
                    bottom = y + 1;
                }
            }
        }
        if (bottom == 0) {
            return new Rect(0, 0, 0, 0);
        }
        int across = Math.min(width, (right - left + 15) & -16);
        return new Rect(Math.min(left, width - across), top, across, bottom - top);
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
        byte[] colours = packed(picture);
        byte[] mask = new byte[colours.length];
        for (int at = 0; at < colours.length; at++) {
            if ((colours[at] & 255) == keyColour) {
                colours[at] = 0;
                mask[at] = -1;
            }
        }
        return new MaskedImage(picture.width(), picture.height(), picture.depth(), colours, mask);
    }

    private static byte[] packed(Surface surface) {
        byte[] rows = new byte[surface.width() * surface.height() + Surface.SLACK];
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
        return Surface.of(width, height, depth, colours);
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
        // A sum that overflows lands far outside any clip.
        int left = x + inkLeft;
        int top = y + inkTop;
        if (target.clipHolds(left, top, inkWidth, inkHeight) && !target.watched && colourBits <= target.allOnes) {
            Blitter.KERNELS.masked(
                    target.pixels, target.offset(left, top), target.stride, this, inkAt, inkWidth, inkHeight);
        } else {
            drawClipped(target, x, y);
        }
    }

    private void drawClipped(Surface target, int x, int y) {
        Write write = target.write;
        int left = x + inkLeft;
        int top = y + inkTop;
        if (write.clipSized(left, top, inkWidth, inkHeight)) {
            Blitter.KERNELS.masked(
                    target.pixels,
                    write.offset(),
                    target.stride,
                    colourBits <= target.allOnes ? this : atDepth(target.depth()),
                    inkAt + (write.y - top) * stride + (write.x - left),
                    write.width,
                    write.height);
        }
        // Watchers hear of the whole image, as the two classic passes would cover it.
        if (target.watched && write.clipSized(x, y, width, height)) {
            write.sourceX = write.x - x;
            write.sourceY = write.y - y;
            write.announce(Write.Kind.MASKED, Rop.XOR, Brush.WHITE, this);
        }
    }

    private MaskedImage atDepth(int targetDepth) {
        MaskedImage cached = shallower;
        if (cached == null || cached.depth != targetDepth) {
            byte[] lowBits = packed(Surface.of(width, height, targetDepth, colours));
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
        return x >= 0 && x < width && y >= 0 && y < height && mask[y * stride + x] != -1;
    }

    /** Tells whether the figures share a pixel when the corner of {@code other} is at (dx, dy) from this one's. */
    public boolean overlaps(MaskedImage other, long dx, long dy) {
        if (dx >= width || dy >= height || dx <= -other.width || dy <= -other.height) {
            return false;
        }
        int right = (int) Math.min(width, dx + other.width);
        int bottom = (int) Math.min(height, dy + other.height);
        for (int y = (int) Math.max(0, dy); y < bottom; y++) {
            int otherRow = (y - (int) dy) * other.stride - (int) dx;
            for (int x = (int) Math.max(0, dx); x < right; x += 8) {
                long either = Lanes.load(mask, y * stride + x) | Lanes.load(other.mask, otherRow + x);
                if ((~either & Lanes.first(right - x)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns a mirror image: left to right, top to bottom, or both. */
    public MaskedImage flipped(boolean leftToRight, boolean topToBottom) {
        int corner = (topToBottom ? (height - 1) * stride : 0) + (leftToRight ? width - 1 : 0);
        return walked(width, height, corner, leftToRight ? -1 : 1, topToBottom ? -stride : stride);
    }

    /** Returns the image with rows and columns swapped. */
    public MaskedImage transposed() {
        return walked(height, width, 0, stride, 1);
    }

    private MaskedImage walked(int across, int down, int corner, int stepAcross, int stepDown) {
        byte[] newColours = new byte[colours.length];
        byte[] newMask = new byte[mask.length];
        for (int y = 0, at = 0; y < down; y++) {
            for (int x = 0, from = corner + y * stepDown; x < across; x++, at++, from += stepAcross) {
                newColours[at] = colours[from];
                newMask[at] = mask[from];
            }
        }
        return new MaskedImage(across, down, depth, newColours, newMask);
    }

    /** Returns the same figure with each of its colours replaced; it is deeper if a new colour needs that. */
    public MaskedImage recoloured(IntUnaryOperator newColour) {
        byte[] newColours = colours.clone();
        int newDepth = depth;
        for (int at = 0; at < width * height; at++) {
            if (mask[at] != -1 || colours[at] != 0) {
                newColours[at] = (byte) newColour.applyAsInt(colours[at] & 255);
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
                        && Arrays.equals(colours, 0, area, that.colours, 0, area)
                        && Arrays.equals(mask, 0, area, that.mask, 0, area));
    }

    @Override
    public int hashCode() {
        int sum = hash;
        if (sum == 0) {
            for (int at = 0; at < width * height; at++) {
                sum = 31 * sum + (colours[at] ^ mask[at]);
            }
            hash = sum;
        }
        return sum;
    }
}
