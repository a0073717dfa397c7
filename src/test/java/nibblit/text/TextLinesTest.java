package nibblit.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class TextLinesTest {
    @Property(seed = "1", tries = 1000)
    void cutsAsTheJdkDoes(@ForAll @Chars({'a', ' ', '\r', '\n'}) @StringLength(max = 8) String text) {
        assertEquals(text.lines().toList(), TextLines.of(text).toList());
    }
}
