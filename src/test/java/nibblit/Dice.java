package nibblit;

import java.util.Random;
import nibblit.raster.BlendTable;
import nibblit.raster.Brush;
import nibblit.raster.ColourMap;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;

/** Random surfaces and numbers that favour edges and extremes. */
public final class Dice {
    private final Random random;

    public Dice(long seed) {
        random = new Random(seed);
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public boolean oneIn(int n) {
        return random.nextInt(n) == 0;
    }

    public <T> T pick(T[] choices) {
        return choices[below(choices.length)];
    }

    public int depth() {
        return 1 << below(4);
    }

    /** Returns a number round about 0 to {@code size}, or now and then any at all. */
    public int near(int size) {
        return switch (below(40)) {
            case 0 -> Integer.MAX_VALUE - below(size + 8);
            case 1 -> Integer.MIN_VALUE + below(size + 8);
            case 2 -> random.nextInt();
            case 3, 4, 5, 6 -> 0;
            default -> around(size);
        };
    }

    public int around(int size) {
        return below(size + size / 2 + 6) - size / 3 - 3;
    }

    public Surface surface(int mostWide, int mostHigh, int depth) {
        return noise(oneIn(3) ? Math.min(mostWide, 8 << below(5)) : 1 + below(mostWide), 1 + below(mostHigh), depth);
    }

    public Surface noise(int width, int height, int depth) {
        byte[] pixels = new byte[width * height];
        random.nextBytes(pixels);
        return Surface.of(width, height, depth, pixels);
    }

    public Surface clipped(Surface surface) {
        if (oneIn(2)) {
            surface.setClip(
                    below(surface.width()) - 2,
                    below(surface.height()) - 2,
                    below(2 * surface.width() + 4),
                    below(2 * surface.height() + 4));
        }
        return surface;
    }

    public Brush brush() {
        return oneIn(2)
                ? Brush.solid(below(256))
                : Brush.pattern(noise(1 << below(4), 1 + below(9), 8)).shifted(around(9), around(9));
    }

    public ColourMap colourMap() {
        return ColourMap.of(colour -> below(256));
    }

    public BlendTable blendTable() {
        return BlendTable.of(oneIn(8) ? 256 : oneIn(4) ? 5 : 16, (source, target) -> below(256));
    }

    public Sprite sprite(int mostWide, int mostHigh, int depth) {
        Surface image = surface(mostWide, mostHigh, depth);
        if (oneIn(4)) {
            Surface mask = noise(image.width(), image.height(), oneIn(2) ? 1 : depth);
            return Sprite.of(withMargins(image, 0), withMargins(mask, 255));
        }
        int key = image.pixel(0, 0);
        return Sprite.keyed(withMargins(image, key), key);
    }

    /** Half of the time, paints a border of any width on each side, as a sheet's cells have. */
    private Surface withMargins(Surface picture, int colour) {
        int width = picture.width();
        int height = picture.height();
        if (oneIn(2)) {
            picture.fill(0, 0, below(width / 2 + 1), height, colour);
            picture.fill(0, 0, width, below(height / 2 + 1), colour);
            picture.fill(width - below(width / 2 + 2), 0, width, height, colour);
            picture.fill(0, height - below(height / 2 + 2), width, height, colour);
        }
        return picture;
    }
}
