package nibblit.cli;

import java.awt.EventQueue;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import nibblit.machine.Display;
import nibblit.machine.Frame;
import nibblit.machine.InputEvent;
import nibblit.machine.Key;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.pack.launch.VectorModule;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.live.Player;
import nibblit.rom.BuiltInRoms;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;

/** The long runs, which {@link SoakIT} starts in a small heap. Each throws if memory grows or something is left over. */
public final class Soak {
    private static final long SLACK_BYTES = 3 << 20;

    private Soak() {}

    /** Takes {@code roms FRAMES} or {@code window RELOADS}. */
    public static void main(String[] args) throws Exception {
        VectorModule.load();
        if (args[0].equals("roms")) {
            BuiltInRoms.all().forEach(rom -> play(rom, Integer.parseInt(args[1])));
        } else {
            reload(Integer.parseInt(args[1]));
        }
        System.exit(0);
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static void require(boolean condition, String what) {
        System.out.println(what);
        if (!condition) {
            System.exit(1);
        }
    }

    private static void play(RomSource rom, int frames) {
        LoadedCartridge cartridge = RomLoader.of(rom, RomCache.ofUser()).cartridge();
        Random random = new Random(1);
        long[] heap = new long[2];
        Display monkey = new Display() {
            private long shown;

            @Override
            public void show(Frame frame) {
                shown++;
                if (shown == frames / 5 || shown == frames) {
                    heap[shown == frames ? 1 : 0] = heapInUse();
                }
            }

            @Override
            public void poll(long frameNumber, Consumer<InputEvent> events) {
                events.accept(anyEvent(random));
            }

            @Override
            public boolean isOpen() {
                return shown < frames;
            }
        };
        PrintStream report = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        while (monkey.isOpen()) { // A ROM that ends by itself is started again.
            new Machine(monkey, Speaker.SILENT, cartridge.files(), 1).run(cartridge.rom());
        }
        System.setOut(report);
        require(
                heap[0] > 0 && heap[1] - heap[0] < SLACK_BYTES,
                rom.name() + ": heap " + (heap[0] >> 10) + " KB, then " + (heap[1] >> 10) + " KB");
    }

    private static InputEvent anyEvent(Random random) {
        Key key = List.of(Key.values()).get(random.nextInt(Key.values().length));
        return switch (random.nextInt(4)) {
            case 0 -> new InputEvent.Down(key);
            case 1 -> new InputEvent.Up(key);
            case 2 -> new InputEvent.Typed("0123456789\n\n\n\n\n-\b".charAt(random.nextInt(17)));
            default -> new InputEvent.MouseMoved(random.nextInt(640), random.nextInt(480));
        };
    }

    private static void reload(int times) throws Exception {
        Path folder = Files.createDirectory(Path.of("soak"));
        save(folder, 0);
        Player player = new Player(0, 1);
        Thread host = new Thread(player::awaitClose);
        host.start();
        java.awt.Frame other = new java.awt.Frame("Other");
        other.setSize(200, 200);
        ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
        long heap = 0;
        int threads = 0;
        long unloaded = 0;
        try (Workbench bench = new Workbench(player, RomCache.ofUser())) {
            bench.open(RomSource.ofFolder(folder));
            for (int round = 0; round <= times; round++) {
                for (long deadline = System.nanoTime() + 30_000_000_000L;
                        Integer.getInteger("soak.round", -1) != round;
                        Thread.sleep(10)) {
                    if (System.nanoTime() > deadline) {
                        require(false, "reload " + round + " never ran");
                    }
                }
                disturb(player, other, round);
                if (round == times / 2) {
                    heap = heapInUse();
                    threads = Thread.activeCount();
                    unloaded = classes.getUnloadedClassCount();
                }
                if (round < times) {
                    save(folder, round + 1);
                }
            }
            long after = heapInUse();
            require(after - heap < 2 * SLACK_BYTES, "heap " + (heap >> 10) + " KB, then " + (after >> 10) + " KB");
            require(Thread.activeCount() <= threads + 2, "threads " + threads + ", then " + Thread.activeCount());
            require(
                    classes.getUnloadedClassCount() - unloaded >= times / 2 - 2,
                    (classes.getUnloadedClassCount() - unloaded) + " classes unloaded");
            require(java.awt.Frame.getFrames().length == 2, java.awt.Frame.getFrames().length + " windows");
        }
    }

    /** Each version has another mode, and half of them end in an endless loop. */
    private static void save(Path folder, int round) throws IOException {
        Files.writeString(folder.resolve("Soaked.java"), """
                public class Soaked implements nibblit.machine.Rom {
                    static byte[] ballast = new byte[1 << 20];
                    public void run(nibblit.machine.Machine machine) {
                        machine.screen(nibblit.raster.Mode.screen(%d)).clear(%2$d);
                        machine.present();
                        System.setProperty("soak.round", "%2$d");
                        while (true) { if (%2$d %% 2 == 0) machine.present(); }
                    }
                }""".formatted(
                        List.of(7, 12, 13, 2, 9).get(round % 5), round));
    }

    private static void disturb(Player player, java.awt.Frame other, int round) throws Exception {
        if (round % 7 == 0) {
            player.window().toggleFullscreen();
        }
        EventQueue.invokeAndWait(() -> {
            other.setVisible(round % 3 == 0);
            if (round % 4 == 0) {
                java.awt.Frame.getFrames()[0].setSize(200 + round * 37 % 900, 100 + round * 53 % 700);
            }
        });
    }
}
