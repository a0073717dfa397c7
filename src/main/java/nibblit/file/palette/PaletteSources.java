package nibblit.file.palette;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import nibblit.file.codec.PictureFormat;
import nibblit.file.codec.PictureFrames;
import nibblit.file.colour.Bitmap;
import nibblit.file.colour.SharedPalette;
import nibblit.file.content.FileContent;
import nibblit.raster.Palette;

/** Makes one palette from several files: those of palettes are pinned, one after another, and pictures share the rest. */
public final class PaletteSources {
    private PaletteSources() {}

    public static Palette read(
            List<String> names, Function<String, FileContent> files, int maxColours, Map<Integer, Integer> pins) {
        if (names.isEmpty()) {
            throw new IllegalArgumentException(
                    "There is no file to make a palette from; name some, as in \"tiles.png\", \"hero.png\"");
        }
        SharedPalette shared = new SharedPalette(maxColours, pins);
        int listed = 0;
        for (String name : names.stream().distinct().toList()) {
            FileContent file = files.apply(name);
            if (PictureFormat.recognises(file)) {
                shared.add(Bitmap.keyedIfPossible(PictureFrames.all(file)));
            } else if (file.extension().equals("json")) {
                throw file.problem("a JSON file has no colours for a palette; name the picture that it describes");
            } else {
                Palette colours = PaletteFile.read(file);
                if (listed + colours.size() > maxColours) {
                    throw file.problem("its " + colours.size() + " colours would all be pinned, but there is room for "
                            + (maxColours - listed) + "; shorten it, or first set a mode with more colours");
                }
                shared.pin(listed, colours);
                listed += colours.size();
            }
        }
        return shared.toPalette();
    }
}
