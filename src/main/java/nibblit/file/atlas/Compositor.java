package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nibblit.file.colour.Bitmap;
import nibblit.raster.Palette;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import nibblit.raster.colour.ColourMatcher;
import nibblit.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** Joins the layers of a frame in their own colours, so that it looks as it would if it had been exported whole. */
final class Compositor {
    /** One layer's part of a frame. */
    record Cel(ListedFrame frame, Sprite sprite, String layer) {}

    private record Stacked(Cel cel, Blend blend, int order, int zIndex) {}

    private final Bitmap picture;
    private final Layers layers;
    private final ColourMatcher matcher;

    Compositor(Bitmap picture, Layers layers, Palette palette) {
        this.picture = picture;
        this.layers = layers;
        matcher = new ColourMatcher(palette.toArray(), picture.width() * picture.height());
    }

    /** Joins cels that come bottom first, or returns null if the list of layers does not say how. */
    @Nullable
    Sprite join(List<Cel> cels, int time) {
        if (cels.size() == 1) {
            return cels.get(0).sprite;
        }
        List<Stacked> stack = new ArrayList<>();
        for (Cel cel : cels) {
            Layers.Layer layer = layers.named(cel.layer);
            Blend blend = Blend.named(layer.blendMode());
            if (blend == null || layers.isUnclear(cel.layer) || !cel.frame.isSizeOf(cels.get(0).frame)) {
                return null;
            }
            int zIndex = layer.zIndices().getOrDefault(time, 0);
            stack.add(new Stacked(cel, blend, layer.order() + zIndex, zIndex));
        }
        if (stack.stream().anyMatch(stacked -> stacked.zIndex != 0)) {
            stack.sort(Comparator.comparingInt(Stacked::order).thenComparingInt(Stacked::zIndex));
        }
        return paint(stack);
    }

    private Sprite paint(List<Stacked> stack) {
        Rect canvas = stack.get(0).cel.frame.canvas();
        int width = canvas.width();
        int[] colours = new int[width * canvas.height()];
        byte[] indices = new byte[colours.length];
        int depth = 1;
        for (Stacked stacked : stack) {
            Surface image = stacked.cel.sprite.image();
            byte[] own = image.getPixels();
            depth = image.depth();
            for (int at = 0; at < colours.length; at++) {
                int argb = stacked.cel.frame.argb(picture, at % width, at / width);
                boolean hides = argb >>> 24 == 255 && stacked.blend.equals(Blend.NORMAL);
                if (argb >>> 24 != 0) {
                    colours[at] = hides ? argb : stacked.blend.over(colours[at], argb);
                    // Its own index keeps apart the colours that a palette has twice.
                    indices[at] = hides ? own[at] : (byte) matcher.nearest(colours[at]);
                }
            }
        }
        byte[] mask = new byte[colours.length];
        for (int at = 0; at < colours.length; at++) {
            if (!Bitmap.isOpaque(colours[at])) {
                indices[at] = 0;
                mask[at] = 1;
            }
        }
        return Sprite.of(
                Surface.of(width, canvas.height(), depth, indices), Surface.of(width, canvas.height(), 1, mask));
    }
}
