package nibblit.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;

class Cp437Test {
    @Test
    void hasTheCharactersOfIbm437() {
        for (int code = 0; code < 256; code++) {
            assertEquals(code, Cp437.code(Cp437.character(code)));
            if (code >= ' ' && code != 127) {
                assertEquals(
                        new String(new byte[] {(byte) code}, Charset.forName("IBM437")),
                        String.valueOf(Cp437.character(code)));
            }
        }
    }

    @Test
    void showsALookAlike() {
        assertEquals(
                List.of(39, 39, 34, 34, 45, 45, 45, 120, 225, 230, 16, 17),
                "‘’“”–—−×βμ▶◀".chars().map(Cp437::code).boxed().toList());
    }

    @Test
    void dropsTheAccentsOfEveryCharacterThatItLacks() {
        for (int character = 128; character <= Character.MAX_CODE_POINT; character++) {
            int bare = Normalizer.normalize(Character.toString(character), Normalizer.Form.NFD)
                    .codePointAt(0);
            if (Cp437.character(Cp437.code(character)) != character) {
                assertEquals(Cp437.code(bare), Cp437.code(character), Integer.toHexString(character));
            }
        }
        assertEquals(
                List.of(130, 3, 219, (int) 'a', (int) '?'),
                "é♥█ã中".chars().map(Cp437::code).boxed().toList());
    }
}
