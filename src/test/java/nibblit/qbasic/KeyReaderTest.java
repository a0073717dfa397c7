package nibblit.qbasic;

import static nibblit.qbasic.Listings.screen;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class KeyReaderTest {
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
}
