package nibblit.qbasic;

import static nibblit.qbasic.QBasic.OMIT;
import static nibblit.qbasic.QBasic.PSET;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.disk.FolderFiles;
import nibblit.machine.Frame;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What listings need besides the shapes that the conformance cases cover. */
class ListingTest {
    private static List<Frame> run(String input, int screen, Consumer<QBasic> listing) {
        return Headless.frames(input, machine -> {
            QBasic qb = new QBasic(machine);
            qb.screen(screen);
            listing.accept(qb);
        });
    }

    @Test
    void pollingTheTimerTakesAsLongAsItSays() {
        assertEquals(
                31,
                run("", 7, qb -> {
                            float start = qb.timer();
                            while (qb.timer() - start <= 0.5) {
                                qb.pset(0, 0, 1);
                            }
                        })
                        .size());
    }

    @Test
    void eachKindOfWaitShowsItsFrames() {
        assertEquals(
                6,
                run("", 7, qb -> IntStream.range(0, 100).forEach(any -> qb.delay(0.001)))
                        .size());
        assertEquals(120, run("", 7, qb -> qb.sleep(2)).size());
        assertEquals(9, run("10 press left", 7, QBasic::sleep).size());
        assertEquals(30, run("", 7, qb -> qb.play("T120 L8 CD")).size());
        assertEquals(1, run("", 7, qb -> qb.play("MB L1 CD")).size());
        assertEquals(
                5,
                run("", 13, qb -> IntStream.range(0, 5).forEach(any -> {
                            qb.waitPort(0x3da, 8);
                            qb.waitPort(0x3da, 8, 8);
                        }))
                        .size());
    }

    @Test
    void aFlipShowsThePageAndSharesItsFrameWithTheRetrace() {
        List<Frame> frames = run("", 7, qb -> {
            qb.screen(OMIT, OMIT, 1, 0);
            for (int colour = 1; colour <= 3; colour++) {
                qb.pset(0, 0, colour);
                qb.pcopy(1, 0);
                qb.waitPort(0x3da, 8);
            }
            qb.pset(0, 0, 9);
            qb.screen(7, OMIT, 0, 1);
        });
        assertEquals(
                List.of(1, 2, 3, 9),
                frames.stream().map(frame -> frame.pixel(0, 0)).toList());
    }

    @Test
    void aLoopThatNeverWaitsStillShowsAndEnds() {
        Frame last = Headless.recorder("", machine -> {
                    QBasic qb = new QBasic(machine);
                    qb.screen(13);
                    while (true) {
                        qb.pset(1, 1, 40);
                    }
                })
                .run(2, frame -> {});
        assertEquals(40, last.pixel(1, 1));
    }

    @Test
    void aPollNeverShowsThePictureWhileItIsErased() {
        List<Consumer<QBasic>> loops = List.of(
                qb -> {
                    qb.cls();
                    qb.pset(qb.inkey().length(), 0, 1);
                },
                qb -> {
                    qb.cls();
                    qb.pset(0, 0, 1);
                },
                qb -> {
                    qb.pset(0, 0, 1);
                    qb.delay(0.01);
                    qb.preset(0, 0);
                    qb.inkey();
                });
        for (Consumer<QBasic> loop : loops) {
            firstFrames(7, loop).forEach(frame -> assertEquals(1, frame.pixel(0, 0)));
        }
    }

    @Test
    void aFadeWithNoWaitCanBeSeen() {
        int[] writes = {0};
        List<Frame> frames = firstFrames(13, qb -> qb.out(0x3c9, writes[0]++ / 768.0));
        assertTrue(frames.stream()
                        .limit(20)
                        .map(frame -> frame.rgb(0, 0))
                        .distinct()
                        .count()
                > 15);
        assertEquals(100, firstFrames(1, qb -> qb.color(1, 1)).size());
    }

    private static List<Frame> firstFrames(int screen, Consumer<QBasic> loopBody) {
        List<Frame> frames = new ArrayList<>();
        Headless.recorder("", machine -> {
                    QBasic qb = new QBasic(machine);
                    qb.screen(screen);
                    while (true) {
                        loopBody.accept(qb);
                    }
                })
                .run(100, frame -> frames.add(frame.copy()));
        return frames;
    }

