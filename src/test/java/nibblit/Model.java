package nibblit;

import nibblit.raster.BlendTable;
import nibblit.raster.ColourMap;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;

/** Drawing a pixel at a time: the slow, obvious judge of every fast path. */
public final class Model {
    private Model() {}

    @FunctionalInterface
    public interface Rule {
        /** Returns the new colour of a pixel. */
        int colour(int x, int y, int old);
    }

    /** Returns what {@code surface} should become if the rule is applied inside its clip. */
    public static Surface apply(Surface surface, Rule rule) {
        Surface expected = new Surface(surface.width(), surface.height(), surface.depth());
        Rect clip = surface.clip();
        for (int y = 0; y < surface.height(); y++) {
            for (int x = 0; x < surface.width(); x++) {
                int old = surface.pixel(x, y);
                expected.setPixel(x, y, clip.contains(x, y) ? rule.colour(x, y, old) : old);
            }
        }
        return expected;
    }

    public static int pixel(Surface surface, long x, long y) {
        return x == (int) x && y == (int) y ? surface.pixel((int) x, (int) y) : -1;
    }

    public static int rop(int code, int brush, int source, int destination) {
        int result = 0;
        for (int bit = 0; bit < 8; bit++) {
            result |=
                    (code >> (4 * (brush >> bit & 1) + 2 * (source >> bit & 1) + (destination >> bit & 1)) & 1) << bit;
        }
        return result;
    }

    /** AND with the mask, then XOR with the image. */
    public static Rule sprite(Sprite sprite, long left, long top) {
        Surface image = sprite.image();
        Surface mask = sprite.mask();
        int ones = (1 << mask.depth()) - 1;
        return (x, y, old) -> {
            int keep = pixel(mask, x - left, y - top);
            return keep < 0 ? old : (old & (keep == ones ? 255 : keep)) ^ pixel(image, x - left, y - top);
        };
    }

    /** The same with the image tinted, and what that gives blended with the old pixel. Null leaves either step out. */
    public static Rule sprite(Sprite sprite, long left, long top, ColourMap tint, BlendTable blend, int depth) {
        Rule plain = sprite(sprite, left, top);
        return (x, y, old) -> {
            int image = plain.colour(x, y, 0);
            if (image == 0 && plain.colour(x, y, 255) == 255) {
                return old;
            }
            int drawn = plain.colour(x, y, old) ^ image ^ (tint == null ? image : tint.applyAsInt(image));
            return blend == null ? drawn : blend.apply(drawn % (1 << depth), old);
        };
    }
}
