package nibblit.raster;

import nibblit.raster.clip.Area;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Watcher} is told: one operation on a surface, after clipping. A surface has one of these and reuses it,
 * so that drawing allocates nothing. A watcher must copy what it wants to keep.
 */
public final class DrawEvent {
    /** What drew. */
    public enum Kind {
        /** A rectangle from {@link #source()}, combined by {@link #rop()} with {@link #brush()}. */
        PUT,
        /** {@link #image()}: AND with its mask, then XOR with its image. */
        MASKED,
        /** A rectangle of {@link #brush()}, combined by {@link #rop()}. */
        FILL,
        /** One pixel. */
        PIXEL,
        /** Rows from an array. */
        ROWS,
        /** {@link #text()}, in the colour of {@link #brush()}. */
        TEXT,
        /** A line, outline or filled shape, somewhere in the rectangle. */
        SHAPE,
        /** A flood fill, somewhere in the rectangle. */
        FLOOD,
        /** A picture that was stretched, turned, recoloured or keyed on its way. */
        TRANSFORM,
        /** The rectangle was saved in {@link SavedRects}. Only {@link Watcher#read} sees this. */
        SAVE,
        /** The rectangle came back from {@link SavedRects}. */
        RESTORE,
        /** {@link #image()}, drawn through {@link #tint()}, {@link #blend()} or both. */
        TINTED,
        /** A triangle or a span, somewhere in the rectangle, whose texture is {@link #source()}. */
        TEXTURE
    }

    private final Surface target;

    Kind kind = Kind.PIXEL;
    long area;
    int sourceX;
    int sourceY;
    Rop rop = Rop.COPY;
    Brush brush = Brush.WHITE;

    /** The source, image or text. */
    @Nullable
    Object subject;

    @Nullable
    ColourMap tint;

    @Nullable
    BlendTable blend;

    DrawEvent(Surface target) {
        this.target = target;
    }

    /** Returns the surface that was drawn on. */
    public Surface target() {
        return target;
    }

    /** Returns what drew. */
    public Kind kind() {
        return kind;
    }

    /** Returns the first column of the rectangle that holds every written pixel. */
    public int x() {
        return Area.left(area);
    }

    /** Returns the rectangle's first row. */
    public int y() {
        return Area.top(area);
    }

    /** Returns the rectangle's width. */
    public int width() {
        return Area.width(area);
    }

    /** Returns the rectangle's height. */
    public int height() {
        return Area.height(area);
    }

    /** Returns the column of the source or image that landed on {@link #x()}, for a PUT, MASKED or TINTED. */
    public int sourceX() {
        return sourceX;
    }

    /** Returns the row of the source or image that landed on {@link #y()}, for a PUT, MASKED or TINTED. */
    public int sourceY() {
        return sourceY;
    }

    /** Returns how the pixels were combined. */
    public Rop rop() {
        return rop;
    }

    /** Returns the brush; it means something only if {@link #rop()} uses it. */
    public Brush brush() {
        return brush;
    }

    /** Returns the surface that the pixels came from, if any. It may be the target. */
    public @Nullable Surface source() {
        return subject instanceof Surface source ? source : null;
    }

    /** Returns the masked image that was drawn, if any. */
    public @Nullable MaskedImage image() {
        return subject instanceof MaskedImage image ? image : null;
    }

    /** Returns the map that the image's colours went through, if any. */
    public @Nullable ColourMap tint() {
        return tint;
    }

    /** Returns the table that blended the image with what was there, if any. */
    public @Nullable BlendTable blend() {
        return blend;
    }

    /** Returns the text that was drawn, if any. */
    public @Nullable CharSequence text() {
        return subject instanceof CharSequence text ? text : null;
    }
}
