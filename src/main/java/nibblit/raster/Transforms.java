package nibblit.raster;

import java.util.function.IntUnaryOperator;

/**
 * Blits that change the picture on its way: stretched, turned, keyed, masked or recoloured. The target and its
 * rectangle come first, as in BitBlt. Like {@link Surface#put}, each is clipped, leaves alone a pixel whose source lies
 * off the source surface, and within one surface acts as if the source were copied first.
 */
public final class Transforms {
    private Transforms() {}

    /** Stretches all of {@code source} to fill a rectangle. */
    public static void stretch(Surface target, int x, int y, int width, int height, Surface source) {
        stretch(target, x, y, width, height, source, 0, 0, source.width(), source.height(), Rop.COPY, Brush.WHITE);
    }

    /**
     * Stretches one rectangle to another as StretchBlt does, and combines it there. A negative side starts at the given
     * pixel and runs backwards, so one of them on an axis mirrors it.
     */
    public static void stretch(
            Surface target,
            int x,
            int y,
            int width,
            int height,
            Surface source,
            int sourceX,
            int sourceY,
            int sourceWidth,
            int sourceHeight,
            Rop rop,
            Brush brush) {
        Write write = target.write;
        if (width == sourceWidth && height == sourceHeight && width >= 0 && height >= 0) {
            target.put(source, sourceX, sourceY, width, height, x, y, rop, brush);
        } else if (!rop.usesSource()) {
            if (Stretcher.clip(target, x, y, width, height)) {
                target.fill(write.x, write.y, write.width, write.height, brush, rop);
            }
        } else if (gather(target, x, y, width, height, source, sourceX, sourceY, sourceWidth, sourceHeight)) {
            if (rop == Rop.COPY && source.allOnes <= target.allOnes) {
                Blitter.KERNELS.copy(
                        target.pixels,
                        write.offset(),
                        target.stride,
                        gathered(target),
                        0,
                        write.width,
                        write.width,
                        write.height);
            } else {
                Blitter.combine(target, gathered(target), 0, write.width, rop, brush);
            }
            write.announce(Write.Kind.TRANSFORM, rop, brush, source);
        }
    }

    /** Copies the pixels that are not {@code keyColour}, stretching as {@link #stretch} does if the sizes differ. */
    public static void keyed(
            Surface target,
            int x,
            int y,
            int width,
            int height,
            Surface source,
            int sourceX,
            int sourceY,
            int sourceWidth,
            int sourceHeight,
            int keyColour) {
        Write write = target.write;
        if (keyColour < 0 || keyColour > source.allOnes) {
            stretch(
                    target,
                    x,
                    y,
                    width,
                    height,
                    source,
                    sourceX,
                    sourceY,
                    sourceWidth,
                    sourceHeight,
                    Rop.COPY,
                    Brush.WHITE);
        } else if (width == sourceWidth && height == sourceHeight && width >= 0 && height >= 0 && source != target) {
            if (write.clipBlit(source, sourceX, sourceY, width, height, x, y)) {
                Selections.keyed(
                        target,
                        source.pixels,
                        source.offset(write.sourceX, write.sourceY),
                        source.stride,
                        keyColour,
                        source.allOnes);
                announceCopy(target, source);
            }
        } else if (gather(target, x, y, width, height, source, sourceX, sourceY, sourceWidth, sourceHeight)) {
            Selections.keyed(target, gathered(target), 0, write.width, keyColour, source.allOnes);
            announceCopy(target, source);
        }
    }

    /**
     * Blits with two operations: {@code whereSet} where the mask is not 0, and {@code whereClear} where it is. The mask's
     * pixel (maskX, maskY) lies on (x, y), and a pixel that has no mask is left alone.
     */
    public static void select(
            Surface target,
            int x,
            int y,
            int width,
            int height,
            Surface source,
            int sourceX,
            int sourceY,
            Surface mask,
            int maskX,
            int maskY,
            Rop whereSet,
            Rop whereClear,
            Brush brush) {
        Write write = target.write;
        if (!write.clipBlit(mask, maskX, maskY, width, height, x, y)) {
            return;
        }
        byte[] from = target.pixels;
        int step = 0;
        boolean usesSource = whereSet.usesSource() || whereClear.usesSource();
        if (usesSource) {
            long left = (long) sourceX + write.x - x;
            long top = (long) sourceY + write.y - y;
            if (left != (int) left
                    || top != (int) top
                    || !gather(
                            target,
                            write.x,
                            write.y,
                            write.width,
                            write.height,
                            source,
                            (int) left,
                            (int) top,
                            write.width,
                            write.height)) {
                return;
            }
            from = gathered(target);
            step = write.width;
        }
        int maskAt = mask.offset(maskX + (write.x - x), maskY + (write.y - y));
        Selections.byMask(
                target, from, 0, step, mask == target ? mask.copy() : mask, maskAt, whereSet, whereClear, brush);
        write.announce(Write.Kind.TRANSFORM, whereSet, brush, usesSource ? source : null);
    }

