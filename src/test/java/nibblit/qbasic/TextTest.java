package nibblit.qbasic;

import static nibblit.qbasic.QBasic.COMMA;
import static nibblit.qbasic.QBasic.SEMICOLON;
import static nibblit.qbasic.QBasic.spc;
import static nibblit.qbasic.QBasic.tab;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.machine.Machine;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    /** Returns the first rows as text, once the pixels are seen to agree with them. */
    private static List<String> screen(String input, int mode, int rows, Consumer<QBasic> listing) {
        List<String> lines = new ArrayList<>();
        Headless.frames(input, machine -> {
            QBasic qb = new QBasic(machine);
            qb.screen(mode);
            listing.accept(qb);
            ScreenMode grid = ScreenMode.of(mode);
            for (int row : IntStream.rangeClosed(1, grid.rows()).toArray()) {
                lines.add(QBasic.chr(IntStream.rangeClosed(1, grid.columns())
                                .map(column -> qb.screenCode(row, column))
                                .toArray())
                        .stripTrailing());
            }
            Surface expected = machine.newPage();
            grid.font().draw(expected, String.join("\n", lines), 0, 0, grid.defaultColour());
            Expect.samePixels(expected, qb.surface());
        });
        return lines.subList(0, rows);
    }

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
    void inputEditsAndAsksAgain() {
        assertEquals(
                List.of("Age? old", "Redo from start", "Age? 42", "Name: Zoë, B", " 42 Zoë, B"),
                screen(
                        "3 type \"old\\n\"\n30 type \"47\\b2\\nno\\eZoë, B\\n\"",
                        12,
                        5,
                        qb -> qb.print(qb.inputNumber("Age"), qb.lineInput("Name: "))));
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "##.##|0.78|' 0.78'",
                "###.##|987.654|987.65",
                "+##.##|-68.95|-68.95",
                "+##.##|2.4|' +2.40'",
                "##.##-|-7.01|' 7.01-'",
                "**#.#|-0.9|*-0.9",
                "$$###.##|456.78|' $456.78'",
                "**$##.##|2.34|***$2.34",
                "####,.##|1234.5|1,234.50",
                "##.##^^^^|234.56|' 2.35E+02'",
                ".####^^^^-|-888888|.8889E+06-",
                "+.##^^^^|123|+.12E+03",
                "_!##.##_!|12.34|!12.34!",
                "##.##|111.22|%111.22",
                ".##|0.999|%1.00",
                "#.##|-0.5|-.50",
                "'Got ###, so'|5|'Got   5, so'"
            })
    void usingFormatsNumbers(String format, float value, String expected) {
        assertEquals(expected, UsingFormat.format(format, List.of(value)));
    }

    @Test
    void usingFormatsStringsAndStartsAgain() {
        assertEquals("L-OUT -all;a-", UsingFormat.format("!-\\  \\-&;", List.of("LOOK", "OUT", "all", "ab")));
        Expect.refusal(BasicError.class, () -> UsingFormat.format("##", List.of("a")), "Type mismatch");
        Expect.refusal(BasicError.class, () -> UsingFormat.format("none", List.of(1)), "no field");
    }
}
