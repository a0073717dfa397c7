package nibblit.file.colour;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Weighs the opaque colours of pictures, by the share that each family of like colours has of its own picture. By mere
 * pixels, a heart would have no say beside a tileset, nor a detail beside a sky.
 */
final class Census {
    private static final int MOST_COLOURS = 1 << 15;
    private static final int FAMILIES = 1 << 9;

    /** The details of a smaller picture count for less, or every shade of an icon would take a place. */
    private static final int FULL_SAY_PIXELS = 64 * 64;

    /** A picture of any size is known by its main colours. Without this, one icon in five lost its own to a tileset. */
    private static final int MAIN_SAY = 4;

    /** And by its vivid ones, which the colour space sets close to their duller neighbours. */
    private static final int VIVID_SAY = 8;

    private final Map<Integer, Double> weights = new LinkedHashMap<>();

    /** Counts the frames of one picture, ignoring as few of the colours' low bits as keeps the list short. */
    Census add(List<Bitmap> frames) {
        for (int droppedBits = 0; ; droppedBits++) {
            int kept = (255 << droppedBits & 255) * 0x010101;
            ColourSet seen = new ColourSet(MOST_COLOURS);
            int[] pixels = new int[MOST_COLOURS];
            if (frames.stream().allMatch(frame -> count(frame, kept, seen, pixels))) {
                int[] colours = seen.toArray();
                for (int at = 0; at < colours.length; at++) {
                    // The top bits stand in for the dropped ones, so that black and white stay what they are.
                    colours[at] |= colours[at] >> (8 - droppedBits) & ~kept & 0xffffff;
                }
                weigh(colours, pixels);
                return this;
            }
        }
    }

    /** Returns false if the colours are too many. */
    private static boolean count(Bitmap frame, int keptBits, ColourSet seen, int[] pixels) {
        int area = frame.width() * frame.height();
        for (int at = 0; at < area; at++) {
            int argb = frame.argbAt(at);
            if (Bitmap.isOpaque(argb)) {
                int number = seen.add(argb & keptBits);
                if (number < 0) {
                    return false;
                }
                pixels[number]++;
            }
        }
        return true;
    }

    private void weigh(int[] colours, int[] pixels) {
        double all = 0;
        int[] ofFamily = new int[FAMILIES];
        for (int at = 0; at < colours.length; at++) {
            all += pixels[at];
            ofFamily[family(colours[at])] += pixels[at];
        }
        double detailSay = Math.sqrt(Math.sqrt(Math.min(1, all / FULL_SAY_PIXELS)));
        for (int at = 0; at < colours.length; at++) {
            int familyPixels = ofFamily[family(colours[at])];
            double share = familyPixels / all;
            double familyWeight =
                    detailSay * Math.sqrt(share) + share * (MAIN_SAY * share + VIVID_SAY * vividness(colours[at]));
            weights.merge(colours[at], familyWeight * pixels[at] / familyPixels, Double::sum);
        }
    }

    /** From 0 for a grey to 1 for a pure hue. */
    private static double vividness(int rgb) {
        int red = rgb >> 16;
        int green = rgb >> 8 & 255;
        int blue = rgb & 255;
        double spread = (Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue))) / 255.0;
        return spread * spread;
    }

    /** The top three bits of each channel. */
    private static int family(int rgb) {
        return (rgb >> 21 & 7) << 6 | (rgb >> 13 & 7) << 3 | (rgb >> 5 & 7);
    }

    /** Returns each colour once. */
    List<Sample> samples() {
        List<Sample> samples = new ArrayList<>();
        weights.forEach((rgb, weight) -> samples.add(new Sample(rgb, weight)));
        return samples;
    }
}