    @Test
    void keysComeAsQBasicGaveThem() {
        StringBuilder keys = new StringBuilder();
        run("2 press a\n3 press up\n4 press enter\n5 press f1\n10-36 hold x\n50 press escape", 0, qb -> {
            for (String key = ""; !key.equals(QBasic.chr(27)); key = qb.inkey()) {
                keys.append(key);
            }
        });
        assertEquals("a\0H\r\0;xxx", keys.toString());

        Set<Integer> codes = new LinkedHashSet<>();
        run("2 down left\n2 up left", 0, qb -> IntStream.range(0, 100).forEach(any -> codes.add(qb.inp(0x60))));
        assertEquals(List.of(0, 75, 203), List.copyOf(codes));
    }

    @Test
    void rndIsQBasicsOwn() {
        run("", 0, qb -> {
            assertEquals(
                    List.of(" .7055475", " .533424", " .5795186", " .5795186"),
                    Stream.of(qb.rnd(), qb.rnd(), qb.rnd(), qb.rnd(0))
                            .map(QBasic::str)
                            .toList());
            assertEquals(" .224007", QBasic.str(qb.rnd(-1)));
            qb.randomize(1);
            assertEquals(" .3335753", QBasic.str(qb.rnd()));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "1, 12, ff5555",
        "2, 2, 00aa00",
        "7, 6, aa5500",
        "9, 6, aaaa00",
        "0, 36, ff0000",
        "11, 63, ff0000",
        "12, 16128, 00ff00",
        "13, 4128768, 0000ff"
    })
    void paletteTakesEachModesOwnEncoding(int screen, int colour, String rgb) {
        assertEquals(
                HexFormat.fromHexDigits(rgb),
                run("", screen, qb -> qb.palette(1, colour)).get(0).palette(0).rgb(1));
        assertEquals(
                Mode.screen(screen).palette(),
                run("", screen, qb -> {
                            qb.paletteUsing(new int[256], 0);
                            qb.palette();
                        })
                        .get(0)
                        .palette(0));
    }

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
    void putSeesEveryChangeToTheArray() {
        run("", 7, qb -> {
            int[] longs = {0, 0x00010004, 0x00f03050};
            qb.put(0, 0, longs, 1, PSET);
            longs[2] = 0xf0000000;
            qb.put(0, 1, longs, 1, PSET);
            byte[] bytes = new byte[15];
            qb.get(0, 0, 3, 1, bytes, 3);
            bytes[7] = 0;
            qb.put(0, 2, bytes, 3, PSET);
            assertEquals(
                    "4567\n8888\n4466\n8888\n", qb.surface().get(0, 0, 4, 4).toText());
            assertEquals(
                    "12\n", qb.toSurface(qb.toArray(Surface.parse("12")), 0).toText());
        });
    }

    @Test
    void anArcReachesItsExactEnd() {
        Surface screen = run("", 9, qb -> qb.circle(100, 100, 10, 1, 15 * Math.PI / 8, Math.PI / 4))
                .get(0)
                .toSurface();
        assertEquals(1, screen.pixel(109, 103));
    }

    @Test
    void aNegativeAspectFlattens() {
        Surface flat = run("", 9, qb -> qb.circle(99, 99, 50, 4, OMIT, OMIT, 0.43))
                .get(0)
                .toSurface();
        Expect.samePixels(
                flat,
                run("", 9, qb -> qb.circle(99, 99, 50, 4, OMIT, OMIT, -1.57))
                        .get(0)
                        .toSurface());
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

    @Test
    void mistakesGetQBasicsNamesAndDrawNothing() {
        QBasic qb = new QBasic(Headless.machine(name -> new byte[] {(byte) 0xfd, 0, (byte) 0xa0, 0, 0, 9, 0, -1}));
        Expect.refusal(BasicError.class, () -> qb.pset(1, 1), "Illegal function call", "SCREEN 0");
        qb.screen(7);
        Expect.refusal(
                BasicError.class,
                () -> qb.put(0, 0, QBasic.data(8, 2, -1, -1)),
                "Illegal function call",
                "needs 12 bytes",
                "has 8");
        Expect.refusal(BasicError.class, () -> qb.get(0, 0, 15, 15, new short[65]), "needs 132 bytes");
        Expect.refusal(BasicError.class, () -> qb.put(0, 0, new short[4], 4, PSET), "Subscript out of range");
        Expect.refusal(BasicError.class, () -> qb.draw("BM1,1 Q"), "Illegal function call", "position 7");
        Expect.refusal(BasicError.class, () -> qb.bload("cut.bsv"), "Input past end of file", "cut.bsv", "byte 8");
        Expect.refusal(BasicError.class, () -> qb.line(0, 0, 1e300, Double.NaN), "Overflow");
        Expect.refusal(BasicError.class, () -> qb.play("C X"), "Illegal function call", "position 3");
        Expect.samePixels(new Surface(320, 200), qb.surface());
    }
}
