package nibblit.raster;

import java.util.function.IntUnaryOperator;
import nibblit.raster.clip.Area;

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
        if (width == sourceWidth && height == sourceHeight && width >= 0 && height >= 0) {
            target.put(source, sourceX, sourceY, width, height, x, y, rop, brush);
            return;
        }
        Stretch stretch = target.workspace()
                .stretch()
                .likeGdi(x, y, width, height, source, sourceX, sourceY, sourceWidth, sourceHeight);
        long area = rop.usesSource() ? stretch.clipToBoth() : stretch.clipToTarget();
        if (!rop.usesSource()) {
            target.fill(Area.left(area), Area.top(area), Area.width(area), Area.height(area), brush, rop);
        } else if (area != Area.NONE) {
            if (rop == Rop.COPY) {
                stretch.copy(area, source.pixels, source.stride, source.allOnes, TableBlits.NO_KEY);
            } else {
                byte[] rows = stretch.sample(area, source.pixels, source.stride);
                Blitter.combine(target, area, rows, 0, Area.width(area), source.allOnes, rop, brush);
            }
            Footprints.stretch(target, stretch, TableBlits.NO_KEY);
            target.watchers.tell(DrawEvent.Kind.TRANSFORM, area, rop, brush, source);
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
            long area = Blitter.clipToBoth(target, source, sourceX, sourceY, width, height, x, y);
            if (area != Area.NONE) {
                int from = source.offset(Area.moved(area, sourceX - x, sourceY - y));
                Blitter.copyKeyed(target, area, source.pixels, from, source.stride, source.allOnes, (byte) keyColour);
                Footprints.keyed(target, sourceX - x, sourceY - y, keyColour);
                tellCopied(target, area, source);
            }
        } else {
            Stretch stretch = target.workspace()
                    .stretch()
                    .likeGdi(x, y, width, height, source, sourceX, sourceY, sourceWidth, sourceHeight);
            long area = stretch.clipToBoth();
            if (area != Area.NONE) {
                stretch.copy(area, source.pixels, source.stride, source.allOnes, keyColour);
                Footprints.stretch(target, stretch, keyColour);
                tellCopied(target, area, source);
            }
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
        boolean usesSource = whereSet.usesSource() || whereClear.usesSource();
        long area = Blitter.clipToBoth(target, mask, maskX, maskY, width, height, x, y);
        if (usesSource) {
            area = Area.clip(area, (long) x - sourceX, (long) y - sourceY, source.width(), source.height());
        }
        if (area == Area.NONE) {
            return;
        }
        // Operations that ignore the source may read any pixels, so they are given the target's own.
        Surface read = usesSource ? source : target;
        long readArea = usesSource ? Area.moved(area, sourceX - x, sourceY - y) : area;
        boolean mayOverlap = usesSource && source == target;
        Surface choices = mask == target ? mask.copy() : mask;
        ConditionalBlits.byMask(
                target,
                area,
                mayOverlap ? Blitter.snapshot(read, readArea) : read.pixels,
                mayOverlap ? 0 : read.offset(readArea),
                mayOverlap ? Area.width(area) : read.stride,
                choices,
                mask.offset(Area.moved(area, maskX - x, maskY - y)),
                whereSet,
                whereClear,
                brush);
        Footprints.select(target, sourceX - x, sourceY - y, choices, maskX - x, maskY - y, whereClear);
        target.watchers.tell(DrawEvent.Kind.TRANSFORM, area, whereSet, brush, usesSource ? source : null);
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
        long area = Blitter.clipToBoth(target, source, x, y, width, height, x, y);
        int matched = colour >= 0 && colour <= source.allOnes ? ifEqual : otherwise;
        ConditionalBlits.twoTone(target, area, source, colour, matched, otherwise);
        tellCopied(target, area, source);
    }

    /** Replaces every colour inside the clip. {@code newColour} is asked once for each colour, not for each pixel. */
    public static void remap(Surface target, IntUnaryOperator newColour) {
        remap(target, 0, 0, target.width(), target.height(), newColour);
    }

    /** Replaces every colour in a rectangle; {@code colour -> colour & 7} dims it in the EGA's palette. */
    public static void remap(Surface target, int x, int y, int width, int height, IntUnaryOperator newColour) {
        byte[] table = target.workspace().colourTable;
        for (int colour = 0; colour <= target.allOnes; colour++) {
            table[colour] = (byte) (newColour.applyAsInt(colour) & target.allOnes);
        }
        long area = Area.clip(target.clip, x, y, width, height);
        TableBlits.recolour(target, area, table);
        target.watchers.tell(DrawEvent.Kind.TRANSFORM, area);
    }

    /** Draws a masked image stretched to a rectangle. Programs use {@code Sprite.drawScaled}. */
    public static void stretch(Surface target, int x, int y, int width, int height, MaskedImage image) {
        if (width == image.width() && height == image.height()) {
            image.draw(target, x, y);
            return;
        }
        Stretch stretch = target.workspace().stretch().evenly(x, y, width, height, image);
        long area = stretch.clipToTarget();
        if (width < 0 || height < 0 || area == Area.NONE) {
            return;
        }
        int step = Area.width(area);
        if (image.keyed == null) {
            byte[] mask = stretch.sample(area, image.mask, image.width());
            Blitter.combine(target, area, mask, 0, step, target.allOnes, Rop.AND, Brush.WHITE);
            byte[] colours = stretch.sample(area, image.image, image.width());
            Blitter.combine(target, area, colours, 0, step, image.colourBits, Rop.XOR, Brush.WHITE);
        } else {
            stretch.copy(area, image.keyed, image.width(), image.colourBits, image.key & 255);
        }
        Footprints.stretch(target, stretch, TableBlits.NO_KEY);
        target.watchers.tell(DrawEvent.Kind.TRANSFORM, area, Rop.XOR, Brush.WHITE, image);
    }

    /** Draws a masked image turned clockwise and scaled about its centre. Programs use {@code Sprite.drawRotated}. */
    public static void rotate(
            Surface target, int centreX, int centreY, MaskedImage image, double degrees, double scale) {
        target.workspace().rotator().draw(image, centreX, centreY, degrees, checkedScale(degrees, scale));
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

    private static void tellCopied(Surface target, long area, Surface source) {
        target.watchers.tell(DrawEvent.Kind.TRANSFORM, area, Rop.COPY, Brush.WHITE, source);
    }
}
