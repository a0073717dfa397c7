package nibblit.pack.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import nibblit.file.Picture;
import nibblit.file.codec.DecodedPicture;
import nibblit.file.codec.PictureFormat;
import nibblit.file.content.FileContent;
import nibblit.file.store.AtomicFile;
import nibblit.pack.Edition;
import nibblit.pack.IconFile;
import nibblit.raster.Font;
import nibblit.resource.Resources;
import nibblit.web.Packed;

/** One HTML file that plays a ROM. All that is the ROM's travels in a {@link Cargo}, but for its title and its icon. */
public final class PackedPage implements AtomicFile.Content {
    private static final List<String> SCRIPTS = List.of("screen.js", "sound.js", "input.js", "files.js", "start.js");
    private static final List<String> LICENCES = List.of("teavm", "nanojson", "jzlib", "threeten", "unicode");

    private final String html;

    /** Compiles the ROM, which takes some seconds, and throws if it uses what a browser lacks. */
    public PackedPage(Edition edition, IntConsumer percent) {
        try {
            boolean withOgg = edition.needsOgg();
            Cargo cargo = cargoOf(edition);
            Compiled compiled = Compiled.of(edition.rom(), withOgg, percent);
            cargo.add("program", compiled.program());
            compiled.report().putAll(Map.of("name", edition.name(), "game", edition.gameId()));
            html = Html.fill(
                    resource("page.html"),
                    Map.of(
                            "TITLE", Html.text(edition.title()),
                            "ICON", iconAddress(edition.icon()),
                            "STYLE", resource("page.css"),
                            "CARGO", cargo.finish(compiled.report()),
                            "LOADER", compiled.loader(),
                            "SCRIPT", SCRIPTS.stream().map(PackedPage::resource).collect(Collectors.joining("\n")),
                            "LICENCES", licences(withOgg)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Cargo cargoOf(Edition edition) throws IOException {
        Cargo cargo = new Cargo();
        for (Font font : Font.values()) {
            String name = "cp437-8x" + font.height() + ".bin";
            cargo.add(Packed.keyOfResource(name), Resources.builtIn(Font.class, name));
        }
        for (String name : edition.release().files) {
            FileContent file = edition.read(name);
            cargo.add(Packed.keyOfFile(file.name()), file.bytes());
            if (PictureFormat.needsImageIo(file)) {
                cargo.add(Packed.keyOfPicture(file.bytes()), DecodedPicture.of(file));
            }
        }
        return cargo;
    }

    /** Even no icon must be named, or a browser asks the server for one. */
    private static String iconAddress(Optional<Picture> icon) throws IOException {
        return icon.isEmpty()
                ? "data:,"
                : "data:image/png;base64," + Base64.getEncoder().encodeToString(IconFile.png(icon.get()));
    }

    private static String licences(boolean withOgg) {
        return Stream.concat(
                        Stream.of("nibblit/LICENSE"),
                        Stream.concat(LICENCES.stream(), withOgg ? Stream.of("jorbis") : Stream.empty())
                                .map(library -> "licences/" + library + ".txt"))
                .map(file -> resource("/META-INF/" + file))
                .collect(Collectors.joining("\n\n"));
    }

    private static String resource(String name) {
        return new String(Resources.builtIn(PackedPage.class, name), UTF_8);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        out.write(html.getBytes(UTF_8));
    }

    /** Writes the page as the {@code index.html} of a ZIP archive, which is what jam sites take. */
    public void writeZipTo(OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        zip.putNextEntry(new ZipEntry("index.html"));
        writeTo(zip);
        zip.finish();
    }
}
