package nibblit.qbasic;

import static nibblit.qbasic.QBasic.PSET;

import nibblit.Expect;
import nibblit.Headless;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class BasicErrorTest {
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
