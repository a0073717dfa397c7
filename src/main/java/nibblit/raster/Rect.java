package nibblit.raster;

/** A rectangle of pixels. Its right and bottom edges lie just outside it. */
public record Rect(int x, int y, int width, int height) {
    /** Returns the first column past the rectangle. */
    public int right() {
        return x + width;
    }

    /** Returns the first row past the rectangle. */
    public int bottom() {
        return y + height;
    }

    /** Tells whether a pixel is inside. */
    public boolean contains(int pixelX, int pixelY) {
        return pixelX >= x && pixelY >= y && (long) pixelX - x < width && (long) pixelY - y < height;
    }

    /** Tells whether the two rectangles share a pixel. */
    public boolean intersects(Rect other) {
        return Math.max(x, other.x) < Math.min((long) x + width, (long) other.x + other.width)
                && Math.max(y, other.y) < Math.min((long) y + height, (long) other.y + other.height);
    }
}
