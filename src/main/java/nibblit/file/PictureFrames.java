package nibblit.file;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import nibblit.raster.Palette;
import nibblit.sprite.Animation;

/** Reads every frame of an animated GIF. Any other picture is one frame. */
public final class PictureFrames {
    private static final int STILL_MILLIS = 100;

    private PictureFrames() {}

    /** Tells whether a file is an animated PNG, of which only the first frame can be read. */
    public static boolean isAnimatedPng(FileContent file) {
        String start = new String(file.bytes, 0, Math.min(file.bytes.length, 1 << 16), StandardCharsets.ISO_8859_1);
        return start.startsWith("\u0089PNG") && start.split("IDAT", 2)[0].contains("\0\0\0\10acTL");
    }

    /** Returns how often a GIF plays after the first time, or {@link GifWriter#FOREVER}. Any other picture gives 0. */
    public static int repeats(FileContent file) {
        if (!GifReader.recognises(file)) {
            return 0;
        }
        return PictureFormat.guarded(file, () -> {
            GifReader gif = new GifReader(file);
            gif.first();
            return gif.repeats();
        });
    }

    /** Hands over each frame at the size of the whole picture, with its milliseconds. It holds one at a time. */
    public static void forEach(FileContent file, ObjIntConsumer<Picture> taker) {
        if (!GifReader.recognises(file)) {
            taker.accept(Picture.read(file), STILL_MILLIS);
            return;
        }
        GifReader gif = PictureFormat.guarded(file, () -> new GifReader(file));
        Optional<Picture> frame = Optional.of(PictureFormat.guarded(file, gif::first));
        for (; frame.isPresent(); frame = PictureFormat.guarded(file, () -> Optional.ofNullable(gif.next()))) {
            taker.accept(frame.get(), gif.millis());
        }
    }

    /** Returns the frames as a loop in a palette's colours. Magenta is transparent, unless some pixel already is. */
    public static Animation toAnimation(FileContent file, Palette palette) {
        if (isAnimatedPng(file)) {
            throw file.problem("the frames of an animated PNG cannot be read; export it as a GIF or a sheet");
        }
        List<Picture> frames = new ArrayList<>();
        List<Integer> durations = new ArrayList<>();
        forEach(file, (frame, millis) -> {
            if ((frames.size() + 1L) * frame.width() * frame.height() > Picture.MAX_PIXELS) {
                throw file.problem("its frames together are too large; the limit is the area of 8192x8192");
            }
            frames.add(frame);
            durations.add(millis);
        });
        boolean transparent = frames.stream().anyMatch(Picture::hasTransparency);
        return Animation.of(
                frames.stream()
                        .map(frame -> (transparent ? frame : frame.keyed()).toSprite(palette))
                        .toList(),
                durations);
    }
}
