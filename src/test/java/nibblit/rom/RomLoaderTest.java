package nibblit.rom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import nibblit.cli.Commands;
import nibblit.machine.Frame;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.headless.HeadlessRecorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RomLoaderTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(60)
    void anEndlessLoopIsSwitchedOffEvenIfItCatchesEverything() throws IOException, InterruptedException {
        new Commands(folder).rom("m.present(); while (true) { try { while (true) {} } catch (Throwable t) {} }");
        LoadedCartridge cartridge =
                RomLoader.of(RomSource.ofFolder(folder), RomCache.ofUser()).cartridge();
        CountDownLatch started = new CountDownLatch(1);
        Thread thread = new Thread(() -> new HeadlessRecorder(cartridge).run(9, frame -> started.countDown()));
        thread.start();
        started.await();
        cartridge.switchOff().run();
        thread.join();
        assertFalse(thread.isAlive());
    }

    @Test
    void eachRunHasStaticFieldsOfItsOwn() throws IOException {
        new Commands(folder).rom("m.screen().clear(++runs);", "static int runs;");
        HeadlessRecorder recorder =
                new HeadlessRecorder(RomLoader.of(RomSource.find(folder + "/Demo.java"), RomCache.ofUser())
                        .cartridge());
        assertEquals(
                List.of(1, 1),
                IntStream.range(0, 2)
                        .mapToObj(run -> recorder.run(1, Frame::copy).pixel(0, 0))
                        .toList());
    }
}
