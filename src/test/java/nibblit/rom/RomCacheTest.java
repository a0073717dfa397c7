package nibblit.rom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nibblit.cli.Commands;
import nibblit.player.headless.HeadlessRecorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RomCacheTest {
    @TempDir
    Path folder;

    @Test
    void aDamagedOrUnwritableCacheOnlyCostsACompile() throws IOException {
        new Commands(folder).rom("m.screen().clear(5);");
        RomSource source = RomSource.ofFolder(folder);
        Path cache = folder.resolve(".cache");
        new RomCache(cache, "test").compile(source);
        for (File slot : cache.toFile().listFiles()) {
            byte[] bytes = Files.readAllBytes(slot.toPath());
            bytes[bytes.length / 2] ^= 1;
            Files.write(slot.toPath(), bytes);
        }
        for (Path place : List.of(cache, cache, folder.resolve("Demo.java/cache"))) {
            assertEquals(
                    5,
                    new HeadlessRecorder(RomLoader.of(source, new RomCache(place, "test"))
                                    .cartridge())
                            .run(1, frame -> {})
                            .pixel(0, 0));
        }
    }
}
