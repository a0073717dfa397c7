package nibblit.text;

import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;

/** The IBM PC's character set, with the pictures that its screen shows for codes 1 to 31 and 127. */
public final class Cp437 {
    private static final String GLYPHS = glyphs();
    private static final Map<Integer, Integer> CODES = codes();

    private Cp437() {}

    private static String glyphs() {
        byte[] upperHalf = new byte[128];
        for (int i = 0; i < 128; i++) {
            upperHalf[i] = (byte) (128 + i);
        }
        StringBuilder glyphs = new StringBuilder("\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼");
        for (char ascii = ' '; ascii <= '~'; ascii++) {
            glyphs.append(ascii);
        }
        return glyphs + "⌂" + new String(upperHalf, Charset.forName("IBM437"));
    }

    private static Map<Integer, Integer> codes() {
        Map<Integer, Integer> codes = new HashMap<>();
        for (int code = 0; code < 256; code++) {
            codes.put((int) GLYPHS.charAt(code), code);
        }
        String lookAlikes = "‘'’'“\"”\"–-—-−-×xβßμµ▶►◀◄";
        for (int i = 0; i < lookAlikes.length(); i += 2) {
            codes.put((int) lookAlikes.charAt(i), GLYPHS.indexOf(lookAlikes.charAt(i + 1)));
        }
        return Map.copyOf(codes);
    }

    /** Returns the code, 0 to 255, that shows a Unicode character. Failing that it drops an accent, or gives '?'. */
    public static int code(int codePoint) {
        if (codePoint >= 0 && codePoint < 128) {
            return codePoint;
        }
        Integer code = CODES.get(codePoint);
        if (code != null) {
            return code;
        }
        int bare = Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFD)
                .codePointAt(0);
        return CODES.getOrDefault(bare, (int) '?');
    }

    /** Returns the Unicode character that a code, 0 to 255, looks like. */
    public static char character(int code) {
        return GLYPHS.charAt(code);
    }
}