    /**
     * Sets each pixel of a rectangle to {@code ifEqual} where the same pixel of {@code source} is {@code colour}, and to
     * {@code otherwise} elsewhere. That makes a mask from a picture, and colours a monochrome one.
     */
    public static void twoTone(
            Surface target,
            int x,
            int y,
            int width,
            int height,
            Surface source,
            int colour,
            int ifEqual,
            int otherwise) {
        Write write = target.write;
        if (write.clipBlit(source, x, y, width, height, x, y)) {
            int matched = colour >= 0 && colour <= source.allOnes ? ifEqual : otherwise;
            Selections.twoTone(
                    target, source.pixels, source.offset(write.x, write.y), source.stride, colour, matched, otherwise);
            announceCopy(target, source);
        }
    }

    /** Replaces every colour inside the clip. {@code newColour} is asked once for each colour, not for each pixel. */
    public static void remap(Surface target, IntUnaryOperator newColour) {
        remap(target, 0, 0, target.width(), target.height(), newColour);
    }

    /** Replaces every colour in a rectangle; {@code colour -> colour & 7} dims it in the EGA's palette. */
    public static void remap(Surface target, int x, int y, int width, int height, IntUnaryOperator newColour) {
        byte[] table = target.scratch(256);
        for (int colour = 0; colour <= target.allOnes; colour++) {
            table[colour] = (byte) (newColour.applyAsInt(colour) & target.allOnes);
        }
        Write write = target.write;
        if (write.clipSized(x, y, width, height)) {
            byte[] pixels = target.pixels;
            for (int row = write.height, start = write.offset(); row > 0; row--, start += target.stride) {
                for (int at = start, end = start + write.width; at < end; at++) {
                    pixels[at] = table[pixels[at] & 255];
                }
            }
            write.announce(Write.Kind.TRANSFORM);
        }
    }

    /** Draws a masked image stretched to a rectangle. Programs use {@code Sprite.drawScaled}. */
    public static void stretch(Surface target, int x, int y, int width, int height, MaskedImage image) {
        Write write = target.write;
        if (width == image.width() && height == image.height()) {
            image.draw(target, x, y);
        } else if (width > 0
                && height > 0
                && gather(target, x, y, width, height, image, image.keyed == null ? image.mask : image.keyed)) {
            if (image.keyed == null) {
                Blitter.combine(target, gathered(target), 0, write.width, Rop.AND, Brush.WHITE);
                gather(target, x, y, width, height, image, image.colours);
                Blitter.combine(target, gathered(target), 0, write.width, Rop.XOR, Brush.WHITE);
            } else {
                Selections.keyed(target, gathered(target), 0, write.width, image.key, image.colourBits);
            }
            write.announce(Write.Kind.TRANSFORM, Rop.XOR, Brush.WHITE, image);
        }
    }

    /** Draws a masked image turned clockwise and scaled about its centre. Programs use {@code Sprite.drawRotated}. */
    public static void rotate(
            Surface target, int centreX, int centreY, MaskedImage image, double degrees, double scale) {
        Rotator.draw(target, image, centreX, centreY, degrees, checkedScale(degrees, scale));
    }

    /** Returns the rectangle in which {@link #rotate} draws when the centre is (0, 0). */
    public static Rect rotatedBounds(MaskedImage image, double degrees, double scale) {
        double wide = image.width() * checkedScale(degrees, scale);
        double high = image.height() * checkedScale(degrees, scale);
        int width = Rotator.extent(wide, high, Rotator.cos(degrees), Rotator.sin(degrees));
        int height = Rotator.extent(high, wide, Rotator.cos(degrees), Rotator.sin(degrees));
        return new Rect(-(width / 2), -(height / 2), width, height);
    }

    private static double checkedScale(double degrees, double scale) {
        if (!Double.isFinite(degrees) || !(scale >= 0)) {
            throw new IllegalArgumentException("Cannot turn a sprite by " + degrees + " degrees at scale " + scale
                    + ": the angle must be finite, and the scale 0 or more");
        }
        // From here on, one pixel covers the largest surface.
        return Math.min(scale, Surface.MAX_SIDE);
    }

    private static boolean gather(
            Surface target,
            int x,
            int y,
            int width,
            int height,
            Surface source,
            int left,
            int top,
            int wide,
            int high) {
        return Stretcher.gather(
                target,
                x,
                y,
                width,
                height,
                source.pixels,
                source.stride,
                source.width(),
                source.height(),
                left,
                top,
                wide,
                high,
                true);
    }

    private static boolean gather(
            Surface target, int x, int y, int width, int height, MaskedImage image, byte[] plane) {
        int wide = image.width();
        int high = image.height();
        return Stretcher.gather(target, x, y, width, height, plane, image.stride, wide, high, 0, 0, wide, high, false);
    }

    private static byte[] gathered(Surface target) {
        return target.scratch(0);
    }

    private static void announceCopy(Surface target, Surface source) {
        target.write.announce(Write.Kind.TRANSFORM, Rop.COPY, Brush.WHITE, source);
    }
}
