package nibblit.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.grack.nanojson.JsonWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.Browser;
import nibblit.Expect;
import nibblit.Program;
import nibblit.cli.Commands;
import nibblit.machine.Frame;
import nibblit.machine.InputEvent;
import nibblit.machine.Key;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;
import nibblit.rom.BuiltInRoms;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds the whole gallery, and holds each page to the JVM: every frame and every sample of its demonstration. */
class SiteIT {
    private record Part(int top, int bottom, int frames) {}

    private static final Part WHOLE = new Part(0, Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** These two print how long a frame took, and bunnymark adds bunnies by it. */
    private static final Map<String, Part> TIMED =
            Map.of("bounce", new Part(0, 190, Integer.MAX_VALUE), "bunnymark", new Part(0, 200, 15));

    @TempDir
    static Path folder;

    @BeforeAll
    static void buildSite() throws Exception {
        try (Program site = Program.start(folder, Program.nibblit("site"))) {
            site.finish(0, Duration.ofMinutes(10));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Chromium", "Firefox"})
    void everyPageShowsAndPlaysWhatTheJvmDoes(String name) throws Exception {
        try (Browser browser = Pages.browser(name, folder)) {
            browser.preload(Pages.rig());
            for (RomSource rom : BuiltInRoms.all()) {
                compare(rom, TIMED.getOrDefault(rom.name(), WHOLE), browser);
            }
        }
    }

    private static void compare(RomSource rom, Part part, Browser browser) throws Exception {
        InputScript demo = rom.demo();
        List<String> pictures = new ArrayList<>();
        IntStream.Builder sound = IntStream.builder();
        new HeadlessRecorder(RomLoader.of(rom, RomCache.ofUser()).cartridge())
                .input(demo)
                .seemingLive()
                .run(
                        Math.min(part.frames, demo.frames().orElse(300)),
                        frame -> pictures.add(hash(frame, part)),
                        // A page is silent until the user has done something, which is after its first frame.
                        (samples, count) -> IntStream.range(0, pictures.isEmpty() ? 0 : 2 * count)
                                .forEach(at -> sound.add(samples[at])));
        browser.open(folder.resolve("site/play/" + rom.name() + ".html"));
        browser.await(Pages.STARTED);
        Object keys = IntStream.rangeClosed(2, pictures.size())
                .mapToObj(frame -> keysOf(demo, frame))
                .toList();
        String[] shown = browser.evaluate(
                        "rig.play(" + JsonWriter.string(keys) + "," + part.top + "," + part.bottom + ")")
                .split(",", -1);
        assertEquals(-1, Arrays.mismatch(pictures.toArray(), shown), rom.name() + " differs from this frame on");
        int[] samples = sound.build().dropWhile(sample -> sample == 0).toArray();
        assertEquals(
                samples.length == 0 ? "silence" : String.valueOf(Arrays.hashCode(samples)),
                browser.evaluate("rig.sound(" + samples.length + ")"),
                rom.name());
    }

    private static String hash(Frame frame, Part part) {
        int hash = 1;
        for (int y = part.top; y < Math.min(part.bottom, frame.height()); y++) {
            for (int x = 0; x < frame.width(); x++) {
                hash = 31 * hash + Integer.reverseBytes(frame.rgb(x, y) << 8 | 255);
            }
        }
        return String.valueOf(hash);
    }

    private static List<List<String>> keysOf(InputScript demo, long frame) {
        List<List<String>> events = new ArrayList<>();
        demo.replay(frame, event -> {
            if (event instanceof InputEvent.Down down) {
                events.add(List.of("keydown", down.key().name(), labelOf(down.key())));
            } else if (event instanceof InputEvent.Up up) {
                events.add(List.of("keyup", up.key().name(), labelOf(up.key())));
            } else if (event instanceof InputEvent.Typed typed
                    && events.stream().noneMatch(other -> Stream.of(Key.values())
                            .anyMatch(key -> key.name().equals(other.get(1))))) {
                Stream.of("keydown", "keyup")
                        .forEach(type -> events.add(List.of(type, "typed", "" + typed.character())));
            }
        });
        return events;
    }

    private static String labelOf(Key key) {
        String name = key.name().charAt(0) + key.name().substring(1).toLowerCase(Locale.ROOT);
        return key.character() >= ' '
                ? "" + key.character()
                : name.matches("Up|Down|Left|Right") ? "Arrow" + name : name;
    }

    @Test
    void everyLinkLeadsToAFileOfTheSite() throws Exception {
        Path site = folder.resolve("site");
        for (String page : List.of("index.html", "lesson.html", "source/walk.html")) {
            List<String> links = Pattern.compile("(?:href|src)=\"(?!data:)([^\"]*)")
                    .matcher(Files.readString(site.resolve(page)))
                    .results()
                    .map(link -> link.group(1))
                    .toList();
            assertTrue(links.size() > 1);
            links.forEach(
                    link -> assertTrue(Files.isRegularFile(site.resolve(page).resolveSibling(link)), link));
        }
        Expect.contains(Files.readString(site.resolve("lesson.html")), "<table>", "source/Blitter.java.html");
    }

    @Test
    void aPageIsSmall() throws Exception {
        for (RomSource rom : BuiltInRoms.all()) {
            assertTrue(Files.size(folder.resolve("site/play/" + rom.name() + ".html")) < 500_000, rom.name());
        }
    }

    @Test
    void aClassHearsOfEveryFaultAtOnceAndOfPagesLeftOver() throws Exception {
        new Commands(folder.resolve("ann")).rom("m.present();");
        new Commands(folder.resolve("bob")).rom("m.present(;");
        new Commands(folder.resolve("cat")).rom("new Thread(m::frame).start();");
        Expect.contains(Program.run(1, folder, Program.nibblit("site bob cat -o class")), "Demo.java:4", "one thread");
        assertFalse(Files.exists(folder.resolve("class")));
        Commands earlier = new Commands(folder.resolve("class"));
        earlier.write("index.html", Files.readString(folder.resolve("site/index.html")));
        earlier.write("play/dan.html", "withdrawn");
        Expect.contains(Program.run(0, folder, Program.nibblit("site ann -o class")), "to them: play/dan.html");
        assertFalse(earlier.read("index.html").contains("source/"));
    }

    @Test
    void someoneElsesFolderIsLeftAlone() throws Exception {
        Path index =
                Files.writeString(Files.createDirectory(folder.resolve("blog")).resolve("index.html"), "mine");
        Expect.contains(Program.run(1, folder, Program.nibblit("site -o blog")), "Name a new folder");
        assertEquals("mine", Files.readString(index));
    }
}
