package nibblit.player.live;

import java.util.List;
import java.util.regex.Pattern;
import nibblit.machine.Frame;
import nibblit.raster.Font;
import nibblit.raster.Palette;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;

/** The pictures in which the host speaks: its help, its notes and a ROM's errors. */
final class Panels {
    private static final Font FONT = Font.CP437_8X16;
    private static final int MARGIN = 8;
    private static final int COLUMNS = 76;
    private static final int ERROR_ROWS = 20;

    private Panels() {}

    static Frame help(List<HostKey> keys) {
        Surface panel = box(32, keys.size() + 2);
        int y = MARGIN;
        for (HostKey key : keys) {
            FONT.draw(panel, String.valueOf(key.letter), MARGIN + 8, y, 14);
            FONT.draw(panel, key.label, MARGIN + 32, y, 15);
            y += FONT.height();
        }
        FONT.draw(panel, "Esc or F12 closes this", MARGIN + 32, y + FONT.height(), 7);
        return Frame.of(panel, Palette.EGA);
    }

    static Frame note(String text) {
        List<String> lines = wrap(text, 4);
        String joined = String.join("\n", lines);
        Surface panel = box(FONT.width(joined) / FONT.width(), lines.size());
        FONT.draw(panel, joined, MARGIN, MARGIN, 15);
        return Frame.of(panel, Palette.EGA);
    }

    static Frame error(String message, String advice) {
        Surface screen = new Surface(640, 400);
        screen.clear(1);
        int y = 20;
        for (String line : wrap(message, ERROR_ROWS)) {
            FONT.draw(screen, line, 16, y, y == 20 ? 14 : 15);
            y += FONT.height();
        }
        screen.fill(0, 376, 640, 24, 3);
        FONT.draw(screen, advice, 16, 380, 0);
        return Frame.of(screen, Palette.EGA);
    }

    private static Surface box(int columns, int rows) {
        Surface panel = new Surface(columns * FONT.width() + 2 * MARGIN, rows * FONT.height() + 2 * MARGIN);
        panel.clear(1);
        Shapes.box(panel, 2, 2, panel.width() - 3, panel.height() - 3, 11);
        return panel;
    }

    private static List<String> wrap(String text, int mostRows) {
        Pattern row = Pattern.compile(".{1," + COLUMNS + "}(?: |$)|.{" + COLUMNS + "}|^$");
        return text.replace('\t', ' ')
                .lines()
                .flatMap(line ->
                        row.matcher(line).results().map(found -> found.group().stripTrailing()))
                .limit(mostRows)
                .toList();
    }
}
