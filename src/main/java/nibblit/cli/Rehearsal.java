package nibblit.cli;

import java.util.List;
import nibblit.machine.Frame;
import nibblit.player.Player;
import nibblit.player.Recorder;

/**
 * Goes through start-up without showing a window. The launcher has the JVM archive the classes that this loads, which
 * shortens the time to the first frame.
 */
final class Rehearsal {
    static final String PROPERTY = "nibblit.rehearse";

    private Rehearsal() {}

    static void run() {
        Main.commandLine().parseArgs("run", "bounce", "--scale", "1");
        RomCache cache = RomCache.ofUser();
        for (String name : List.of("bounce", "getput", "platformer")) {
            RomSource source = RomSource.find(name);
            new Recorder(RomLoader.of(source, cache).cartridge(new RomWatch(source).files())).run(2, Frame::toPicture);
        }
        if (Desktop.isAvailable()) {
            try (Player player = new Player(0, 1)) {
                new Workbench(player, cache).close();
                player.quit();
                player.awaitClose();
            }
        }
    }
}
