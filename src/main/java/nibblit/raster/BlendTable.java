package nibblit.raster;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/**
 * An immutable table of what each colour gives when it is drawn over each other: glass, light, shadow. Build it once;
 * drawing through it allocates nothing. Where either colour is past the table's end, the source is drawn as it is.
 */
public final class BlendTable {
    /** A row of 256 results for each source colour. */
    final byte[] table = new byte[256 * 256];

    /** The part for 16 colours, packed as {@code Kernels.blend} wants it. */
    final byte[] nibbles = new byte[8 * 16];

    private BlendTable() {}

    /** Asks {@code result} now about each source and target, in that order, among the first {@code colours}. */
    public static BlendTable of(int colours, IntBinaryOperator result) {
        ColourMap.checkColours(colours);
        BlendTable blend = new BlendTable();
        for (int source = 0; source < 256; source++) {
            Arrays.fill(blend.table, source << 8, (source + 1) << 8, (byte) source);
            for (int target = 0; source < colours && target < colours; target++) {
                blend.table[source << 8 | target] = (byte) result.applyAsInt(source, target);
            }
        }
        for (int at = 0; at < blend.nibbles.length; at++) {
            blend.nibbles[at] = (byte) ((blend.apply(at / 16, at % 16) & 15) | blend.apply(8 + at / 16, at % 16) << 4);
        }
        return blend;
    }

    /** Returns glass: the palette's nearest to {@code opacity}, 0 to 1, of the source and the rest of the target. */
    public static BlendTable mix(Palette palette, double opacity) {
        return ofRgb(palette, (source, target) -> Palette.mix(target, source, opacity));
    }

    /** Returns light: red, green and blue are added, so black changes nothing. */
    public static BlendTable add(Palette palette) {
        return ofChannels(palette, (source, target) -> Math.min(255, source + target));
    }

    /** Returns shadow: red, green and blue are multiplied, so white changes nothing. */
    public static BlendTable multiply(Palette palette) {
        return ofChannels(palette, (source, target) -> (source * target + 127) / 255);
    }

    private static BlendTable ofChannels(Palette palette, IntBinaryOperator level) {
        return ofRgb(palette, (source, target) -> {
            IntUnaryOperator channel = shift -> level.applyAsInt(source >> shift & 255, target >> shift & 255) << shift;
            return channel.applyAsInt(16) | channel.applyAsInt(8) | channel.applyAsInt(0);
        });
    }

    private static BlendTable ofRgb(Palette palette, IntBinaryOperator blendedRgb) {
        return of(palette.size(), (source, target) -> {
            int rgb = blendedRgb.applyAsInt(palette.rgb(source), palette.rgb(target));
            return ColourMap.nearest(palette, rgb, rgb == palette.rgb(target) ? target : source);
        });
    }

    /** Returns what {@code source} gives when it is drawn over {@code target}. */
    public int apply(int source, int target) {
        return table[(source & 255) << 8 | (target & 255)] & 255;
    }
}
