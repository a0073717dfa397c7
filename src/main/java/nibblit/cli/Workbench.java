package nibblit.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import nibblit.machine.RomFiles;
import nibblit.player.Cartridge;
import nibblit.player.Nibblit;
import nibblit.player.Player;
import org.jspecify.annotations.Nullable;

/** Keeps a window showing the latest save of a ROM: running if it can, and otherwise with the reason why not. */
final class Workbench implements AutoCloseable {
    private static final long POLL_MILLIS = 50;
    private static final long KERNELS_DELAY_MILLIS = 150;
    private static final long WARM_UP_DELAY_MILLIS = 400;

    private final Player player;
    private final RomCache cache;
    /** Compiles and watches. The fields below are its alone. */
    private final ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "nibblit-reload");
        thread.setDaemon(true);
        return thread;
    });

    private @Nullable RomWatch watch;
    private volatile boolean failing;

    Workbench(Player player, RomCache cache) {
        this.player = player;
        this.cache = cache;
        player.onFailure(this::fail);
        repeat(this::reloadIfSaved);
        // Any sooner, it would take a core from the opening of the window.
        CompletableFuture.delayedExecutor(KERNELS_DELAY_MILLIS, TimeUnit.MILLISECONDS)
                .execute(Nibblit::warmUp);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until close().
    private void repeat(Runnable task) {
        worker.scheduleWithFixedDelay(task, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    void openMenu(String selected) {
        worker.execute(() -> {
            watch = null;
            failing = false;
            player.insert(new Cartridge(
                    "menu",
                    new Menu(BuiltInRoms.all(), selected, cache, this::openFromMenu),
                    RomFiles.resources(Menu.class),
                    () -> {}));
        });
    }

    private void openFromMenu(RomSource source) {
        player.onMenuKey(() -> openMenu(source.name()));
        open(source);
    }

    void open(RomSource source) {
        worker.execute(() -> load(source));
        if (BuiltInRoms.compiled(source.name()).isEmpty()) {
            CompletableFuture.delayedExecutor(WARM_UP_DELAY_MILLIS, TimeUnit.MILLISECONDS, worker)
                    .execute(() -> cache.warmUp(source));
        }
    }

    private void reloadIfSaved() {
        if (watch != null && watch.wasSaved()) {
            load(watch.source);
        }
    }

    private void load(RomSource source) {
        RomWatch fresh = new RomWatch(source);
        watch = fresh;
        try {
            Cartridge cartridge = RomLoader.of(source, cache).cartridge(fresh);
            failing = false;
            player.insert(cartridge);
        } catch (RuntimeException | LinkageError failure) {
            player.window().setTitle(source.name() + " - Nibblit");
            fail(failure);
        }
    }

    private void fail(Throwable failure) {
        failing = true;
        System.err.println(Failure.describe(failure));
        player.showError(Failure.describe(failure), "Mend it and save, and it runs again.");
    }

    /** Tells whether the window shows an error. */
    boolean isFailing() {
        return failing;
    }

    @Override
    public void close() {
        worker.shutdownNow();
    }
}
