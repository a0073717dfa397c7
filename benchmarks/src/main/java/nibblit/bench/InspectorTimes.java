package nibblit.bench;

import com.grack.nanojson.JsonArray;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Times {@code inspect} from outside, and its page in Chromium. A busy machine makes it lie. */
final class InspectorTimes {
    /** Each sprite is four operations in a frame. */
    private static final String SWARM = """
            import nibblit.machine.*;
            import nibblit.raster.*;
            import nibblit.sprite.*;

            public class Swarm implements Rom {
                public void run(Machine machine) {
                    SpriteManager sprites = new SpriteManager(machine.screen());
                    Sprite dot = Sprite.keyed(Surface.parse(".11.", "1221", "1221", ".11."), 0).scaled(2);
                    for (int i = 0; i < 25_000; i++) {
                        sprites.add(dot, machine.random().nextInt(312), machine.random().nextInt(192));
                    }
                    while (machine.running()) {
                        sprites.draw();
                        machine.present();
                    }
                }
            }""";

    /** A change counts until the page has been laid out again. */
    private static final String STEP = """
            new Promise(function whenReady(done) {
              if (!document.body.dataset.ready) return setTimeout(whenReady, 10, done);
              const time = change => {
                const start = performance.now();
                go(change);
                document.body.offsetHeight;
                return performance.now() - start;
              };
              const first = time({ step: capture.end, pixel: { layer: capture.shown, x: 160, y: 100 } });
              const steps = Array.from({ length: 50 }, (_, turn) => time({ step: (turn * 7919) % capture.end }));
              steps.sort((one, other) => one - other);
              done([capture.steps.length, Number(document.body.dataset.ready), first, steps[25], steps[49]]);
            })""";

    private InspectorTimes() {}

    static void run(int lateFrame) throws Exception {
        Path swarm = Files.writeString(
                Files.createDirectories(Main.OUTPUT.resolve("swarm")).resolve("Swarm.java"), SWARM);
        System.out.println(
                "ROM and frame      inspect     size   steps    open  to End, with a pixel  a step  at most");
        time("bitblt", "bitblt", 20);
        time("platformer", "platformer", lateFrame);
        time("copper", "copper", lateFrame);
        time("swarm", swarm.toString(), 2);
    }

    private static void time(String name, String rom, int frame) throws Exception {
        Path page = Main.OUTPUT.resolve("inspected.html").toAbsolutePath();
        double seconds = PageTimes.secondsFor("inspect", rom, "--frame", "" + frame, "-o", page.toString());
        try (Chromium browser = new Chromium()) {
            browser.post("/url", Map.of("url", page.toUri().toString()));
            JsonArray times = (JsonArray) browser.evaluate(STEP);
            System.out.printf(
                    "%-18s %5.1f s %5d KB %7d %4d ms %18.0f ms %4.0f ms %5.0f ms%n",
                    name + " " + frame,
                    seconds,
                    Files.size(page) / 1000,
                    times.getInt(0),
                    times.getInt(1),
                    times.getDouble(2),
                    times.getDouble(3),
                    times.getDouble(4));
        }
    }
}
