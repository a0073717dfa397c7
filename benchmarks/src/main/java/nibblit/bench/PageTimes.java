package nibblit.bench;

import com.grack.nanojson.JsonArray;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nibblit.rom.BuiltInRoms;
import nibblit.rom.RomSource;

/**
 * Packs ROMs as pages and times them in Chromium, at its own speed and slowed down. A busy machine makes it lie, since
 * the browser's processes want both cores.
 */
final class PageTimes {
    private static final int SLOWDOWN = 4;

    /** Notes the first picture, and times each refresh while a player holds Right and taps Space. */
    private static final String WATCH = """
            const { putImageData } = CanvasRenderingContext2D.prototype;
            const request = requestAnimationFrame;
            const key = (type, code, key) => dispatchEvent(new KeyboardEvent(type, { code, key }));
            const after = millis => new Promise(done => setTimeout(done, millis));
            let costs = [];
            window.firstFrame = new Promise(done => {
              CanvasRenderingContext2D.prototype.putImageData = function (...parts) {
                putImageData.apply(this, parts);
                done(performance.now());
              };
            });
            window.requestAnimationFrame = callback => request(millis => {
              const start = performance.now();
              callback(millis);
              costs.push(performance.now() - start);
            });
            window.watch = async seconds => {
              await firstFrame;
              key("keydown", "ArrowRight", "ArrowRight");
              setInterval(() => ["keydown", "keyup"].forEach(type => key(type, "Space", " ")), 1500);
              await after(1000);
              costs = [];
              const start = performance.now();
              await after(1000 * seconds);
              costs.sort((one, other) => one - other);
              return [1000 * costs.length / (performance.now() - start), ...[0.5, 0.99].map(share => costs[Math.floor(share * costs.length)] ?? 0)];
            };""";

    private PageTimes() {}

    /** Times these ROMs, or else all the built-in ones. */
    static void run(List<String> named, int seconds) throws Exception {
        List<String> roms = named.isEmpty()
                ? BuiltInRoms.all().stream().map(RomSource::name).toList()
                : named;
        Path page = Main.OUTPUT.resolve("timed.html").toAbsolutePath();
        System.out.printf(
                "%-12s %7s %7s %12s | slowed %d times: %s%n",
                "",
                "size",
                "pack",
                "first frame",
                SLOWDOWN,
                "first frame, frames a second, median and 99th percentile of a frame");
        for (String rom : roms) {
            double packing = secondsFor("pack", rom, "-o", page.toString());
            try (Chromium browser = new Chromium()) {
                browser.devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", "{" + WATCH + "}"));
                System.out.printf(
                        "%-12s %4d KB %5.1f s %9.0f ms |", rom, Files.size(page) / 1000, packing, open(browser, page));
                browser.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", SLOWDOWN));
                System.out.printf(" %5.0f ms", open(browser, page));
                JsonArray pace = (JsonArray) browser.evaluate("watch(" + seconds + ")");
                System.out.println(
                        pace.getDouble(0) == 0
                                ? "   has ended"
                                : " %6.1f %6.1f ms %6.1f ms"
                                        .formatted(pace.getDouble(0), pace.getDouble(1), pace.getDouble(2)));
            }
        }
    }

    /** Runs a command of Nibblit's. */
    static double secondsFor(String... arguments) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process command = new ProcessBuilder(Stream.concat(Stream.of("./nibblit"), Stream.of(arguments))
                        .toList())
                .redirectOutput(Redirect.DISCARD)
                .start();
        String said = String.join("\n", command.errorReader().lines().toList());
        if (command.waitFor() != 0) {
            throw new IOException(said);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static double open(Chromium browser, Path page) throws Exception {
        browser.post("/url", Map.of("url", page.toUri().toString()));
        return ((Number) browser.evaluate("firstFrame")).doubleValue();
    }
}
