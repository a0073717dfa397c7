package nibblit.gdi;

import nibblit.raster.Brush;
import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.raster.Transforms;
import nibblit.raster.clip.Area;
import org.jspecify.annotations.Nullable;

/**
 * A surface with the settings that GDI's blits depend on. The calls take GDI's arguments in GDI's order, and a raster
 * operation as a {@link Rop} or as a 32-bit Windows constant. A surface one bit deep is a monochrome bitmap.
 */
public final class DeviceContext {
    private final Surface surface;
    private int textColor;
    private int backColor;
    private int solidColor;
    private @Nullable Surface tile;
    private int originX;
    private int originY;
    /** Made from the settings above when a blit needs it. */
    private @Nullable Brush brush;

    private @Nullable Rect clip;
    private @Nullable Rect surfaceClip;
    private @Nullable Surface converted;

    /** Wraps a surface. The text colour is 0; the background colour and the brush are all ones. */
    public DeviceContext(Surface surface) {
        this.surface = surface;
        backColor = (1 << surface.depth()) - 1;
        solidColor = backColor;
    }

    /** Makes a context on a new black bitmap of this depth: CreateCompatibleDC with CreateCompatibleBitmap. */
    public DeviceContext createCompatible(int width, int height) {
        return new DeviceContext(new Surface(width, height, surface.depth()));
    }

    /** Makes a context on a new monochrome bitmap, all 0. */
    public static DeviceContext monochrome(int width, int height) {
        return new DeviceContext(new Surface(width, height, 1));
    }

    /** Returns the pixels. */
    public Surface surface() {
        return surface;
    }

    /** Sets what 0 in a monochrome source or brush becomes here. */
    public void setTextColor(int color) {
        textColor = index(color);
        brush = null;
    }

    /** Sets what 1 in a monochrome source or brush becomes here, and which colour from here becomes 1 in one. */
    public void setBkColor(int color) {
        backColor = index(color);
        brush = null;
    }

    /** Selects a brush of one colour. */
    public void setSolidBrush(int color) {
        solidColor = index(color);
        tile = null;
        brush = null;
    }

    /** Selects a brush that repeats a copy of a tile, which is 1, 2, 4 or 8 pixels wide. */
    public void setPatternBrush(Surface pattern) {
        Brush checked = brushOf(pattern);
        tile = pattern.copy();
        brush = checked;
    }

    /** Sets the pixel of the surface on which the pattern's corner lies. */
    public void setBrushOrg(int x, int y) {
        originX = x;
        originY = y;
        brush = null;
    }

    /** Confines blits to a rectangle, whose right and bottom edges are excluded. */
    public void setClipRect(int left, int top, int right, int bottom) {
        int x = Math.max(0, left);
        int y = Math.max(0, top);
        clip = new Rect(x, y, Math.max(x, right) - x, Math.max(y, bottom) - y);
    }

    /** Lets blits reach the whole surface again. */
    public void resetClip() {
        clip = null;
    }

    /**
     * Combines a rectangle with the brush and the source, which may be null if the operation uses none. As in {@link
     * #stretchBlt}, a negative side runs backwards.
     */
    public void bitBlt(
            int x, int y, int width, int height, @Nullable DeviceContext source, int sourceX, int sourceY, Rop rop) {
        stretchBlt(x, y, width, height, source, sourceX, sourceY, width, height, rop);
    }

    /** Does {@code bitBlt} with a Windows constant, such as {@code 0x00CC0020}. */
    public void bitBlt(
            int x, int y, int width, int height, @Nullable DeviceContext source, int sourceX, int sourceY, int rop) {
        bitBlt(x, y, width, height, source, sourceX, sourceY, operation(rop));
    }

    /** Combines a rectangle with the brush. An operation that needs a source is refused. */
    public void patBlt(int x, int y, int width, int height, Rop rop) {
        // Unlike a stretch, it leaves out the given column and row when it runs backwards.
        stretchBlt(width < 0 ? x - 1 : x, height < 0 ? y - 1 : y, width, height, null, 0, 0, width, height, rop);
    }

    /** Does {@code patBlt} with a Windows constant. */
    public void patBlt(int x, int y, int width, int height, int rop) {
        patBlt(x, y, width, height, operation(rop));
    }

    /** Stretches one rectangle to another. A negative side starts at its corner and runs backwards, which mirrors. */
    public void stretchBlt(
            int x,
            int y,
            int width,
            int height,
            @Nullable DeviceContext source,
            int sourceX,
            int sourceY,
            int sourceWidth,
            int sourceHeight,
            Rop rop) {
        Surface from = surface;
        if (rop.usesSource()) {
            if (source == null) {
                throw new IllegalArgumentException("There is no source, and " + rop + " needs one");
            }
            from = pixelsOf(source, sourceX, sourceY, sourceWidth, sourceHeight);
        }
        beginClip();
        Transforms.stretch(
                surface, x, y, width, height, from, sourceX, sourceY, sourceWidth, sourceHeight, rop, brush());
        endClip();
    }

    /** Does {@code stretchBlt} with a Windows constant. */
    public void stretchBlt(
            int x,
            int y,
            int width,
            int height,
            @Nullable DeviceContext source,
            int sourceX,
            int sourceY,
            int sourceWidth,
            int sourceHeight,
            int rop) {
        stretchBlt(x, y, width, height, source, sourceX, sourceY, sourceWidth, sourceHeight, operation(rop));
    }

