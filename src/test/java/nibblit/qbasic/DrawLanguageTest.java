package nibblit.qbasic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import nibblit.Headless;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawLanguageTest {
    private final QBasic qb = new QBasic(Headless.machine(name -> new byte[0]));

    @BeforeEach
    void chooseGraphics() {
        qb.screen(7);
    }

    @Test
    void blanksCaseAndDoubledSignsAreAccepted() {
        qb.draw("\ufeffbm 2 0,\t30\u00a0M+ -3,--4\r\n");
        assertEquals(17, qb.point(0));
        assertEquals(34, qb.point(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            q            | ("q"): 'q' is not a command; the commands are U, D, L, R, E, F, G, H, M, B, N, C, S, A, TA and P
            S            | ("S"): the scale is missing; it is 1 to 255
            S0.5         | ("S0.5"): numbers must be whole; round with cint first
            TA-361 U     | ("TA-361 U"): TA's angle is -360 to 360, not -361
            R99999999999 | ("R99999999999"): a distance is -32768 to 32767, not 99999999999
            M1 U1U2U3U4U5U6U7U8U9 | ("M1 U1U2U3U4U5U6U7U8U..."): ',' is missing
            XA$;         | ("XA$;"): X runs a BASIC variable; join the strings with + instead
            R=N;         | ("R=N;"): = reads a BASIC variable; join the number to the string with + instead
            """)
    void aWrongCommandIsNamedAndThoseBeforeItAreDrawn(String fault, String message) {
        assertEquals(
                "Illegal function call: DRAW string, position 9 " + message,
                assertThrows(BasicError.class, () -> qb.draw("BM0,0 R " + fault))
                        .getMessage());
        assertEquals(15, qb.point(1, 0));
    }
}
