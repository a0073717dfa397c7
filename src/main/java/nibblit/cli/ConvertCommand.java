package nibblit.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;
import nibblit.file.AtomicFile;
import nibblit.file.Bsave;
import nibblit.file.Dither;
import nibblit.file.FileContent;
import nibblit.file.GetArray;
import nibblit.file.GifWriter;
import nibblit.file.PaletteFile;
import nibblit.file.Picture;
import nibblit.file.PictureFrames;
import nibblit.file.PngWriter;
import nibblit.file.VideoMemory;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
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
    private static final Map<String, Palette> PALETTES = Map.ofEntries(
            Map.entry("ega", Palette.EGA),
            Map.entry("vga", Palette.VGA),
            Map.entry("cga", Palette.CGA_1_BRIGHT),
            Map.entry("cga0", Palette.CGA_0),
            Map.entry("cga0bright", Palette.CGA_0_BRIGHT),
            Map.entry("cga1", Palette.CGA_1),
            Map.entry("cga1bright", Palette.CGA_1_BRIGHT),
            Map.entry("cga2", Palette.CGA_2),
            Map.entry("cga2bright", Palette.CGA_2_BRIGHT),
            Map.entry("mono", Palette.MONOCHROME),
            Map.entry("c64", Palette.C64),
            Map.entry("pico8", Palette.PICO_8));

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "IN", description = "The picture. Its content tells its format.")
    Path in = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT", description = "A .png, .gif or .bsv file. It may be IN.")
    Path out = Path.of("");

    @Option(
            names = "--palette",
            paramLabel = "P",
            description = {
                "Maps to a palette: ega, vga, cga, cga0 to cga2 (add -bright), mono, c64, pico-8, a palette file or a picture.",
                "A number, such as 16, keeps that many of the picture's best colours."
            })
    @Nullable
    String paletteName;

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

    private @Nullable Palette palette;
    private int frames;

    @Override
    public void run() {
        Dither dither = dither();
        FileContent file = FileContent.read(in);
        String kind = FileContent.extensionOf(out.toString());
        if (PictureFrames.isAnimatedPng(file)) {
            losing(in + " is an animated PNG, of which only the first frame is read");
        }
        if (kind.equals("gif")) {
            try (GifWriter gif = new GifWriter(out, scale)) {
                gif.setRepeats(PictureFrames.repeats(file));
                read(file, (frame, millis) -> gif.add(recoloured(frame, dither, true), millis / 1000.0));
                gif.finish();
            }
        } else if (kind.equals("png")) {
            PngWriter.write(recoloured(firstFrame(file), dither, false).scaled(scale), out);
        } else if (BSAVE_ENDINGS.contains(kind)) {
            writeBsave(firstFrame(file).scaled(scale), dither);
        } else {
            throw new Failure(out + ": the name must end in .png, .gif or, for BSAVE, .bsv");
        }
    }

    private Dither dither() {
        return switch (plain(ditherName)) {
            case "none" -> Dither.NONE;
            case "ordered", "bayer" -> Dither.ORDERED;
            case "floydsteinberg", "floyd", "fs" -> Dither.FLOYD_STEINBERG;
            default ->
                throw new CommandLine.ParameterException(
                        spec.commandLine(), "--dither takes none, ordered or floyd-steinberg, not " + ditherName);
        };
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }

    private void read(FileContent file, ObjIntConsumer<Picture> taker) {
        if (Bsave.recognises(file.bytes())) {
            taker.accept(key.named(readBsave(file)), 100);
        } else {
            PictureFrames.forEach(file, (frame, millis) -> taker.accept(key.named(frame), millis));
        }
    }

    private Picture readBsave(FileContent file) {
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
        Picture standard = Picture.of(indices, mode.palette());
        return paletteName == null || isCount(paletteName)
                ? standard
                : Picture.of(indices, palette(paletteName, standard));
    }

    private Picture firstFrame(FileContent file) {
        List<Picture> first = new ArrayList<>();
        read(file, (frame, millis) -> {
            if (frames++ == 0) {
                first.add(frame);
            }
        });
        if (frames > 1) {
            losing(in + " has " + frames + " frames; only a .gif keeps more than the first");
        }
        return first.get(0);
    }

    private void losing(String why) {
        try {
            if (Files.exists(out) && Files.isSameFile(in, out)) {
                throw new Failure(why + ". Give OUT another name, so that the rest is not lost.");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        spec.commandLine().getErr().println(why);
    }

    private Picture recoloured(Picture picture, Dither dither, boolean mustBeIndexed) {
        if (paletteName != null) {
            return mapped(picture, palette(paletteName, picture), dither);
        } else if (screen != null && !picture.isIndexed()) {
            return mapped(picture, Mode.screen(screen).palette(), dither);
        } else if (dither != Dither.NONE && !mustBeIndexed) {
            throw new CommandLine.ParameterException(spec.commandLine(), "--dither needs a --palette to dither to");
        }
        return dither == Dither.NONE
                ? picture
                : picture.mapped(picture.palette(picture.hasTransparency() ? 255 : 256), dither);
    }

    private Picture mapped(Picture picture, Palette colours, Dither dither) {
        return key.before(colours, picture).mapped(colours, dither);
    }

    private void writeBsave(Picture picture, Dither dither) {
        Mode mode = mode(out);
        Palette colours = paletteName == null ? mode.palette() : palette(paletteName, picture);
        Palette shown = colours.resized(Math.min(colours.size(), mode.colours()));
        Surface indices = key.before(shown, picture).toSurface(shown, dither);
        byte[] bytes = Bsave.of(out.toString(), indices, mode).toBytes();
        AtomicFile.write(out, stream -> stream.write(bytes));
    }

    private Mode mode(Path bsave) {
        if (screen == null || screen == 0) {
            throw new Failure(bsave
                    + ": a BSAVE file does not name its mode. Give the SCREEN number, such as --mode 7 or --mode 13.");
        }
        return Mode.screen(screen);
    }

    private static boolean isCount(String name) {
        return name.matches("\\d{1,9}");
    }

    /** A count is applied to each frame by itself; any other palette is read once. */
    private Palette palette(String name, Picture picture) {
        if (isCount(name)) {
            return picture.palette(Integer.parseInt(name));
        } else if (palette == null) {
            palette = PALETTES.containsKey(plain(name))
                    ? Objects.requireNonNull(PALETTES.get(plain(name)))
                    : readPalette(name);
        }
        return palette;
    }

    private static Palette readPalette(String name) {
        if (!Files.exists(Path.of(name))) {
            throw new Failure("There is no palette or file named " + name + ". The built-in ones are "
                    + String.join(", ", new TreeSet<>(PALETTES.keySet())) + ".");
        }
        FileContent file = FileContent.read(Path.of(name));
        return Picture.recognises(file) ? Picture.read(file).palette(256) : PaletteFile.read(file);
    }
}
