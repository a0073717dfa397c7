package nibblit.file.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.raster.Palette;
import nibblit.sprite.Animation;

/** Reads every frame of an animated GIF. Any other picture is one frame. */
public final class PictureFrames {
    private static final int STILL_MILLIS = 100;

    private PictureFrames() {}

    /** Tells whether a file is an animated PNG, of which only the first frame can be read. */
    public static boolean isAnimatedPng(FileContent file) {
        return PngReader.recognises(file) && PngChunk.allOf(file).stream().anyMatch(chunk -> chunk.type.equals("acTL"));
    }

    /** Returns how often a GIF plays after the first time, or {@link GifEncoder#FOREVER}. Any other picture gives 0. */
    public static int repeats(FileContent file) {
        return GifReader.recognises(file) ? file.guarded(() -> GifBlocks.repeats(file)) : 0;
    }

    /** Hands over each frame at the size of the whole picture, with its milliseconds. It holds one at a time. */
    public static void forEach(FileContent file, ObjIntConsumer<Bitmap> taker) {
        if (!GifReader.recognises(file)) {
            taker.accept(PictureFormat.read(file), STILL_MILLIS);
            return;
        }
        GifReader gif = file.guarded(() -> new GifReader(file));
        Optional<Bitmap> frame = Optional.of(file.guarded(gif::first));
        for (; frame.isPresent(); frame = file.guarded(() -> Optional.ofNullable(gif.next()))) {
            taker.accept(frame.get(), gif.millis());
        }
    }

    /** Returns every frame that can be read. */
    public static List<Bitmap> all(FileContent file) {
        return all(file, millis -> {});
    }

    private static List<Bitmap> all(FileContent file, IntConsumer durations) {
        List<Bitmap> frames = new ArrayList<>();
        forEach(file, (frame, millis) -> {
            if ((frames.size() + 1L) * frame.width() * frame.height() > Bitmap.MAX_PIXELS) {
                throw file.problem("its frames together are too large; the limit is the area of 8192x8192");
            }
            frames.add(frame);
            durations.accept(millis);
        });
        return frames;
    }

    /** Returns the frames as a loop in a palette's colours. Magenta is transparent, unless some pixel already is. */
    public static Animation toAnimation(FileContent file, Palette palette) {
        return toAnimation(file, palette, frames -> Bitmap.keyed(frames).stream());
    }

    /** Returns the frames as a loop in a palette's colours, with the file's colour {@code 0xRRGGBB} transparent too. */
    public static Animation toAnimation(FileContent file, Palette palette, int keyRgb) {
        return toAnimation(file, palette, frames -> frames.stream().map(frame -> frame.keyed(keyRgb)));
    }

    private static Animation toAnimation(
            FileContent file, Palette palette, Function<List<Bitmap>, Stream<Bitmap>> keyed) {
        if (isAnimatedPng(file)) {
            throw file.problem("the frames of an animated PNG cannot be read; export it as a GIF or a sheet");
        }
        List<Integer> durations = new ArrayList<>();
        List<Bitmap> frames = all(file, durations::add);
        return Animation.of(
                keyed.apply(frames).map(frame -> frame.toSprite(palette)).toList(), durations);
    }
}
