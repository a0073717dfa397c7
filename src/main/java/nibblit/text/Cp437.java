package nibblit.text;

import java.util.Arrays;

/** The IBM PC's character set, with the pictures that its screen shows for codes 1 to 31 and 127. */
public final class Cp437 {
    private static final String GLYPHS = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
            + " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~⌂"
            + "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
            + "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

    /** The first character of each word stands in for the others, which look like it. */
    private static final String LOOK_ALIKES = "'‘’ \"“” -–—− x× ßβ µμ ►▶ ◄◀";

    /** The same for those that Unicode decomposes to it and accents. A browser cannot work that out. */
    private static final String ACCENTED = """
            ;\u037e <≮ =≠ >≯ AÀÁÂÃĀĂĄǍǞǠǺȀȂȦḀẠẢẤẦẨẪẬẮẰẲẴẶ\u212b BḂḄḆ CĆĈĊČḈ DĎḊḌḎḐḒ EÈÊËĒĔĖĘĚȄȆȨḔḖḘḚḜẸẺẼẾỀỂỄỆ FḞ
            GĜĞĠĢǦǴḠ HĤȞḢḤḦḨḪ IÌÍÎÏĨĪĬĮİǏȈȊḬḮỈỊ JĴ KĶǨḰḲḴ\u212a LĹĻĽḶḸḺḼ MḾṀṂ NŃŅŇǸṄṆṈṊ
            OÒÓÔÕŌŎŐƠǑǪǬȌȎȪȬȮȰṌṎṐṒỌỎỐỒỔỖỘỚỜỞỠỢ PṔṖ RŔŖŘȐȒṘṚṜṞ SŚŜŞŠȘṠṢṤṦṨ TŢŤȚṪṬṮṰ
            UÙÚÛŨŪŬŮŰŲƯǓǕǗǙǛȔȖṲṴṶṸṺỤỦỨỪỬỮỰ VṼṾ WŴẀẂẄẆẈ XẊẌ YÝŶŸȲẎỲỴỶỸ ZŹŻŽẐẒẔ `\u1fef aãāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ
            bḃḅḇ cćĉċčḉ dďḋḍḏḑḓ eēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệ fḟ gĝğġģǧǵḡ hĥȟḣḥḧḩḫẖ iĩīĭįǐȉȋḭḯỉị jĵǰ kķǩḱḳḵ lĺļľḷḹḻḽ
            mḿṁṃ nńņňǹṅṇṉṋ oõōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợ pṕṗ rŕŗřȑȓṙṛṝṟ sśŝşšșṡṣṥṧṩ tţťțṫṭṯṱẗ
            uũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự vṽṿ wŵẁẃẅẇẉẘ xẋẍ yýŷȳẏẙỳỵỷỹ zźżžẑẓẕ ·\u0387 ÆǢǼ æǣǽ
            ΩΏὨὩὪὫὬὭὮὯᾨᾩᾪᾫᾬᾭᾮᾯῺ\u1ffbῼ\u2126 αάἀἁἂἃἄἅἆἇὰ\u1f71ᾀᾁᾂᾃᾄᾅᾆᾇᾰᾱᾲᾳᾴᾶᾷ εέἐἑἒἓἔἕὲ\u1f73 ←↚ →↛ ↔↮ ≈≉ ≡≢ ≤≰
            ≥≱
            """;

    /** By Unicode character, up to the last that has a code. */
    private static final byte[] CODES = codes();

    private Cp437() {}

    private static byte[] codes() {
        byte[] codes = new byte['♫' + 1];
        Arrays.fill(codes, (byte) '?');
        for (int code = 0; code < 256; code++) {
            codes[GLYPHS.charAt(code)] = (byte) code;
        }
        for (String word : (LOOK_ALIKES + " " + ACCENTED.replace('\n', ' ')).split(" ", -1)) {
            for (int i = 1; i < word.length(); i++) {
                codes[word.charAt(i)] = (byte) GLYPHS.indexOf(word.charAt(0));
            }
        }
        return codes;
    }

    /** Returns the code, 0 to 255, that shows a Unicode character. Failing that it drops an accent, or gives '?'. */
    public static int code(int codePoint) {
        return codePoint >= 0 && codePoint < 128
                ? codePoint
                : codePoint > 0 && codePoint < CODES.length ? CODES[codePoint] & 255 : '?';
    }

    /** Returns the Unicode character that a code, 0 to 255, looks like. */
    public static char character(int code) {
        return GLYPHS.charAt(code);
    }
}