    /** Copies and stretches the pixels that are not {@code keyColor}. It cannot mirror. */
    public void transparentBlt(
            int x,
            int y,
            int width,
            int height,
            DeviceContext source,
            int sourceX,
            int sourceY,
            int sourceWidth,
            int sourceHeight,
            int keyColor) {
        if ((width | height | sourceWidth | sourceHeight) < 0) {
            throw new IllegalArgumentException("transparentBlt cannot mirror, so it cannot take " + sourceWidth + "x"
                    + sourceHeight + " to " + width + "x" + height);
        }
        int key = index(keyColor);
        Surface from =
                surface.depth() == 1 ? source.surface : pixelsOf(source, sourceX, sourceY, sourceWidth, sourceHeight);
        beginClip();
        Transforms.keyed(surface, x, y, width, height, from, sourceX, sourceY, sourceWidth, sourceHeight, key);
        endClip();
    }

    /** Blits with {@code foreRop} where the mask is not 0, and {@code backRop} where it is. The mask must be large enough. */
    public void maskBlt(
            int x,
            int y,
            int width,
            int height,
            DeviceContext source,
            int sourceX,
            int sourceY,
            Surface mask,
            int maskX,
            int maskY,
            Rop foreRop,
            Rop backRop) {
        if (maskX < 0 || maskY < 0 || width > mask.width() - maskX || height > mask.height() - maskY) {
            throw new IllegalArgumentException("A mask of " + mask.width() + "x" + mask.height() + " does not cover "
                    + width + "x" + height + " pixels from (" + maskX + "," + maskY + ")");
        }
        Surface from = pixelsOf(source, sourceX, sourceY, width, height);
        beginClip();
        Transforms.select(
                surface, x, y, width, height, from, sourceX, sourceY, mask, maskX, maskY, foreRop, backRop, brush());
        endClip();
    }

    /** Does {@code maskBlt} with the value of Windows' MAKEROP4. */
    public void maskBlt(
            int x,
            int y,
            int width,
            int height,
            DeviceContext source,
            int sourceX,
            int sourceY,
            Surface mask,
            int maskX,
            int maskY,
            int rop4) {
        maskBlt(
                x,
                y,
                width,
                height,
                source,
                sourceX,
                sourceY,
                mask,
                maskX,
                maskY,
                Rop.ofWindows(rop4),
                Rop.of(rop4 >>> 24));
    }

    /** Joins two Windows constants for {@code maskBlt}: MAKEROP4. */
    public static int makeRop4(int foreRop, int backRop) {
        return (backRop << 8 & 0xff000000) | foreRop;
    }

    private static int index(int color) {
        if (color < 0 || color > 255) {
            throw new IllegalArgumentException(
                    "A colour here is an index into the palette, and not RGB as 0x%06X is".formatted(color));
        }
        return color;
    }

    /** A bare truth table, such as 0xCC, would otherwise be read as BLACKNESS, whose constant is 0x42. */
    private static Rop operation(int constant) {
        if (constant > 0 && constant < 256 && constant != 0x42) {
            throw new IllegalArgumentException(
                    "0x%02X is not a 32-bit Windows constant; for a truth table use Rop.of".formatted(constant));
        }
        return Rop.ofWindows(constant);
    }

    /** Returns the source's pixels, with the rectangle turned to or from monochrome if this surface needs that. */
    private Surface pixelsOf(DeviceContext source, int x, int y, int width, int height) {
        Surface from = source.surface;
        if ((from.depth() == 1) == (surface.depth() == 1)) {
            return from;
        }
        Surface to = source.workSpace(surface.depth());
        int left = width < 0 ? 0 : x;
        int top = height < 0 ? 0 : y;
        int wide = width < 0 ? from.width() : width;
        int high = height < 0 ? from.height() : height;
        if (from.depth() == 1) {
            Transforms.twoTone(to, left, top, wide, high, from, 0, textColor, backColor);
        } else {
            Transforms.twoTone(to, left, top, wide, high, from, source.backColor, 1, 0);
        }
        return to;
    }

    private Surface workSpace(int depth) {
        if (converted == null || converted.depth() != depth) {
            converted = new Surface(surface.width(), surface.height(), depth);
        }
        return converted;
    }

    private Brush brush() {
        if (brush == null) {
            brush = tile == null ? Brush.solid(solidColor) : brushOf(tile);
        }
        return brush;
    }

    private Brush brushOf(Surface pattern) {
        Surface colours = pattern;
        if (pattern.depth() == 1 && surface.depth() > 1) {
            colours = new Surface(pattern.width(), pattern.height(), surface.depth());
            Transforms.twoTone(colours, 0, 0, pattern.width(), pattern.height(), pattern, 0, textColor, backColor);
        }
        return Brush.pattern(colours).shifted(originX, originY);
    }

    /** The clip belongs to the context, so two contexts on one surface do not meet. The surface's own holds too. */
    private void beginClip() {
        if (clip != null) {
            Rect outer = surface.clip();
            surfaceClip = outer;
            long bounds = Area.of(outer.x(), outer.y(), outer.width(), outer.height());
            long area = Area.clip(bounds, clip.x(), clip.y(), clip.width(), clip.height());
            surface.setClip(Area.left(area), Area.top(area), Area.width(area), Area.height(area));
        }
    }

    private void endClip() {
        if (clip != null && surfaceClip != null) {
            surface.setClip(surfaceClip);
        }
    }
}
