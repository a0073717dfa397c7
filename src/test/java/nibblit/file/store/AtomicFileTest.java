package nibblit.file.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nibblit.Expect;
import nibblit.file.FileException;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailureLeavesTheOldFileAndNothingElse() throws IOException {
        Path old = Files.writeString(folder.resolve("a.gif"), "old");
        try (GifWriter gif = new GifWriter(old, 1)) {
            gif.add(new Surface(2, 2), Palette.EGA, 1);
        }
        Expect.refusal(
                FileException.class,
                () -> AtomicFile.write(old, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }),
                "a.gif",
                "No space left");
        assertEquals(folder.resolve("a-2.gif"), AtomicFile.writeFresh(old, out -> out.write(1)));
        assertEquals("old", Files.readString(old));
        assertEquals(Set.of("a.gif", "a-2.gif"), Set.of(folder.toFile().list()));
    }

    @Test
    void closingAgainLeavesAloneTheWriterThatHasTheTemporaryNameNow() throws IOException {
        AtomicFile first = AtomicFile.replacing(folder.resolve("first"));
        first.commit();
        try (AtomicFile second = AtomicFile.replacing(folder.resolve("second"))) {
            second.stream().write('2');
            first.close();
            assertEquals("2", Files.readString(second.commit()));
        }
    }

    @Test
    void theNamesToDeleteOnExitDoNotGrowWithTheFilesWritten() {
        Set<String> seen = new HashSet<>();
        for (int save = 0; save < 20; save++) {
            AtomicFile.write(
                    folder.resolve("score"),
                    out -> seen.addAll(List.of(folder.toFile().list())));
        }
        assertEquals(2, seen.size(), seen::toString);
    }
}
