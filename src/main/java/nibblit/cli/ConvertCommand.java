package nibblit.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import nibblit.file.Bsave;
import nibblit.file.Dither;
import nibblit.file.codec.PictureFrames;
import nibblit.file.codec.PngEncoder;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.pc.GetArray;
import nibblit.file.pc.VideoMemory;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.GifWriter;
import nibblit.file.store.WholeFile;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.rom.Failure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "convert",
        description = {
            "Converts a PNG, GIF, BMP, JPEG, PCX, IFF or BSAVE picture to PNG, GIF or BSAVE.",
            "Without options only the format changes."
        })
final class ConvertCommand implements Runnable {
    private static final Set<String> BSAVE_ENDINGS =
            Set.of("bsv", "bsave", "gra", "spr", "pic", "put", "img", "icn", "grh", "dat");

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "IN", description = "The picture. Its content tells its format.")
    Path in = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT", description = "A .png, .gif or .bsv file. It may be IN.")
    Path out = Path.of("");

    @CommandLine.Mixin
    PaletteOption palette = new PaletteOption();

    @Option(
            names = "--dither",
            paramLabel = "KIND",
            arity = "0..1",
            fallbackValue = "floyd-steinberg",
            description = "none (the default), ordered or floyd-steinberg.")
    String ditherName = "none";

    @Option(
            names = "--mode",
            paramLabel = "N",
            description = "The SCREEN number of a BSAVE file, which does not name its own.")
    @Nullable
    Integer screen;

    @Option(names = "--scale", paramLabel = "N", converter = Counts.class, description = "Enlarges the picture.")
    int scale = 1;

    @CommandLine.Mixin
    KeyOption key = new KeyOption();

    private int frames;

    @Override
    public void run() {
        try {
            convert();
        } catch (OutOfMemoryError full) {
            throw new Failure(in + ": there is not enough memory to convert it; give Java more with -Xmx");
        }
    }

    private void convert() {
        Dither dither = dither();
        FileContent file = WholeFile.read(in);
        String kind = FileContent.extensionOf(out.toString());
        if (!kind.equals("gif") && !kind.equals("png") && !BSAVE_ENDINGS.contains(kind)) {
            throw new Failure(out + ": the name must end in .png, .gif or, for BSAVE, .bsv");
        } else if (palette.file().filter(this::isOut).isPresent()) {
            throw new Failure(out + " is the file that --palette names, and would be lost. Give OUT another name.");
        } else if (PictureFrames.isAnimatedPng(file)) {
            losing(in + " is an animated PNG, of which only the first frame is read");
        }
        if (isOut(in)) {
            convertInPlace(file, kind, dither);
        } else if (kind.equals("gif")) {
            try (GifWriter gif = new GifWriter(out, scale)) {
                gif.setRepeats(PictureFrames.repeats(file));
                read(file, (frame, millis) -> gif.add(changed(frame, dither, true), millis / 1000.0));
                gif.finish();
            }
        } else if (kind.equals("png")) {
            Bitmap picture = changed(firstFrame(file, true), dither, false).scaled(scale);
            AtomicFile.write(out, stream -> PngEncoder.write(picture, stream));
        } else {
            byte[] bytes = toBsave(firstFrame(file, true), dither).file.toBytes();
            AtomicFile.write(out, stream -> stream.write(bytes));
        }
    }

    private void convertInPlace(FileContent file, String kind, Dither dither) {
        Bitmap first = firstFrame(file, !kind.equals("gif"));
        boolean fromBsave = Bsave.recognises(file.bytes());
        boolean toBsave = BSAVE_ENDINGS.contains(kind);
        boolean recoloured = palette.isGiven() || (!toBsave && (dither != Dither.NONE || takesModesColours(first)));
        boolean sameFormat = toBsave ? fromBsave : InPlace.isAlready(file, kind);
        if (sameFormat && !recoloured && scale == 1 && key.key == null) {
            spec.commandLine().getErr().println(in + " is in that format already, and was left as it is.");
            return;
        }
        InPlace replacement = new InPlace(file, out, first, recoloured);
        if (fromBsave) {
            replacement.requireOnlyItsPicture(mode(in));
        }
        if (toBsave) {
            Saved saved = toBsave(first, dither);
            replacement.writeBsave(saved.file, saved.wanted, saved.shown);
        } else if (kind.equals("gif")) {
            replacement.writeGif(frame -> changed(frame, dither, true), scale);
        } else {
            replacement.writePng(changed(first, dither, false).scaled(scale));
        }
    }

    /** Tells whether writing OUT would replace a file, under whatever path or link. */
    private boolean isOut(Path file) {
        try {
            return Files.exists(out) && Files.exists(file) && Files.isSameFile(file, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Dither dither() {
        return switch (PaletteOption.plain(ditherName)) {
            case "none" -> Dither.NONE;
            case "ordered", "bayer" -> Dither.ORDERED;
            case "floydsteinberg", "floyd", "fs" -> Dither.FLOYD_STEINBERG;
            default ->
                throw new CommandLine.ParameterException(
                        spec.commandLine(), "--dither takes none, ordered or floyd-steinberg, not " + ditherName);
        };
    }

    private void read(FileContent file, ObjIntConsumer<Bitmap> taker) {
        if (Bsave.recognises(file.bytes())) {
            taker.accept(readBsave(file), 100);
        } else {
            PictureFrames.forEach(file, taker);
        }
    }

    private Bitmap readBsave(FileContent file) {
        Bsave bsave = Bsave.read(file.name(), file.bytes());
        Mode mode = mode(in);
        Surface indices = bsave.picture(mode);
        long used = bsave.isScreen()
                ? new VideoMemory(mode).size()
                : GetArray.of(mode).bytesFor(indices.width(), indices.height());
        if (2 * used < bsave.data().length) {
            losing(in + ": in SCREEN " + screen + " the picture takes only " + used + " of its " + bsave.data().length
                    + " bytes, so it may be for another --mode or hold more pictures");
        }
        // A BSAVE file has indices and no colours, so a palette says what they mean.
        Bitmap standard = Bitmap.of(indices, mode.palette());
        return palette.isGiven() && !palette.isCount() ? Bitmap.of(indices, palette.of(standard)) : standard;
    }

    /** Reads every frame, so that a damaged file is refused before anything is written. */
    private Bitmap firstFrame(FileContent file, boolean dropsOthers) {
        List<Bitmap> first = new ArrayList<>();
        read(file, (frame, millis) -> {
            if (frames++ == 0) {
                first.add(frame);
            }
        });
        if (dropsOthers && frames > 1) {
            losing(in + " has " + frames + " frames; only a .gif keeps more than the first");
        }
        return first.get(0);
    }

    private void losing(String why) {
        if (isOut(in)) {
            throw new Failure(why + ". Give OUT another name, so that the rest is not lost.");
        }
        spec.commandLine().getErr().println(why);
    }

    private boolean takesModesColours(Bitmap picture) {
        return screen != null && !picture.isIndexed();
    }

    private Bitmap changed(Bitmap frame, Dither dither, boolean mustBeIndexed) {
        Bitmap picture = key.named(frame);
        if (palette.isGiven()) {
            return mapped(picture, palette.of(picture), dither);
        } else if (takesModesColours(picture)) {
            return mapped(picture, Mode.screen(Objects.requireNonNull(screen)).palette(), dither);
        } else if (dither != Dither.NONE && !mustBeIndexed) {
            throw new CommandLine.ParameterException(spec.commandLine(), "--dither needs a --palette to dither to");
        }
        return dither == Dither.NONE
                ? picture
                : picture.mapped(picture.palette(picture.hasTransparency() ? 255 : 256), dither);
    }

    private Bitmap mapped(Bitmap picture, Palette colours, Dither dither) {
        return key.before(colours, picture).mapped(colours, dither);
    }

    /** A BSAVE file, the picture that it was made of, and the one that it shows. */
    private record Saved(Bsave file, Bitmap wanted, Bitmap shown) {}

    private Saved toBsave(Bitmap frame, Dither dither) {
        Bitmap picture = key.named(frame).scaled(scale);
        Mode mode = mode(out);
        Palette colours = palette.isGiven() ? palette.of(picture) : mode.palette();
        Palette shown = colours.resized(Math.min(colours.size(), mode.colours()));
        Surface indices = key.before(shown, picture).toSurface(shown, dither);
        return new Saved(Bsave.of(out.toString(), indices, mode), picture, Bitmap.of(indices, shown));
    }

    private Mode mode(Path bsave) {
        if (screen == null || screen == 0) {
            throw new Failure(bsave
                    + ": a BSAVE file does not name its mode. Give the SCREEN number, such as --mode 7 or --mode 13.");
        }
        return Mode.screen(screen);
    }
}
