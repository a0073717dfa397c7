package nibblit.pack.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nibblit.file.FileException;
import nibblit.file.codec.PngEncoder;
import nibblit.file.store.AtomicFile;
import nibblit.pack.Edition;
import nibblit.player.headless.Snapshot;
import nibblit.resource.Resources;
import nibblit.rom.Failure;
import nibblit.rom.RomSource;

/** A static site: an index of ROMs that play in the browser. It is made in memory, and then written. */
public final class Site {
    private static final String INDEX = "index.html";
    private static final String MARK = "<meta name=\"generator\" content=\"Nibblit site\">";

    private final Map<String, byte[]> files = new ConcurrentSkipListMap<>();

    /** Throws unless the folder is new, empty or an earlier site, whose files may be replaced. */
    public static void requirePossible(Path folder) {
        try (Stream<Path> present = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            Path index = folder.resolve(INDEX);
            boolean earlier = Files.isRegularFile(index) && new String(Files.readAllBytes(index), UTF_8).contains(MARK);
            boolean empty =
                    present.allMatch(file -> file.getFileName().toString().startsWith("."));
            if (Files.isRegularFile(folder) || !(earlier || empty)) {
                throw new Failure(folder + " holds something other than a site from this command. Name a new folder.");
            }
        } catch (IOException failure) {
            throw new FileException(folder.toString(), failure);
        }
    }

    /** Compiles a ROM's page. Several threads may do so at once. */
    public void add(Edition edition) {
        files.put("play/" + edition.name() + ".html", bytesOf(new PackedPage(edition, percent -> {})));
        edition.trial()
                .picture()
                .ifPresent(frame -> files.put(
                        "play/" + edition.name() + ".png", bytesOf(out -> PngEncoder.write(Snapshot.of(frame), out))));
    }

    /** Adds the index of an author's own ROMs, which gives away no source. */
    public void addIndex(String title, List<RomSource> roms) {
        addText(INDEX, title, "<h1>" + Html.text(title) + "</h1>\n" + cards(roms, false));
    }

    /** Adds the index of the built-in ROMs, with their source and the lesson. */
    public void addGallery(List<RomSource> roms) {
        for (RomSource rom : roms) {
            addSource(rom.name(), rom.readSources());
        }
        addText("lesson.html", "The lesson", new Lesson(this).toHtml());
        addText(INDEX, "Nibblit", """
                <h1>Nibblit</h1>
                <p>A retro framebuffer in plain Java. Each of these programs plays in your browser.
                <a href="lesson.html">The lesson</a> shows how they draw their sprites, bit by bit.</p>
                """ + cards(roms, true));
    }

    private String cards(List<RomSource> roms, boolean withSource) {
        return roms.stream()
                .map(rom -> card(rom, withSource))
                .collect(Collectors.joining("", "<ul class=\"cards\">\n", "</ul>"));
    }

    private String card(RomSource rom, boolean withSource) {
        String path = URLEncoder.encode(rom.name(), UTF_8).replace("+", "%20");
        boolean pictured = files.containsKey("play/" + rom.name() + ".png");
        String picture = pictured ? "<img alt=\"\" src=\"play/" + path + ".png\">" : "";
        String source = withSource ? " <a href=\"source/" + path + ".html\">source</a>" : "";
        return """
                <li><a href="play/%s.html">%s<b>%s</b></a>%s<p>%s</p></li>
                """.formatted(path, picture, Html.text(rom.name()), source, Html.text(rom.description()));
    }

    /** Returns the address of a new page that shows source files. */
    String addSource(String name, Map<String, String> sources) {
        String address = "source/" + name + ".html";
        addText(
                address,
                name,
                "<p><a href=\"../index.html\">The gallery</a> &middot; <a href=\"../lesson.html\">The lesson</a></p>\n"
                        + sources.entrySet().stream()
                                .map(file -> "<h2>" + Html.text(file.getKey()) + "</h2>\n<pre>"
                                        + Html.text(file.getValue()) + "</pre>\n")
                                .collect(Collectors.joining()));
        return address;
    }

    void addFile(String address, byte[] bytes) {
        files.put(address, bytes);
    }

    private void addText(String address, String title, String body) {
        String template = new String(Resources.builtIn(Site.class, "site.html"), UTF_8);
        addFile(
                address,
                Html.fill(template, Map.of("MARK", MARK, "TITLE", Html.text(title), "BODY", body))
                        .getBytes(UTF_8));
    }

    private static byte[] bytesOf(AtomicFile.Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            content.writeTo(bytes);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return bytes.toByteArray();
    }

    /** Returns the pages to play that an earlier site left there. They may be the only copies, so they are kept. */
    public List<String> otherPagesIn(Path folder) {
        try (Stream<Path> pages = Files.list(folder.resolve("play"))) {
            return pages.map(page -> "play/" + page.getFileName())
                    .filter(address -> address.endsWith(".html") && !files.containsKey(address))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new FileException(folder.toString(), failure);
        }
    }

    /** Writes the files, and returns the index. */
    public Path writeInto(Path folder) {
        files.forEach((address, bytes) -> {
            Path file = folder.resolve(address);
            try {
                Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            } catch (IOException failure) {
                throw new FileException("Cannot write " + file, failure);
            }
            AtomicFile.write(file, out -> out.write(bytes));
        });
        return folder.resolve(INDEX);
    }
}
