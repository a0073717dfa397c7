import nibblit.raster.Font;
import nibblit.raster.Surface;
import nibblit.sound.Song;
import nibblit.sound.SongVoice;

/** A song's channels side by side: for each a lamp and a meter, over the pattern that scrolls by. */
final class Channels {
    static final int SHOWN = 6;

    private static final Font FONT = Font.CP437_8X14;
    private static final int LEFT = 36;
    private static final int WIDTH = 100;
    private static final int METERS_Y = 116;
    private static final int PATTERN_Y = 140;
    private static final int ROW_HEIGHT = 14;
    private static final int ROWS_ABOVE = 8;

    /** For a cell's note, instrument, volume and effect. */
    private static final int[] FIELD_COLOURS = {7, 12, 11, 14};

    /** What a lamp fades through after a note. */
    private static final int[] LAMP_COLOURS = {1, 2, 2, 8, 8, 9, 10, 7};

    private final Song song;
    private final int[] lamps;
    private final double[] meters;
    private final String[] names;
    private int first;
    private Surface pattern = new Surface(1, 1);
    private int drawnOrder = -1;

    Channels(Song song) {
        this.song = song;
        lamps = new int[song.channels()];
        meters = new double[song.channels()];
        names = new String[song.channels()];
        for (int channel = 0; channel < names.length; channel++) {
            names[channel] = "" + channel;
        }
    }

    void scroll(int step) {
        int wanted = Math.max(0, Math.min(song.channels() - SHOWN, first + step));
        drawnOrder = wanted == first ? drawnOrder : -1;
        first = wanted;
    }

    void draw(Surface screen, SongVoice playing) {
        if (song.channels() == 0) {
            FONT.drawCentred(screen, "A recording has no rows or channels to show.", 320, 230, 13);
            return;
        }
        for (int channel = first; channel < end(); channel++) {
            lamps[channel] = playing.struck(channel) ? LAMP_COLOURS.length - 1 : Math.max(0, lamps[channel] - 1);
            meters[channel] = Math.max(playing.level(channel), meters[channel] - 0.03);
            drawMeter(screen, channel, LEFT + (channel - first) * WIDTH);
        }
        if (playing.order() != drawnOrder) {
            drawnOrder = playing.order();
            drawPattern();
        }
        int playingY = PATTERN_Y + ROWS_ABOVE * ROW_HEIGHT;
        screen.setClip(0, PATTERN_Y, 640, (2 * ROWS_ABOVE + 1) * ROW_HEIGHT);
        screen.put(pattern, 0, playingY - playing.row() * ROW_HEIGHT);
        screen.box(2, playingY - 1, 636, ROW_HEIGHT + 1, 10);
        screen.resetClip();
    }

    private int end() {
        return Math.min(song.channels(), first + SHOWN);
    }

    private void drawMeter(Surface screen, int channel, int x) {
        screen.fill(x, METERS_Y, 26, 16, LAMP_COLOURS[lamps[channel]]);
        FONT.drawCentred(screen, names[channel], x + 13, METERS_Y + 1, lamps[channel] > 4 ? 0 : 7);
        for (int bar = 0; bar < 16; bar++) {
            // The square root gives quiet sounds their share of the bars, as the ear does.
            boolean lit = bar + 0.5 < 16 * Math.sqrt(meters[channel]);
            screen.fill(x + 29 + 4 * bar, METERS_Y, 3, 16, !lit ? 1 : bar < 10 ? 11 : bar < 14 ? 10 : 8);
        }
    }

    private void drawPattern() {
        pattern = new Surface(640, song.rows(drawnOrder) * ROW_HEIGHT);
        for (int row = 0; row < song.rows(drawnOrder); row++) {
            int y = row * ROW_HEIGHT;
            pattern.fill(0, y, 640, ROW_HEIGHT, row % 4 == 0 ? 1 : 0);
            FONT.draw(pattern, "%3d".formatted(row), 4, y, 13);
            for (int channel = first; channel < end(); channel++) {
                int x = LEFT + (channel - first) * WIDTH;
                String[] fields = song.cell(drawnOrder, row, channel).split(" ", -1);
                for (int field = 0; field < fields.length; field++) {
                    FONT.draw(pattern, fields[field], x, y, fields[field].startsWith(".") ? 5 : FIELD_COLOURS[field]);
                    x += 8 * fields[field].length() + 3;
                }
            }
        }
    }
}
