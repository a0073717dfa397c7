package nibblit.cli;

import java.util.List;
import nibblit.pack.launch.Desktop;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.headless.Snapshot;
import nibblit.player.live.Player;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;
import nibblit.rom.RomWatch;
import nibblit.window.device.Pacer;

/**
 * Goes through start-up without showing a window. The launcher has the JVM archive the classes that this loads, which
 * shortens the time to the first frame.
 */
final class ArchiveRun {
    static final String PROPERTY = "nibblit.rehearse";

    private ArchiveRun() {}

    static void run() {
        Main.commandLine().parseArgs("run", "bounce", "--scale", "1");
        RomCache cache = RomCache.ofUser();
        for (String name : List.of("bounce", "getput", "platformer")) {
            RomSource source = RomSource.find(name);
            new HeadlessRecorder(RomLoader.of(source, cache).cartridge(new RomWatch(source).files()))
                    .run(2, Snapshot::of);
        }
        if (Desktop.isAvailable()) {
            try (Player player = new Player(0, 1)) {
                new Workbench(player, cache).close();
                new Pacer().release();
                player.quit();
                player.awaitClose();
            }
        }
    }
}
