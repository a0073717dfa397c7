package nibblit.file.colour;

import java.util.Arrays;
import nibblit.file.Dither;
import nibblit.raster.Brush;
import nibblit.raster.Palette;
import nibblit.raster.colour.ColourMatcher;

/** Turns a picture's colours into a palette's indices. A colour that the palette has is never dithered. */
final class ColourMapping {
    private final Bitmap picture;
    private final int[] colours;
    private final ColourMatcher matcher;
    private final byte[] result;
    private final byte transparentIndex;

    private ColourMapping(Bitmap picture, Palette palette, int transparentIndex) {
        this.picture = picture;
        this.transparentIndex = (byte) transparentIndex;
        colours = palette.toArray();
        result = new byte[picture.width() * picture.height()];
        matcher = new ColourMatcher(colours, result.length / 4);
    }

    /** Returns an index for each pixel, row after row. */
    static byte[] map(Bitmap picture, Palette palette, Dither dither, int transparentIndex) {
        ColourMapping mapping = new ColourMapping(picture, palette, transparentIndex);
        if (picture.isIndexed()) {
            mapping.mapTable();
        } else {
            mapping.matcher.match(picture.colours, mapping.result, mapping.transparentIndex);
        }
        if (dither == Dither.ORDERED) {
            mapping.ditherOrdered();
        } else if (dither == Dither.FLOYD_STEINBERG) {
            mapping.diffuseErrors();
        }
        return mapping.result;
    }

    private void mapTable() {
        int[] table = picture.colours;
        byte[] mapped = new byte[256];
        for (int index = 0; index < table.length; index++) {
            boolean inPlace = index < colours.length && colours[index] == (table[index] & 0xffffff);
            mapped[index] = inPlace && Bitmap.isOpaque(table[index]) ? (byte) index : nearest(table[index]);
        }
        byte[] indices = picture.indices;
        for (int at = 0; at < result.length; at++) {
            result[at] = mapped[indices[at] & 255];
        }
    }

    private byte nearest(int argb) {
        return Bitmap.isOpaque(argb) ? (byte) matcher.nearest(argb) : transparentIndex;
    }

    private boolean needsDither(int at, int argb) {
        return Bitmap.isOpaque(argb) && colours[result[at] & 255] != (argb & 0xffffff);
    }

    private void ditherOrdered() {
        int spread = typicalGap();
        int[] offsets = new int[64];
        Arrays.setAll(offsets, cell -> (2 * Brush.ditherRank(cell & 7, cell >> 3) - 63) * spread / 128);
        for (int y = 0, at = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++, at++) {
                int argb = picture.argbAt(at);
                if (needsDither(at, argb)) {
                    int offset = offsets[(y & 7) << 3 | (x & 7)];
                    result[at] = (byte) matcher.nearest(shifted(argb, offset, offset, offset));
                }
            }
        }
    }

    /** The mean step, in the channel that differs most, from a colour of the palette to its closest other. */
    private int typicalGap() {
        int[] distinct = Arrays.stream(colours).distinct().toArray();
        return (int) Arrays.stream(distinct)
                .map(one -> Arrays.stream(distinct)
                        .filter(other -> other != one)
                        .map(other -> gap(one, other))
                        .min()
                        .orElse(0))
                .average()
                .orElse(0);
    }

    private static int gap(int one, int other) {
        int gap = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            gap = Math.max(gap, Math.abs((one >> shift & 255) - (other >> shift & 255)));
        }
        return gap;
    }

    /** Runs along the rows in alternate directions, which avoids diagonal streaks. Errors are in sixteenths. */
    private void diffuseErrors() {
        int width = picture.width();
        int[] below = new int[3 * (width + 2)];
        for (int y = 0; y < picture.height(); y++) {
            int[] errors = below;
            below = new int[errors.length];
            int step = y % 2 == 0 ? 1 : -1;
            for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
                int at = y * width + x;
                int argb = picture.argbAt(at);
                if (!needsDither(at, argb)) {
                    continue;
                }
                int slot = 3 * (x + 1);
                int wanted = shifted(argb, errors[slot + 2] / 16, errors[slot + 1] / 16, errors[slot] / 16);
                int index = matcher.nearest(wanted);
                result[at] = (byte) index;
                for (int channel = 0; channel < 3; channel++, slot++) {
                    int error = (wanted >> (8 * channel) & 255) - (colours[index] >> (8 * channel) & 255);
                    errors[slot + 3 * step] += 7 * error;
                    below[slot - 3 * step] += 3 * error;
                    below[slot] += 5 * error;
                    below[slot + 3 * step] += error;
                }
            }
        }
    }

    private static int shifted(int rgb, int red, int green, int blue) {
        return clamp((rgb >> 16 & 255) + red) << 16 | clamp((rgb >> 8 & 255) + green) << 8 | clamp((rgb & 255) + blue);
    }

    private static int clamp(int level) {
        return Math.max(0, Math.min(255, level));
    }
}
