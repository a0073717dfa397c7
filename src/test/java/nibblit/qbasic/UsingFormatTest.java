package nibblit.qbasic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import nibblit.Expect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsingFormatTest {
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
