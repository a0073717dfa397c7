package nibblit.qbasic;

import static nibblit.qbasic.Listings.screen;
import static nibblit.qbasic.QBasic.COMMA;
import static nibblit.qbasic.QBasic.SEMICOLON;
import static nibblit.qbasic.QBasic.spc;
import static nibblit.qbasic.QBasic.tab;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.machine.Machine;
import nibblit.raster.Mode;
import org.junit.jupiter.api.Test;

class TextScreenTest {
    @Test
    void printPadsNumbersAndKeepsZones() {
        assertEquals(List.of("a 1 -2.5 b", "x              3", "ab   c  d", "  e"), screen("", 0, 4, qb -> {
            qb.print("a", 1, -2.5, "b");
            qb.print("x", COMMA);
            qb.print(3);
            qb.print("a", SEMICOLON);
            qb.print("b", tab(6), "c", spc(2), "d", tab(3), "e");
        }));
        assertEquals(
                List.of(
                        " .3333333",
                        " .3333333333333333",
                        " 1E+07",
                        " 1234567",
                        " .0000001",
                        "-1.5E-07",
                        " 1D+20",
                        " 0",
                        " 100"),
                Stream.<Number>of(1f / 3, 1.0 / 3, 1e7f, 1234567f, 1e-7f, -1.5e-7f, 1e20, 0f, 100.0)
                        .map(QBasic::str)
                        .toList());
    }

    @Test
    void linesWrapAndTheViewportScrolls() {
        assertEquals(List.of("top", "x".repeat(40), "xx", "", "foot"), screen("", 13, 5, qb -> {
            qb.print("top");
            qb.locate(5, 1);
            qb.print("foot");
            qb.viewPrint(2, 4);
            qb.print("gone");
            qb.print("y".repeat(40));
            qb.print("x".repeat(42));
        }));
        assertEquals(
                List.of("2", "status"),
                screen("", 9, 25, qb -> {
                            qb.locate(25, 1);
                            qb.print("status", SEMICOLON);
                            qb.locate(24, 1);
                            qb.print("1");
                            qb.print("2", SEMICOLON);
                            Expect.refusal(BasicError.class, () -> qb.locate(26, 1), "1 to 25, not 26");
                        })
                        .subList(23, 25));
    }

    @Test
    void widthChoosesTheGrid() {
        Machine machine = Headless.machine(name -> new byte[0]);
        QBasic qb = new QBasic(machine);
        qb.screen(12);
        qb.width(80, 60);
        qb.locate(60, 80);
        qb.print("█", SEMICOLON);
        assertEquals(List.of(15, 0), List.of(qb.point(639, 472), qb.point(639, 471)));
        qb.screen(7);
        qb.width(80);
        assertEquals(Mode.SCREEN_8, machine.mode());
        Expect.refusal(BasicError.class, () -> qb.width(33), "no WIDTH 33");
    }
}
