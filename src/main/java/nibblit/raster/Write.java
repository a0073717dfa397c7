package nibblit.raster;

import org.jspecify.annotations.Nullable;

/**
 * One operation on a surface, after clipping. A surface has one of these and reuses it, so that drawing allocates
 * nothing: a {@link Watcher} must copy what it wants to keep.
 */
public final class Write {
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
        /** The rectangle went on a {@link SaveStack}. Only {@link Watcher#read} sees this. */
        SAVE,
        /** The rectangle came back from a {@link SaveStack}. */
        RESTORE
    }

    private final Surface target;

    int x;
    int y;
    int width;
    int height;
    int sourceX;
    int sourceY;

    private Kind kind = Kind.PIXEL;
    private Rop rop = Rop.COPY;
    private Brush brush = Brush.WHITE;
    private @Nullable Object subject;

    Write(Surface target) {
        this.target = target;
    }

    /** The one clipper: sets the rectangle to the part inside the target's clip, and tells whether there is any. */
    boolean clip(long left, long top, long right, long bottom) {
        Surface surface = target;
        long clippedLeft = Math.max(left, surface.clipLeft);
        long clippedTop = Math.max(top, surface.clipTop);
        long clippedWidth = Math.min(right, surface.clipRight) - clippedLeft;
        long clippedHeight = Math.min(bottom, surface.clipBottom) - clippedTop;
        x = (int) clippedLeft;
        y = (int) clippedTop;
        width = (int) clippedWidth;
        height = (int) clippedHeight;
        return clippedWidth > 0 && clippedHeight > 0;
    }

    /** Clips a rectangle given by its corner and size. */
    boolean clipSized(int left, int top, int wide, int high) {
        return clip(left, top, (long) left + wide, (long) top + high);
    }

    /** Clips a blit to the source's edges too, and finds the source pixel of the clipped corner. */
    boolean clipBlit(Surface source, int fromX, int fromY, int wide, int high, int toX, int toY) {
        long originX = (long) toX - fromX;
        long originY = (long) toY - fromY;
        boolean visible = clip(
                Math.max(toX, originX),
                Math.max(toY, originY),
                Math.min((long) toX + wide, originX + source.width()),
                Math.min((long) toY + high, originY + source.height()));
        sourceX = (int) (x - originX);
        sourceY = (int) (y - originY);
        return visible;
    }

    /** Returns where the clipped corner is in the target's array. */
    int offset() {
        return target.offset(x, y);
    }

    /** Tells the watchers that the clipped rectangle was written; {@code what} is the source, image or text. */
    void announce(Kind how, Rop withRop, Brush withBrush, @Nullable Object what) {
        if (target.watched || (what instanceof Surface source && source.watched)) {
            tell(how, withRop, withBrush, what);
        }
    }

    /** Tells the watchers of a write that has no source or brush. */
    void announce(Kind how) {
        announce(how, Rop.COPY, Brush.WHITE, null);
    }

    private void tell(Kind how, Rop withRop, Brush withBrush, @Nullable Object what) {
        kind = how;
        rop = withRop;
        brush = withBrush;
        subject = what;
        if (what instanceof Surface source) {
            source.tellWatchers(this, false);
        }
        target.tellWatchers(this, how != Kind.SAVE);
        subject = null;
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
        return x;
    }

    /** Returns the rectangle's first row. */
    public int y() {
        return y;
    }

    /** Returns the rectangle's width. */
    public int width() {
        return width;
    }

    /** Returns the rectangle's height. */
    public int height() {
        return height;
    }

    /** Returns the column of the source or image that landed on {@link #x()}, for a PUT or MASKED. */
    public int sourceX() {
        return sourceX;
    }

    /** Returns the row of the source or image that landed on {@link #y()}, for a PUT or MASKED. */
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

    /** Returns the text that was drawn, if any. */
    public @Nullable CharSequence text() {
        return subject instanceof CharSequence text ? text : null;
    }
}
