package nibblit.qbasic;

import static nibblit.qbasic.Listings.run;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.disk.FolderFiles;
import nibblit.machine.Frame;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryTest {
    @Test
    void theDacAndTheScreensMemoryCanBeReadAndWritten() {
        Frame frame = run("", 13, qb -> {
                    qb.out(0x3c8, 200);
                    IntStream.of(1, 2, 3, 63, 32, 0).forEach(level -> qb.out(0x3c9, level));
                    qb.out(0x3c7, 201);
                    assertEquals(List.of(63, 32, 0), List.of(qb.inp(0x3c9), qb.inp(0x3c9), qb.inp(0x3c9)));
                    qb.view(0, 0, 9, 9);
                    qb.pset(3, 2, 77);
                    qb.defSeg(0xa000);
                    qb.poke(63_999, 201);
                    assertEquals(77, qb.peek(643));
                    qb.defSeg(0xffa6);
                    assertEquals(0x30, qb.peek(0xe + 8 * 'A'));
                })
                .get(0);
        assertEquals(0xff8200, frame.rgb(319, 199));
    }

    @Test
    void planarScreensAndArraysSurviveBsave(@TempDir Path folder) {
        QBasic qb = new QBasic(Headless.machine(FolderFiles.of(folder)));
        qb.screen(12);
        Surface picture = new Dice(1).noise(640, 480, 4);
        qb.surface().put(picture, 0, 0);
        short[] array = qb.toArray(picture.get(0, 0, 9, 9));
        qb.bsave("array.bsv", array);
        qb.defSeg(0xa000);
        qb.out(0x3ce, 4);
        qb.out(0x3c4, 2);
        for (int plane = 0; plane < 4; plane++) {
            qb.out(0x3cf, plane);
            qb.bsave(plane + ".bsv", 0, 38_400);
        }
        qb.cls();
        for (int plane = 0; plane < 4; plane++) {
            qb.out(0x3c5, 1 << plane);
            qb.bload(plane + ".bsv");
        }
        Expect.samePixels(picture, qb.surface());
        short[] loaded = new short[array.length];
        qb.bload("array.bsv", loaded);
        assertArrayEquals(array, loaded);
        Expect.refusal(BasicError.class, () -> qb.bload("array.bsv", loaded, 1), "Illegal function call", "76 bytes");
    }
}
