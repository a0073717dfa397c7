package nibblit.qbasic;

import static nibblit.qbasic.Listings.run;
import static nibblit.qbasic.QBasic.OMIT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nibblit.Headless;
import nibblit.machine.Frame;
import org.junit.jupiter.api.Test;

class ClockTest {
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
}
