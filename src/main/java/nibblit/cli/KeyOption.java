package nibblit.cli;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import nibblit.file.colour.Bitmap;
import nibblit.raster.Palette;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Keeps a sheet's background transparent when {@code convert} changes colours, which would turn its key into a box. */
final class KeyOption {
    private static final int MAGENTA = 0xff000000 | Bitmap.MAGENTA;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--key",
            paramLabel = "RRGGBB",
            description = "Makes a colour transparent; none keeps a magenta background from becoming so.")
    @Nullable
    String key;

    /** Settled by the first frame that shows magenta, so that an animation does not flicker. */
    private @Nullable Boolean magentaIsKey;

    /** Applies the key that the user named, if any. */
    Bitmap named(Bitmap picture) {
        if (key == null || key.equalsIgnoreCase("none")) {
            return picture;
        } else if (!key.matches("(?i)(#|0x)?\\p{XDigit}{6}")) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "--key takes a colour such as ff00ff, or none, not " + key);
        }
        return picture.keyed(HexFormat.fromHexDigits(key, key.length() - 6, key.length()));
    }

    /** Makes a magenta background transparent if the palette would lose it. */
    Bitmap before(Palette palette, Bitmap picture) {
        if (key != null
                || picture.isLossy()
                || picture.hasTransparency()
                || Arrays.stream(palette.toArray()).anyMatch(rgb -> rgb == Bitmap.MAGENTA)) {
            return picture;
        }
        if (magentaIsKey == null && hasMagenta(picture)) {
            magentaIsKey = hasMagentaBorder(picture);
            spec.commandLine()
                    .getErr()
                    .println(
                            magentaIsKey
                                    ? "The magenta background became transparent. --key none maps it as a colour."
                                    : "Magenta was mapped as a colour. If it is a key, --key ff00ff keeps it transparent.");
        }
        return Boolean.TRUE.equals(magentaIsKey) ? picture.keyed() : picture;
    }

    private static boolean hasMagenta(Bitmap picture) {
        return IntStream.range(0, picture.height())
                .anyMatch(y -> IntStream.range(0, picture.width()).anyMatch(x -> picture.argb(x, y) == MAGENTA));
    }

    private static boolean hasMagentaBorder(Bitmap picture) {
        int right = picture.width() - 1;
        int bottom = picture.height() - 1;
        long magenta = IntStream.concat(
                        IntStream.rangeClosed(0, right)
                                .flatMap(x -> IntStream.of(picture.argb(x, 0), picture.argb(x, bottom))),
                        IntStream.rangeClosed(0, bottom)
                                .flatMap(y -> IntStream.of(picture.argb(0, y), picture.argb(right, y))))
                .filter(argb -> argb == MAGENTA)
                .count();
        return magenta >= picture.width() + picture.height();
    }
}
