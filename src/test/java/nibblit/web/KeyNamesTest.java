package nibblit.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import nibblit.machine.Key;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyNamesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            KeyA,           A,          A
            KeyQ,           a,          A
            KeyW,           \u0446,     W
            Digit1,         &,          DIGIT_1
            Digit6,         -,          DIGIT_6
            Equal,          +,          EQUALS
            Slash,          ?,          SLASH
            Numpad8,        8,          DIGIT_8
            Numpad8,        ArrowUp,    UP
            NumpadSubtract, -,          KEYPAD_MINUS
            NumpadAdd,      +,          KEYPAD_PLUS
            NumpadEnter,    Enter,      ENTER
            ShiftRight,     Shift,      SHIFT
            PageDown,       PageDown,   PAGE_DOWN
            F10,            F10,        F10
            F12,            F12,
            AltRight,       AltGraph,
            """)
    void aKeyGoesByItsLabelOrElseByItsPlace(String code, String label, Key key) {
        assertEquals(key, KeyNames.key(code, label));
    }
}
