package nibblit.raster;

import java.util.Arrays;
import java.util.List;
import nibblit.text.TextLines;

/** Pictures as typed text. */
final class SurfaceText {
    /** Every kind of space, and the byte-order mark. */
    private static final String BLANKS = "[" + TextLines.SPACES + "\ufeff]";

    private SurfaceText() {}

    /** Each string may hold several lines, as a text block does. Spaces and blank lines mean nothing. */
    static Surface parse(String... typed) {
        List<String> rows = Arrays.stream(typed)
                .flatMap(TextLines::of)
                .map(row -> row.replaceAll(BLANKS, ""))
                .filter(row -> !row.isEmpty())
                .toList();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("A typed picture needs at least one row, such as \".111.\"");
        }
        Surface surface = new Surface(rows.get(0).length(), rows.size());
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            if (row.length() != surface.width()) {
                throw new IllegalArgumentException(
                        "Row " + (y + 1) + " has " + row.length() + " pixels, but row 1 has " + surface.width());
            }
            for (int x = 0; x < row.length(); x++) {
                char pixel = row.charAt(x);
                int colour = pixel == '.' ? 0 : pixel < 128 ? Character.digit(pixel, 16) : -1;
                if (colour < 0) {
                    throw new IllegalArgumentException("Row " + (y + 1) + " has '" + pixel + "' as pixel " + (x + 1)
                            + "; type a dot or a hex digit, 0 to f");
                }
                surface.setPixel(x, y, colour);
            }
        }
        return surface;
    }

    static String format(Surface surface) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < surface.height(); y++) {
            for (int x = 0; x < surface.width(); x++) {
                int colour = surface.pixel(x, y);
                if (surface.depth() == 8) {
                    text.append(x == 0 ? "" : " ")
                            .append(Character.forDigit(colour / 16, 16))
                            .append(Character.forDigit(colour % 16, 16));
                } else {
                    text.append(colour == 0 ? '.' : Character.forDigit(colour, 16));
                }
            }
            text.append('\n');
        }
        return text.toString();
    }
}
